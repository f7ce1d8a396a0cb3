"""Moves an unreadable record out of the way, and finds the chips that it held."""

from typing import NamedTuple

from bot.storage import records
from bot.storage.connection import Connection
from engine.chips import Chips


class Stored(NamedTuple):
    id: int
    kind: str
    guild_id: int
    channel_id: int
    state: bytes
    """Not text, as it may be damaged beyond being UTF-8."""


def stored(db: Connection, guild_id: int | None) -> list[Stored]:
    """The records of one server, or of all."""
    sql = "SELECT id, kind, guild_id, channel_id, CAST(state AS BLOB) FROM records"
    rows = db.execute(f"{sql} WHERE guild_id = ?", (guild_id,)) if guild_id else db.execute(sql)
    return list(map(Stored._make, rows))


def move(db: Connection, record_id: int, at: float) -> None:
    sql = "INSERT INTO set_aside SELECT id, kind, guild_id, state, ? FROM records WHERE id = ?"
    db.execute(sql, (at, record_id))
    records.delete(db, record_id)


def still_sitting(db: Connection, holder_id: int) -> list[tuple[int, Chips]]:
    """Each member who has not been paid out by a table or tournament, and what they brought."""
    sql = "SELECT member_id, bought FROM sittings WHERE holder_id = ? AND ended_at IS NULL"
    return db.execute(sql, (holder_id,)).fetchall()


def erase(db: Connection, guild_id: int) -> None:
    """Nobody can be picked out of a record that cannot be read, so an erasure takes them all."""
    db.execute("DELETE FROM set_aside WHERE guild_id = ?", (guild_id,))
