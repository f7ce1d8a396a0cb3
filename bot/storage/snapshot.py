"""Opens the database read-only, as it stands at one moment."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import OperatorError
from bot.storage.connection import Connection


@contextmanager
def snapshot(path: Path) -> Iterator[Connection]:
    if not path.is_file():
        raise OperatorError(f"There is no database at {path}.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            db.execute("BEGIN")
            yield db
    except sqlite3.DatabaseError as error:
        raise OperatorError(
            f"{path.name} cannot be read as a fivestud database: {error}."
        ) from error
