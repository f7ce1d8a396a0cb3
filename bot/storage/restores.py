"""Tells a restored database from one that was only stopped, and moves its counters on.

A copy lacks whatever was played after it was taken. So each copy carries a mark in its header,
which the bot acts on, and then clears, before it serves a click.
"""

import os
import sys
from contextlib import suppress
from math import ceil
from pathlib import Path

from bot.storage.connection import Connection

COPY = int.from_bytes(b"COPY")
"""The ``application_id`` of a copy. It fits any version of the schema."""
SERVED = "user.fivestud.served"
"""An extended attribute of the live file. Litestream copies the contents alone."""
MAX_DEALS_PER_S = 10
"""More than any one server plays: a few hundred busy tables."""
DAY_S = 24 * 3600
MIN_DEALS_A_DAY = 250
"""A server is taken to play at least so many on its busiest day."""


def mark(db: Connection) -> None:
    db.execute(f"PRAGMA application_id = {COPY}")
    db.execute("DROP TABLE IF EXISTS last_deals")


def is_marked(db: Connection) -> bool:
    return bool(db.execute("PRAGMA application_id").fetchone() == (COPY,))


def unmark(db: Connection) -> None:
    db.execute("PRAGMA application_id = 0")


def detect(db: Connection, path: Path) -> None:
    """Mark a file that Litestream has restored: it has Litestream's table, but was never served.

    Where files have no extended attributes, every start under Litestream counts as a restore.
    """
    replicated = db.execute("SELECT 1 FROM sqlite_schema WHERE name = '_litestream_seq'").fetchone()
    if replicated and not _was_served(path):
        mark(db)
        for file in path, Path(f"{path.resolve()}-wal"):
            file.chmod(0o600)  # Litestream leaves it readable by all
    if sys.platform == "linux":
        with suppress(OSError):
            os.setxattr(path, SERVED, b"1")


def last_deals(db: Connection) -> list[tuple[int, int]]:
    """Each server with its latest deal's number. A copy knows only those that it was told."""
    if is_marked(db) and not _has_last_deals(db):
        return []
    table = "last_deals" if is_marked(db) else "servers"
    return db.execute(f"SELECT guild_id, deals FROM {table}").fetchall()


def note_last_deals(db: Connection, known: list[tuple[int, int]]) -> None:
    """Tell a copy, of any version, how far the database that it replaces had got."""
    db.execute("CREATE TABLE last_deals (guild_id INTEGER PRIMARY KEY, deals INTEGER NOT NULL)")
    db.executemany("INSERT INTO last_deals VALUES (?, ?)", known)


def skip_lost_numbers(db: Connection, now: float) -> None:
    """Go past the ids and deal numbers that were given out since the copy was taken.

    Old buttons still carry them. People read and type deal numbers, so those are kept small.
    """
    db.execute("INSERT INTO records (id, kind, guild_id) VALUES (?, '', 0)", (_next_id(db, now),))
    db.execute("DELETE FROM records WHERE kind = ''")  # AUTOINCREMENT goes on from there
    (latest,) = db.execute(
        """SELECT max(at) FROM (
               SELECT at FROM pulses
               UNION ALL SELECT at FROM entries WHERE id = (SELECT max(id) FROM entries)
               UNION ALL SELECT ended_at FROM deals WHERE id = (SELECT max(id) FROM deals)
           ) WHERE at <= ?""",
        (now,),
    ).fetchone()
    lost_s = now - latest if latest else DAY_S
    db.execute("INSERT OR IGNORE INTO servers (guild_id) SELECT DISTINCT guild_id FROM members")
    known = dict(last_deals(db))
    for guild_id, deals in db.execute("SELECT guild_id, deals FROM servers").fetchall():
        if known.get(guild_id, -1) < deals:  # also if the one replaced was begun afresh
            known[guild_id] = deals + _most_deals(db, guild_id, lost_s)
    db.executemany(
        """INSERT INTO servers (guild_id, deals) VALUES (?, ?)
           ON CONFLICT DO UPDATE SET deals = excluded.deals""",
        known.items(),
    )
    db.execute("DROP TABLE IF EXISTS last_deals")


def _most_deals(db: Connection, guild_id: int, seconds: float) -> int:
    """Twice what the server has played on its busiest day, for each day or part of one."""
    (busiest,) = db.execute(
        """SELECT max(deals) FROM (SELECT count(*) AS deals FROM deals WHERE guild_id = ?
                                   GROUP BY CAST(ended_at / ? AS INTEGER))""",
        (guild_id, DAY_S),
    ).fetchone()
    by_days = 2 * max(busiest or 0, MIN_DEALS_A_DAY) * ceil((seconds + 1) / DAY_S)
    return min(by_days, int((seconds + 1) * MAX_DEALS_PER_S))


def _has_last_deals(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'last_deals'").fetchone())


def open_tables(db: Connection) -> list[int]:
    return [it for (it,) in db.execute("SELECT id FROM records WHERE kind = 'table' AND open")]


def retract_deal_message(db: Connection, table_id: int) -> None:
    """Have a void deal's message deleted, with its dead buttons."""
    db.execute(
        "UPDATE posts SET fleeting = 1 WHERE record_id = ? AND key GLOB 'deal *'", (table_id,)
    )


def forget_game_messages(db: Connection) -> None:
    """So that each open game is posted anew, below whatever has been said since."""
    db.execute("UPDATE slots SET drawn = 0")
    db.execute(
        """DELETE FROM posts WHERE (key = 'lobby' OR key GLOB 'deal *') AND NOT fleeting
           AND record_id IN (
               SELECT id FROM records WHERE open AND (kind = 'table' OR channel_id NOT IN (
                   SELECT channel_id FROM records WHERE open AND kind = 'table')))"""
    )


def _next_id(db: Connection, now: float) -> int:
    """The time in milliseconds, which runs faster than records are made."""
    (latest,) = db.execute("SELECT coalesce(max(id), 0) FROM records").fetchone()
    return max(int(latest) + 1, int(now * 1000))


def _was_served(path: Path) -> bool:
    if sys.platform == "linux":
        with suppress(OSError):
            return SERVED in os.listxattr(path)
    return False
