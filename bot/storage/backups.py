"""Copies of a live database, and putting one back."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from bot.storage import locks
from engine.refusal import Refusal


def copy(database: Path, to: Path) -> None:
    """One consistent snapshot, taken while tables play on. It is whole, or it is not there."""
    if to.exists():
        raise Refusal(f"{to} already exists. Choose another name.")
    partial = to.with_name(f"{to.name}.partial")
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        with _opened(database) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
        _verify(partial)
        partial.replace(to)
    except (OSError, sqlite3.Error) as error:
        partial.unlink(missing_ok=True)
        raise Refusal(f"{database} could not be copied to {to}: {error}.") from error


def daily(database: Path, folder: Path, now: datetime, keep: int) -> None:
    """Make today's copy if there is none, and only then drop the oldest."""
    today = folder / f"{database.stem}-daily-{now:%Y-%m-%d}.db"
    if not today.exists():
        copy(database, today)
        mine = (it for it in folder.glob("*.db") if it.name.startswith(f"{database.stem}-daily-"))
        for old in sorted(mine)[:-keep]:
            old.unlink()


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Put a copy in the database's place. Returns where the one that was there has gone."""
    aside = database.with_name(f"{database.name}.replaced-{now:%Y%m%d-%H%M%S}")
    incoming = database.with_name(f"{database.name}.incoming")
    try:
        _verify(backup)
        with locks.alone(database):
            shutil.copyfile(backup, incoming)
            # A write-ahead log belongs to its database: left behind, it would corrupt the copy.
            for suffix in ("-wal", "-shm", ""):
                if (file := Path(f"{database}{suffix}")).exists():
                    file.rename(f"{aside}{suffix}")
            incoming.replace(database)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"{backup} could not be restored: {error}.") from error
    return aside if aside.exists() else None


def _opened(database: Path) -> closing[sqlite3.Connection]:
    if not database.is_file():
        raise Refusal(f"There is no database at {database}.")
    return closing(sqlite3.connect(database))


def _verify(database: Path) -> None:
    with _opened(database) as db:
        db.execute("SELECT 1 FROM entries LIMIT 1")
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)
