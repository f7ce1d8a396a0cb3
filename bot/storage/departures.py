"""What a member has brought to a table and taken from it, or to all the tables of a night."""

from typing import NamedTuple

from bot.storage.connection import Connection
from engine.chips import Chips


class Departure(NamedTuple):
    stack: Chips
    at: float
    net: Chips
    """Over the whole table or night."""


def latest(db: Connection, member_id: int, table_id: int, night_id: int | None) -> Departure | None:
    column, value = _game(table_id, night_id)
    rows = db.execute(
        f"""SELECT left_with, ended_at, sum(net) OVER () FROM sittings
            WHERE {column} = ? AND member_id = ? AND ended_at IS NOT NULL
            ORDER BY ended_at DESC, started_at DESC LIMIT 1""",
        (value, member_id),
    )
    return next(map(Departure._make, rows), None)


def outlay(db: Connection, member_id: int, table_id: int, night_id: int | None) -> Chips:
    """All that they have brought, less all that they have taken back."""
    column, value = _game(table_id, night_id)
    sql = f"SELECT sum(bought - cashed) FROM sittings WHERE {column} = ? AND member_id = ?"
    return db.execute(sql, (value, member_id)).fetchone()[0] or 0


def _game(table_id: int, night_id: int | None) -> tuple[str, int]:
    return ("night_id", night_id) if night_id else ("holder_id", table_id)
