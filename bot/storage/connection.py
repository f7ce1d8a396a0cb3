"""Opening the database file, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from engine.refusal import Refusal

Connection = sqlite3.Connection

LOCK_WAIT_S = 5.0


def connect(path: Path) -> Connection:
    """A connection with no implicit transactions, for one thread at a time."""
    db = sqlite3.connect(path, timeout=LOCK_WAIT_S, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def migrate(path: Path) -> None:
    """Create the database or apply what it lacks: all of it, or nothing."""
    folder = files("migrations")
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".sql"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        db = connect(path)
        try:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("BEGIN IMMEDIATE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > len(names):
                raise Refusal(f"{path} was written by a newer fivestud. Upgrade to open it.")
            for name in names[version:]:
                for statement in _statements((folder / name).read_text("utf-8")):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(names)}")
            db.execute("COMMIT")
        finally:
            db.close()
    except (OSError, sqlite3.DatabaseError) as error:
        raise Refusal(f"The database {path} cannot be opened: {error}.") from error


def _statements(script: str) -> Iterator[str]:
    # executescript would commit the open transaction.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
