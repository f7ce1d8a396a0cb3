"""Counts open games, for the limits on them. A game gives its slot up as it closes.

A slow game's slot also holds what start-up needs to know without loading it.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.storage.connection import Connection


class Pool(StrEnum):
    """Each has limits of its own."""

    REAL = "real"
    PRACTICE = "practice"
    SLOW = "slow"


class InUse(NamedTuple):
    everywhere: int
    in_server: int
    by_user: int
    """In every server."""


class IdleGame(NamedTuple):
    """A slow game whose messages are up to date."""

    record_id: int
    guild_id: int
    channel_id: int
    due_at: float | None
    owed_s: float
    """Downtime that the times in its messages do not allow for."""


def take(db: Connection, record_id: int, guild_id: int, pool: Pool, member_id: int | None) -> None:
    sql = "INSERT INTO slots (record_id, guild_id, pool, member_id) VALUES (?, ?, ?, ?)"
    db.execute(sql, (record_id, guild_id, pool, member_id))


def in_use(db: Connection, pool: Pool, guild_id: int, user_id: int) -> InUse:
    sql = """SELECT (SELECT count(*) FROM slots WHERE pool = :pool),
                    (SELECT count(*) FROM slots WHERE pool = :pool AND guild_id = :guild_id),
                    (SELECT count(*) FROM members CROSS JOIN slots ON members.id = member_id
                     WHERE user_id = :user_id AND pool = :pool)"""
    values = {"pool": pool, "guild_id": guild_id, "user_id": user_id}
    return InUse(*db.execute(sql, values).fetchone())


# Slow games


def servers_with_slow_games(db: Connection) -> list[int]:
    sql = "SELECT DISTINCT guild_id FROM slots WHERE pool = ?"
    return [guild_id for (guild_id,) in db.execute(sql, (Pool.SLOW,))]


def any_slow(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM slots WHERE pool = ?", (Pool.SLOW,)).fetchone() is not None


def owe(db: Connection, guild_ids: list[int], seconds: float) -> None:
    """Note downtime against each slow game in these servers."""
    sql = "UPDATE slots SET owed_s = owed_s + ? WHERE pool = ? AND guild_id = ?"
    db.executemany(sql, [(seconds, Pool.SLOW, it) for it in guild_ids])


def take_owed(db: Connection, record_id: int) -> float:
    sql = "SELECT owed_s FROM slots WHERE record_id = ? AND owed_s"
    if row := db.execute(sql, (record_id,)).fetchone():
        db.execute("UPDATE slots SET owed_s = 0 WHERE record_id = ?", (record_id,))
    return row[0] if row else 0


def note_drawn(db: Connection, record_id: int, state: str) -> None:
    """Unless the record has changed since that state."""
    db.execute(
        """UPDATE slots SET drawn = 1
           WHERE record_id = ? AND (SELECT state FROM records WHERE id = record_id) = ?""",
        (record_id, state),
    )


def idle_games(db: Connection, guild_id: int | None = None) -> list[IdleGame]:
    """In one server, or in all. The soonest due come first."""
    sql = """SELECT id, slots.guild_id, channel_id, due_at + owed_s AS due, owed_s
             FROM slots JOIN records ON id = record_id WHERE pool = ? AND drawn"""
    if guild_id:
        rows = db.execute(f"{sql} AND slots.guild_id = ? ORDER BY due", (Pool.SLOW, guild_id))
    else:
        rows = db.execute(f"{sql} ORDER BY due", (Pool.SLOW,))
    return [IdleGame(*row) for row in rows]
