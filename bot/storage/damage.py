"""Finds damage in a database file: all of it given time, or what a short look can."""

import sqlite3
from pathlib import Path
from threading import Timer

from bot.storage.connection import Connection


def check(db: Connection) -> None:
    """Reads every page. Raises ``sqlite3.DatabaseError`` at the first fault."""
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({verdict.splitlines()[-1]})")


def check_briefly(db: Connection, seconds: float) -> None:
    """Both ends of every table, and then as many pages as there is time for."""
    tables = "SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND type = 'table'"
    for name, without_rowid in db.execute(tables).fetchall():
        db.execute(f'SELECT * FROM "{name}" LIMIT 100').fetchall()
        if not without_rowid:
            db.execute(f'SELECT * FROM "{name}" ORDER BY rowid DESC LIMIT 100').fetchall()
    timer = Timer(seconds, db.interrupt)
    timer.start()
    try:
        check(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
    finally:
        timer.cancel()
        timer.join()


def note_of(database: Path) -> Path:
    """A file that exists while the latest backup, which reads every page, has found damage."""
    return database.with_name(f"{database.name}.damaged")
