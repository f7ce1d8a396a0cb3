"""Stores each record as JSON, with the ids of the messages that show it.

With a plain ``kind = ?``, a partial index on that column has SQLite compile a query at every call.
"""

from bot.storage.connection import Connection

Row = tuple[int, str, str]
"""Id, kind and state."""


def create(db: Connection, kind: str, guild_id: int) -> int:
    sql = "INSERT INTO records (kind, guild_id) VALUES (?, ?)"
    return db.execute(sql, (kind, guild_id)).lastrowid or 0


def save(
    db: Connection, record_id: int, channel_id: int, is_open: bool, due_at: float | None, state: str
) -> None:
    db.execute(
        "UPDATE records SET channel_id = ?, open = ?, due_at = ?, state = ? WHERE id = ?",
        (channel_id, is_open, due_at, state, record_id),
    )


def delete(db: Connection, record_id: int) -> None:
    db.execute("DELETE FROM records WHERE id = ?", (record_id,))


def by_id(db: Connection, record_id: int) -> list[Row]:
    return db.execute("SELECT id, kind, state FROM records WHERE id = ?", (record_id,)).fetchall()


def in_channel(db: Connection, kind: str, guild_id: int, channel_id: int) -> list[Row]:
    sql = "SELECT id, kind, state FROM records WHERE guild_id = ? AND kind = +? AND channel_id = ?"
    return db.execute(sql + " AND open", (guild_id, kind, channel_id)).fetchall()


def in_server(db: Connection, kind: str, guild_id: int) -> list[Row]:
    sql = "SELECT id, kind, state FROM records WHERE guild_id = ? AND kind = +? ORDER BY id"
    return db.execute(sql, (guild_id, kind)).fetchall()


def any_open(db: Connection, kind: str, guild_id: int) -> bool:
    sql = "SELECT 1 FROM records WHERE guild_id = ? AND kind = +? AND open"
    return db.execute(sql, (guild_id, kind)).fetchone() is not None


def timers(db: Connection) -> list[tuple[int, int]]:
    """The id and server of every record, the most pressing first."""
    return db.execute("SELECT id, guild_id FROM records ORDER BY due_at NULLS LAST").fetchall()


def ids_in_server(db: Connection, guild_id: int) -> list[int]:
    sql = "SELECT id FROM records WHERE guild_id = ? ORDER BY due_at NULLS LAST"
    return [record_id for (record_id,) in db.execute(sql, (guild_id,))]


def posts(db: Connection, record_id: int) -> list[tuple[str, int, int]]:
    """Each key, its message, and whether that is fleeting."""
    sql = "SELECT key, message_id, fleeting FROM posts WHERE record_id = ?"
    return db.execute(sql, (record_id,)).fetchall()


def save_posts(db: Connection, record_id: int, rows: list[tuple[str, int, bool]]) -> None:
    db.execute("DELETE FROM posts WHERE record_id = ?", (record_id,))
    db.executemany(
        "INSERT INTO posts SELECT id, ?, ?, ? FROM records WHERE id = ?",
        [(*row, record_id) for row in rows],
    )
