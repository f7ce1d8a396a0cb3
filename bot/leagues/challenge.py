"""The daily challenge's days and points, and the standings of its day and its week."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from pydantic import TypeAdapter

from bot.core.transaction import Transaction
from bot.leagues.scoring import POINT
from bot.leagues.standings import LeagueOrder, Standing
from bot.ledger.refills import local_now
from bot.storage import challenges
from bot.storage.challenges import Challenge
from bot.storage.connection import Connection
from bot.stored import key, stored
from bot.tables.duplicate import Line, SetHand
from engine.chips import CHIP, Chips

HANDS = 5
HAND_POINTS = 20
POINTS_A_CHIP = 5
"""Lost for each chip that a hand's decisions cost. See benchmarks/challenge_ranking.py."""
MAX_LISTED = 10
DAY = timedelta(days=1)

SET_HANDS = TypeAdapter(list[SetHand])
LINES = TypeAdapter(list[Line])


@stored(frozen=True)
class Finish:
    """One member's day. It tells nothing of the cards."""

    standing: Standing = key("standing")
    over_par: Chips = key("over_par")
    points: list[int] = key("points")
    """For each hand."""
    streak: int = key("streak")


@stored(frozen=True)
class DayResults:
    challenge: Challenge = key("challenge")
    players: int = key("players")
    finishes: list[Finish] = key("finishes")
    """The best few, and the reader wherever they stand. So is the week."""
    week: list[Standing] = key("week")
    last_winners: list[Standing] = key("last_winners")
    """Of the week before."""


def points(cost: Chips) -> int:
    """Score one hand, in whole points. None scores below 0, so it never pays to stay away."""
    return POINT * max(0, HAND_POINTS - round(POINTS_A_CHIP * cost / CHIP))


def total_points(lines: Iterable[Line]) -> int:
    return sum(points(it.cost) for it in lines)


def current(tx: Transaction, guild_id: int) -> Challenge | None:
    """Find today's, if anybody has started it."""
    latest = challenges.latest(tx.db, guild_id)
    return latest if latest and tx.now < latest.ends_at else None


def next_day(tx: Transaction, guild_id: int) -> tuple[date, float]:
    """Give the day and the end of one that starts now. No change of zone brings a day back."""
    now, latest = local_now(tx, guild_id), challenges.latest(tx.db, guild_id)
    day = max(now.date(), latest.day + DAY) if latest else now.date()
    return day, datetime.combine(day + DAY, time(), now.tzinfo).timestamp()


def hands_of(db: Connection, challenge_id: int) -> list[SetHand]:
    return SET_HANDS.validate_json(challenges.hands(db, challenge_id))


def results_of(db: Connection, challenge: Challenge, reader_id: int = 0) -> DayResults:
    def order(first: date, last: date) -> LeagueOrder:
        ranked = challenges.ranked(db, challenge.guild_id, first, last)
        return LeagueOrder(db, challenge.guild_id, ranked, first_night=first == last)

    def finish(standing: Standing) -> Finish:
        result = challenges.result_of(db, challenge.id, standing.member.id)
        assert result
        each = [points(it.cost) for it in LINES.validate_json(result.lines)]
        return Finish(standing, result.over_par, each, result.streak)

    day = challenge.day
    monday = day - day.weekday() * DAY
    today, before = order(day, day), order(monday - 7 * DAY, monday - DAY)
    return DayResults(
        challenge,
        len(today),
        [finish(it) for it in _listed(today, reader_id)],
        _listed(order(monday, day), reader_id),
        [it for it in before.rows(0, MAX_LISTED) if it.place == 1],
    )


def _listed(order: LeagueOrder, reader_id: int) -> list[Standing]:
    best, reader = order.rows(0, MAX_LISTED), order.row_of(reader_id)
    return [*best, reader] if reader and reader not in best else best
