"""Stores the bans that keep members from every table of a server."""

from typing import NamedTuple

from bot.storage.connection import Connection
from bot.storage.erasures import mark


class Ban(NamedTuple):
    until: float | None
    reason: str


def find(db: Connection, guild_id: int, user_id: int, now: float) -> Ban | None:
    sql = """SELECT until, reason FROM bans
             WHERE guild_id = ? AND mark = ? AND (until IS NULL OR until > ?)"""
    return next(map(Ban._make, db.execute(sql, (guild_id, mark(guild_id, user_id), now))), None)


def add(db: Connection, guild_id: int, user_id: int, ban: Ban) -> None:
    db.execute("REPLACE INTO bans VALUES (?, ?, ?, ?)", (guild_id, mark(guild_id, user_id), *ban))


def remove(db: Connection, guild_id: int, user_id: int) -> None:
    sql = "DELETE FROM bans WHERE guild_id = ? AND mark = ?"
    db.execute(sql, (guild_id, mark(guild_id, user_id)))


def remove_expired(db: Connection, guild_id: int, now: float) -> None:
    db.execute("DELETE FROM bans WHERE guild_id = ? AND until <= ?", (guild_id, now))


def member_ids(db: Connection, guild_id: int) -> set[int]:
    """Who is banned. A ban holds only a mark, so that it says nothing of a member once erased."""
    marks = {it for (it,) in db.execute("SELECT mark FROM bans WHERE guild_id = ?", (guild_id,))}
    sql = "SELECT id, user_id FROM members WHERE guild_id = ? AND user_id"
    known = db.execute(sql, (guild_id,)) if marks else ()
    return {member_id for member_id, user_id in known if mark(guild_id, user_id) in marks}
