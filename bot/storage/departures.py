"""What a member last took from a table, or from any table of a night."""

from typing import NamedTuple

from bot.storage.connection import Connection
from engine.chips import Chips


class Departure(NamedTuple):
    stack: Chips
    at: float
    net: Chips
    """Over the whole table or night."""


def latest(db: Connection, member_id: int, table_id: int, night_id: int | None) -> Departure | None:
    column, value = ("night_id", night_id) if night_id else ("holder_id", table_id)
    rows = db.execute(
        f"""SELECT left_with, ended_at, sum(net) OVER () FROM sittings
            WHERE {column} = ? AND member_id = ? AND ended_at IS NOT NULL
            ORDER BY ended_at DESC, started_at DESC LIMIT 1""",
        (value, member_id),
    )
    return next(map(Departure._make, rows), None)
