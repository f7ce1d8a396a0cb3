"""Opens a write transaction on a connection of its own, for the operator's commands and purges."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import OperatorError
from bot.storage.connection import Connection, connect


@contextmanager
def writing(path: Path, *, foreign_keys: bool = True) -> Iterator[Connection]:
    """Commits at the end of the block. If that raises, nothing is written."""
    try:
        with closing(connect(path)) as db:
            db.execute(f"PRAGMA foreign_keys = {foreign_keys}")
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise OperatorError(f"{path} cannot be written just now: {error}. Try again.") from error
