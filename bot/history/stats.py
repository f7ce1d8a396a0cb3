"""A member's figures of all time, and the points of their chart."""

from typing import NamedTuple

from bot.storage import totals
from bot.storage.connection import Connection
from bot.storage.members import Member
from bot.storage.totals import Totals
from engine.chips import Chips

CHART_POINTS = 400
"""More than the chart has room for."""


class Stats(NamedTuple):
    member: Member
    totals: Totals
    curve: list[Chips]
    """The net after each cash deal. A long history is read at intervals, and rises in steps."""


def stats_of(db: Connection, member: Member) -> Stats:
    so_far = totals.of(db, member.id)
    deals, curve = so_far.cash_deals, list[Chips]()
    points = min(deals, CHART_POINTS)
    for point in range(1, points + 1):
        deal = deals * point // points
        curve += [totals.net_after(db, member.id, deal)] * (deal - len(curve))
    return Stats(member, so_far, curve)
