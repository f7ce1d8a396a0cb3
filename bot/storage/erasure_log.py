"""Keeps a file of erasures beside the backups, so that a restore repeats them whatever was lost.

It has the database's own tables of erasures, and so no name and no user's id.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import OperatorError
from bot.storage import erased_servers
from bot.storage.connection import connect

_ERASED = {
    "members": "SELECT * FROM main.members WHERE user_id IS NULL",
    "erasures": "SELECT * FROM main.erasures",
    "erased_servers": "SELECT * FROM main.erased_servers",
}


def path_of(database: Path, folder: Path) -> Path:
    return folder / f"{database.stem}.erasures"


def update(database: Path, folder: Path) -> bool:
    """Add the erasures that the file lacks. Says whether there were any."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with closing(connect(database)) as db:
            db.execute("ATTACH ? AS log", (str(path_of(database, folder)),))
            for table, rows in _ERASED.items():
                db.execute(f"CREATE TABLE IF NOT EXISTS log.{table} AS {rows} LIMIT 0")
                db.execute(f"INSERT INTO log.{table} {rows} EXCEPT SELECT * FROM log.{table}")
            added = db.total_changes > 0
            # A database that was begun afresh holds nothing from before them.
            db.execute("INSERT OR IGNORE INTO main.erased_servers SELECT * FROM log.erased_servers")
            db.create_function("mark_of", 1, erased_servers.mark)
            for table in "members", "erasures":  # a server's erasure covers its members'
                db.execute(
                    f"""DELETE FROM log.{table}
                        WHERE mark_of(guild_id) IN (SELECT mark FROM log.erased_servers)
                            AND guild_id NOT IN (SELECT guild_id FROM main.members)"""
                )
            return added
    except (OSError, sqlite3.Error) as error:
        raise OperatorError(f"Erasures could not be noted in {folder}: {error}.") from error


def empty_journal(database: Path) -> bool:
    """Empty the write-ahead log, which may hold what was erased. False if it is in use just now."""
    try:
        with closing(sqlite3.connect(database, timeout=0)) as db:
            return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.OperationalError:
        return False
