"""Stores the settings that each night was played with, as JSON."""

from bot.storage.connection import Connection


def add(db: Connection, night_id: int, guild_id: int, plan: str) -> None:
    db.execute("INSERT INTO night_plans VALUES (?, ?, ?)", (night_id, guild_id, plan))


def of_night(db: Connection, night_id: int) -> str | None:
    row = db.execute("SELECT plan FROM night_plans WHERE night_id = ?", (night_id,)).fetchone()
    return row[0] if row else None
