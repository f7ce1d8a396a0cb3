"""Finds a member's costliest habits in their latest hands. Nobody else is told of them."""

from typing import NamedTuple

from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.history import habits, stories
from bot.history.habits import LATEST_HANDS, MIN_HANDS, Leak
from bot.storage import history, members, reviews
from bot.storage.connection import Connection
from bot.tables.live_deal import Cause
from engine.events import Move
from engine.players.advice import Mistake
from engine.view import View

NAMED = 2


class Habits(NamedTuple):
    hands: int
    """How many are judged."""
    pending: bool
    """The coach has yet to review some of them."""
    costliest: list[Leak]


class OwnHand(NamedTuple):
    member_id: int
    deal_id: int
    view: View
    seat: int
    present: bool
    """No move was played for them because they were out of time or away."""


def habits_of(db: Connection, actor: Actor) -> Habits:
    member_id, latest = _latest(db, actor)
    if len(latest) < MIN_HANDS:
        return Habits(len(latest), pending=False, costliest=[])
    repeated = [it for it in habits.tally(db, member_id, latest) if it.hands > 1]
    return Habits(len(latest), bool(reviews.missing(db, member_id, latest)), repeated[:NAMED])


def next_to_review(db: Connection, actor: Actor) -> OwnHand | None:
    member_id, latest = _latest(db, actor)
    if not (missing := reviews.missing(db, member_id, latest)):
        return None
    story = stories.story(history.by_id(db, missing[0]), actor.user_id)
    seat, moves = story.summary.reader, [it for it in story.own.events if isinstance(it, Move)]
    assert seat is not None
    causes = {cause for turn, cause in story.unchosen.items() if moves[turn].seat == seat}
    return OwnHand(member_id, missing[0], story.own, seat, not causes & {Cause.TIME, Cause.AWAY})


@allow(Who.ANYBODY)
def keep_review(tx: Transaction, actor: Actor, hand: OwnHand, mistakes: list[Mistake]) -> None:
    """Keep what the coach found, unless the member was erased while it looked."""
    if (
        member := members.find(tx.db, actor.guild_id, actor.user_id)
    ) and member.id == hand.member_id:
        reviews.add(tx.db, member.id, hand.deal_id, habits.costs_of(mistakes, hand.view.rules))


def _latest(db: Connection, actor: Actor) -> tuple[int, list[int]]:
    member = members.find(db, actor.guild_id, actor.user_id)
    return (member.id, history.played_by(db, member.id, LATEST_HANDS)) if member else (0, [])
