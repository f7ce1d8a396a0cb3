"""Counts open games, for the limits on them. A game gives its slot up as it closes."""

from enum import StrEnum
from typing import NamedTuple

from bot.storage.connection import Connection


class Pool(StrEnum):
    """Each has limits of its own."""

    REAL = "real"
    PRACTICE = "practice"


class InUse(NamedTuple):
    everywhere: int
    in_server: int
    by_user: int
    """In every server."""


def take(db: Connection, record_id: int, guild_id: int, pool: Pool, member_id: int | None) -> None:
    db.execute("INSERT INTO slots VALUES (?, ?, ?, ?)", (record_id, guild_id, pool, member_id))


def in_use(db: Connection, pool: Pool, guild_id: int, user_id: int) -> InUse:
    sql = """SELECT count(*), count(*) FILTER (WHERE slots.guild_id = ?),
                    count(*) FILTER (WHERE user_id = ?)
             FROM slots LEFT JOIN members ON members.id = member_id WHERE pool = ?"""
    return InUse(*db.execute(sql, (guild_id, user_id, pool)).fetchone())
