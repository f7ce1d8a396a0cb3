"""Recognises a database that was never upgraded, which the audit reads as it is."""

from bot.storage.connection import Connection


def is_version_5(db: Connection) -> bool:
    """Its deals have no channel, its gifts no sums, and each of its sittings its own season."""
    return bool(db.execute("PRAGMA user_version").fetchone()[0] <= 5)
