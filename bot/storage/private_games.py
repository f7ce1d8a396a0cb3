"""Stores each member's private games as JSON: one of practice, and one of the daily challenge."""

from bot.storage import records
from bot.storage.connection import Connection

KEPT_S = 30 * 24 * 3600


def new_id(db: Connection, guild_id: int) -> int:
    """Take an id that no record will have, since history tells tables apart by theirs."""
    table_id = records.create(db, "table", guild_id)
    records.delete(db, table_id)
    return table_id


def save(
    db: Connection, member_id: int, table_id: int, now: float, state: str, *, challenge: bool
) -> None:
    sql = "REPLACE INTO private_games VALUES (?, ?, ?, ?, ?)"
    db.execute(sql, (member_id, challenge, table_id, now, state))


def latest(db: Connection, member_id: int, *, challenge: bool) -> str | None:
    sql = "SELECT state FROM private_games WHERE member_id = ? AND challenge = ?"
    return next((state for (state,) in db.execute(sql, (member_id, challenge))), None)


def by_id(db: Connection, member_id: int, table_id: int) -> str | None:
    sql = "SELECT state FROM private_games WHERE member_id = ? AND table_id = ?"
    return next((state for (state,) in db.execute(sql, (member_id, table_id))), None)


def played_at(db: Connection, member_id: int) -> list[tuple[int, float]]:
    """For each of a member's games: whether it is a challenge, and when it last moved."""
    sql = "SELECT challenge, played_at FROM private_games WHERE member_id = ?"
    return db.execute(sql, (member_id,)).fetchall()


def delete(db: Connection, member_id: int, table_id: int) -> None:
    sql = "DELETE FROM private_games WHERE member_id = ? AND table_id = ?"
    db.execute(sql, (member_id, table_id))


def clear_old(db: Connection, now: float) -> None:
    """Delete the games that were abandoned, and the challenges that are long over."""
    db.execute("DELETE FROM private_games WHERE played_at < ?", (now - KEPT_S,))
    db.execute("DELETE FROM challenges WHERE ends_at < ?", (now - KEPT_S,))
