"""Opens the database file."""

import sqlite3
from pathlib import Path

Connection = sqlite3.Connection

LOCK_WAIT_S = 5.0


def connect(path: Path) -> Connection:
    """A connection with no implicit transactions, for one thread at a time."""
    db = sqlite3.connect(path, timeout=LOCK_WAIT_S, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # what is erased does not linger in free pages
    return db
