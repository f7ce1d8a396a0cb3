"""Stores when each process last reached both Discord and the database."""

from bot.storage.connection import Connection


def beat(db: Connection, shards: str, at: float) -> None:
    db.execute("REPLACE INTO pulses VALUES (?, ?)", (shards, at))


def latest(db: Connection, shards: str) -> float:
    row = db.execute("SELECT at FROM pulses WHERE shards = ?", (shards,)).fetchone()
    return row[0] if row else 0.0


def latest_of_all(db: Connection) -> float:
    return db.execute("SELECT max(at) FROM pulses").fetchone()[0] or 0.0
