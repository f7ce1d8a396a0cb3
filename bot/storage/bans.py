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


def remove_expired(db: Connection, now: float) -> None:
    db.execute("DELETE FROM bans WHERE until <= ?", (now,))
