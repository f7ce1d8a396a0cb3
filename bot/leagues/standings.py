"""Who is ahead. Only play counts: never a grant, a gift or a refill."""

from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.server import require_manager
from bot.core.transaction import Transaction
from bot.storage import members, standings, totals
from bot.storage.connection import Connection
from bot.storage.members import Member
from bot.storage.standings import Standing
from bot.storage.totals import Totals
from engine.chips import Chips
from engine.refusal import Refusal

__all__ = ["Season", "Standing", "Stats", "close_season", "season", "stats", "this_season"]

CHART_POINTS = 400
"""More than the chart has room for."""


class Season(NamedTuple):
    number: int
    standings: list[Standing]


class Stats(NamedTuple):
    member: Member
    totals: Totals
    curve: list[Chips]
    """The net after each cash deal. A long history is read at intervals, and rises in steps."""


def season(db: Connection, guild_id: int) -> list[Standing]:
    """This season's scheduled nights, best first. A sitting counts once it is cashed out."""
    return this_season(db, guild_id).standings


def this_season(db: Connection, guild_id: int) -> Season:
    number = standings.current_season(db, guild_id)
    return Season(number, standings.of_season(db, guild_id, number))


def close_season(tx: Transaction, actor: Actor) -> Season:
    """An empty season cannot be closed, so a doubled command closes only one."""
    require_manager(actor)
    closing = this_season(tx.db, actor.guild_id)
    if not closing.standings:
        raise Refusal(
            f"Season {closing.number} has no results yet. "
            "Only nights from `/session schedule` count."
        )
    standings.start_season(tx.db, actor.guild_id, closing.number + 1)
    return closing


def stats(db: Connection, guild_id: int, user_id: int) -> Stats:
    member = members.by_user(db, guild_id, user_id)
    so_far = totals.of(db, member.id)
    deals, curve = so_far.cash_deals, list[Chips]()
    points = min(deals, CHART_POINTS)
    for point in range(1, points + 1):
        deal = deals * point // points
        curve += [totals.net_after(db, member.id, deal)] * (deal - len(curve))
    return Stats(member, so_far, curve)
