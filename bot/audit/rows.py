"""Reads query results as named rows, and tells which version of the schema they come from."""

from collections.abc import Callable, Iterator
from itertools import starmap
from typing import TypeVar

from bot.storage.connection import Connection

Row = TypeVar("Row")


def select(db: Connection, row: Callable[..., Row], sql: str, *values: object) -> Iterator[Row]:
    return starmap(row, db.execute(sql, values))


def is_version_5(db: Connection) -> bool:
    """Whether the database was never upgraded. The audit reads such a one as it is.

    Its deals have no channel, its gifts no sums, and each of its sittings its own season.
    """
    (version,) = db.execute("PRAGMA user_version").fetchone()
    return bool(version <= 5)
