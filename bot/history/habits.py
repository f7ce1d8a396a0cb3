"""Sorts the mistakes that the coach finds into habits, and adds up what each has cost."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.storage import reviews
from bot.storage.connection import Connection
from engine.events import Verb
from engine.players.advice import Mistake
from engine.rules import Rules

MIN_HANDS = 20
LATEST_HANDS = 50
"""Only so many are judged, so that a habit which is mended drops out."""


class Habit(StrEnum):
    """The database stores the values."""

    FOLDING = auto()
    CALLING = auto()
    PASSIVE = auto()
    BETTING = auto()
    SIZING = auto()


class Leak(NamedTuple):
    habit: Habit
    hands: int
    big_bets: float
    """What it cost in all, on average."""
    worst: int
    """The number of the deal in which it cost most."""


def costs_of(mistakes: Iterable[Mistake], rules: Rules) -> dict[str, float]:
    """Give each habit's cost in one hand, in big bets, so that all stakes weigh alike."""
    costs = defaultdict[str, float](float)
    for it in mistakes:
        costs[_habit(it)] += it.cost / rules.big_bet
    return costs


def tally(db: Connection, member_id: int, deal_ids: Sequence[int]) -> list[Leak]:
    """Add up those of these deals that have been reviewed. The costliest habit comes first."""
    reviewed, leaks = reviews.of_deals(db, member_id, deal_ids), []
    for habit in Habit:
        if costs := [(it[habit], number) for number, it in reviewed.items() if habit in it]:
            leaks.append(Leak(habit, len(costs), sum(cost for cost, __ in costs), max(costs)[1]))
    return sorted(leaks, key=lambda it: -it.big_bets)


def _habit(mistake: Mistake) -> Habit:
    played, better = mistake.played.action.verb, mistake.better.action.verb
    if played is Verb.FOLD:
        return Habit.FOLDING
    if played is Verb.RAISE:
        return Habit.SIZING if better is Verb.RAISE else Habit.BETTING
    return Habit.PASSIVE if better is Verb.RAISE else Habit.CALLING
