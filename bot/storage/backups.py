"""Makes copies of a live database, and puts one back."""

import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from bot.errors import OperatorError
from bot.storage import damage, locks, restores
from bot.storage.snapshot import snapshot

CACHE_KB = 200


def copy(database: Path, to: Path) -> None:
    """One consistent snapshot, taken while tables play on. It is whole, or it is not there."""
    if to.exists():
        raise OperatorError(f"{to} already exists. Choose another name.")
    partial = to.with_name(f"{to.name}.partial")
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        _make_copy(database, partial)
        partial.replace(to)
        damage.note_of(database).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        if type(error) is sqlite3.DatabaseError:  # not a full disk or a lock, which are subclasses
            damage.note_of(database).write_text(f"{error}\n", "utf-8")
        raise OperatorError(f"{database} could not be copied to {to}: {error}.") from error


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
    names = (f"{database}.replaced-{now:%Y%m%d-%H%M%S}{'+' * again}" for again in count())
    aside = next(path for path in map(Path, names) if not path.exists())
    incoming = database.with_name(f"{database.name}.incoming")
    try:
        with locks.alone(database):
            _make_copy(backup, incoming)
            with closing(sqlite3.connect(incoming)) as db, db:
                restores.note_last_deals(db, _last_deals(database))
            # A write-ahead log belongs to its database: left behind, it would corrupt the copy.
            for suffix in ("", "-wal", "-shm"):
                if (file := Path(f"{database}{suffix}")).exists():
                    file.rename(f"{aside}{suffix}")
            incoming.replace(database)
            damage.note_of(database).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise OperatorError(f"{backup} could not be restored: {error}.") from error
    return aside if aside.exists() else None


def _last_deals(database: Path) -> list[tuple[int, int]]:
    try:
        with snapshot(database) as db:
            return restores.last_deals(db)
    except OperatorError:  # it is gone or damaged, which is the usual reason to restore
        return []


def _make_copy(database: Path, to: Path) -> None:
    """Checked, and marked as a copy, so that it is safe however it is put back."""
    if not database.is_file():
        raise OperatorError(f"There is no database at {database}.")
    to.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(to)) as target:
            for db in source, target:  # the memory of a full cache would never be given back
                db.execute(f"PRAGMA cache_size = -{CACHE_KB}")
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            target.execute("SELECT 1 FROM entries LIMIT 1").fetchall()
            damage.check(target)
            restores.mark(target)
    except sqlite3.Error:
        to.unlink(missing_ok=True)
        raise
