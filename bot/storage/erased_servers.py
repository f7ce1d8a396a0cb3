"""Remembers that a server's data was deleted, without keeping the server's id."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from bot.storage.connection import Connection


class ServerErasure(NamedTuple):
    mark: bytes
    token: bytes


def mark(guild_id: int) -> bytes:
    return sha256(str(guild_id).encode()).digest()


def note(db: Connection, guild_id: int) -> None:
    db.execute("INSERT INTO erased_servers VALUES (?, randomblob(8))", (mark(guild_id),))


def every(db: Connection) -> set[ServerErasure]:
    """In a database of any version."""
    if not db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'erased_servers'").fetchone():
        return set()
    return {ServerErasure(*row) for row in db.execute("SELECT mark, token FROM erased_servers")}


def add(db: Connection, erasures: Iterable[ServerErasure]) -> None:
    db.executemany("INSERT INTO erased_servers VALUES (?, ?)", erasures)
