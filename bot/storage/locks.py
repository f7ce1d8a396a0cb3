"""Keeps two processes from serving one shard, or from migrating at once.

The locks are SQLite's own, on small files beside the database. They work on every system, and
the operating system lets go of them however the process ends.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.errors import OperatorError

MAX_MIGRATION_S = 600


@contextmanager
def serving(database: Path, shard_count: int, shard_ids: Iterable[int]) -> Iterator[None]:
    with ExitStack() as held:
        # With different counts, different shard numbers can cover the same server. So every
        # process keeps reading the count, which can then be changed only when none is running.
        count = held.enter_context(_lock_file(database, "count", wait_s=1))
        with _refusing(f"A fivestud with another shard count is using {database}. Stop it first."):
            if count.execute("PRAGMA user_version").fetchone() != (shard_count,):
                count.execute(f"PRAGMA user_version = {shard_count}")
            count.execute("BEGIN")
            if count.execute("PRAGMA user_version").fetchone() != (shard_count,):
                raise sqlite3.OperationalError
        for shard in shard_ids:
            with _refusing(f"Another fivestud is already serving shard {shard} from {database}."):
                held.enter_context(_lock_file(database, f"shard-{shard}")).execute(
                    "BEGIN EXCLUSIVE"
                )
        yield


@contextmanager
def alone(database: Path) -> Iterator[None]:
    """No bot runs on the database meanwhile."""
    with _lock_file(database, "count") as count:
        with _refusing(f"A fivestud is running on {database}. Stop it first."):
            count.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def migrating(database: Path) -> Iterator[None]:
    """Processes that start together take turns to create or upgrade the database."""
    with _lock_file(database, "migrating", wait_s=MAX_MIGRATION_S) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _lock_file(database: Path, name: str, wait_s: float = 0) -> closing[sqlite3.Connection]:
    folder = Path(f"{database.resolve()}.locks")
    folder.mkdir(parents=True, exist_ok=True)
    return closing(sqlite3.connect(folder / name, timeout=wait_s, isolation_level=None))


@contextmanager
def _refusing(why: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError:
        raise OperatorError(why) from None
