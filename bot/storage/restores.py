"""Tells a restored database from one that was only stopped, and moves its counters on.

A copy lacks whatever was played after it was taken. So each copy carries a mark in its header,
which the bot acts on, and then clears, before it serves a click.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from bot.storage.connection import Connection

COPY = int.from_bytes(b"COPY")
"""The ``application_id`` of a copy. It fits any version of the schema."""
SERVED = "user.fivestud.served"
"""An extended attribute of the live file. Litestream copies the contents alone."""
MAX_DEALS_PER_S = 10
"""More than any one server plays: a few hundred busy tables."""
DAY_S = 24 * 3600


def mark(db: Connection) -> None:
    db.execute(f"PRAGMA application_id = {COPY}")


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


def skip_lost_numbers(db: Connection, now: float) -> None:
    """Go past every id and deal number that can have been given out since the copy was taken.

    Old buttons still carry them. Only the clock is used, since the lost database may be gone.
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
    db.execute("UPDATE servers SET deals = deals + ?", (int((lost_s + 1) * MAX_DEALS_PER_S),))


def open_tables(db: Connection) -> list[int]:
    return [it for (it,) in db.execute("SELECT id FROM records WHERE kind = 'table' AND open")]


def retract_deal_message(db: Connection, table_id: int) -> None:
    """Have a void deal's message deleted, with its dead buttons."""
    db.execute(
        "UPDATE posts SET fleeting = 1 WHERE record_id = ? AND key GLOB 'deal *'", (table_id,)
    )


def forget_game_messages(db: Connection) -> None:
    """So that each open game is posted anew, below whatever has been said since."""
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
