"""Creates the database or brings its schema up to date, and refuses one that is unfit to serve."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.errors import OperatorError
from bot.storage import locks, restores
from bot.storage.connection import Connection, connect

log = logging.getLogger(__name__)

MIN_SQLITE = (3, 38)
"""For STRICT tables and the ``->>`` operator."""


def migrate(path: Path) -> None:
    """Apply every migration that the database lacks, or none."""
    if sqlite3.sqlite_version_info < MIN_SQLITE:
        raise OperatorError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and fivestud needs "
            f"{MIN_SQLITE[0]}.{MIN_SQLITE[1]} or later."
        )
    scripts = _scripts()
    try:
        with locks.migrating(path):
            if not path.exists():
                _create(path.resolve(), scripts)
            # Before SQLite opens it, which would delete the write-ahead log of an empty file.
            if not path.stat().st_size:
                raise _emptied(path)
            with closing(connect(path)) as db:
                if not 0 < (version := _version(db)) <= len(scripts):
                    raise _newer(path) if version else _emptied(path)
                _apply(db, scripts)
                restores.detect(db, path)
    except (OSError, sqlite3.DatabaseError) as error:
        raise OperatorError(f"The database {path} cannot be opened: {error}.") from error


def _create(path: Path, scripts: list[str]) -> None:
    """Under another name until it is whole, so that a killed first start leaves no empty file."""
    new = path.with_name(f"{path.name}.new")
    if Path(f"{path}-wal").exists():
        raise OperatorError(
            f"The database {path} is missing, but {path.name}-wal is still there. Put a backup "
            "in its place with `fivestud restore`, or delete that file to start afresh."
        )
    for suffix in ("-journal", "-wal", "-shm", ""):
        Path(f"{new}{suffix}").unlink(missing_ok=True)
    with closing(connect(new)) as db:
        _apply(db, scripts)
    new.replace(path)
    log.info("there was no database, so a new one is at %s", path)


def _apply(db: Connection, scripts: list[str]) -> None:
    db.execute("PRAGMA journal_mode = WAL")
    if missing := scripts[_version(db) :]:
        db.execute("BEGIN IMMEDIATE")
        for script in missing:
            for statement in _statements(script):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(scripts)}")
        db.execute("COMMIT")


def _version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _scripts() -> list[str]:
    try:
        found = [it for it in files("migrations").iterdir() if it.name.endswith(".sql")]
    except (ImportError, OSError):
        found = []
    found.sort(key=lambda it: it.name)
    numbers = [it.name[:3] for it in found]
    if not found or numbers != [f"{number:03}" for number in range(1, len(found) + 1)]:
        raise OperatorError(
            "The `migrations` package of fivestud is missing or incomplete. Install fivestud again."
        )
    return [it.read_text("utf-8") for it in found]


def _statements(script: str) -> Iterator[str]:
    # executescript would commit the open transaction.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def _emptied(path: Path) -> OperatorError:
    return OperatorError(
        f"The file {path} is empty, or is not a fivestud database. Put a backup in its place "
        "with `fivestud restore`, or move it away to start afresh."
    )


def _newer(path: Path) -> OperatorError:
    return OperatorError(f"{path} was written by a newer fivestud. Upgrade to open it.")
