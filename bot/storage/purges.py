"""Deletes all of one server's data, in transactions short enough for other servers to play on.

A row in ``purges`` opens the ledger's append-only trigger for that server alone, tells the audit
to pass it over, and lets a purge that was cut short be taken up again.
"""

from pathlib import Path

from bot.storage.connection import Connection
from bot.storage.maintenance import writing

BATCH = 2000
PAUSE_S = 0.05
"""To leave between steps, so that other writers get the lock."""


def knows(db: Connection, guild_id: int) -> bool:
    sql = "SELECT 1 FROM {} WHERE guild_id = ?"
    return any(
        db.execute(sql.format(it), (guild_id,)).fetchone() for it in _tables_with(db, "guild_id")
    )


def begin(db: Connection, guild_id: int) -> None:
    """From here on there is no way back. The server's games stop at once."""
    db.execute("INSERT OR IGNORE INTO purges VALUES (?)", (guild_id,))
    db.execute("DELETE FROM records WHERE guild_id = ?", (guild_id,))


def begun(db: Connection) -> list[int]:
    return [guild_id for (guild_id,) in db.execute("SELECT guild_id FROM purges")]


def step(path: Path, guild_id: int) -> bool:
    """Delete some of a server whose purge has begun. Returns whether more is left."""
    # With foreign keys, each account that goes would cost a scan of every server's entries.
    with writing(path, foreign_keys=False) as db:
        return guild_id in begun(db) and _delete_some(db, guild_id)


def _delete_some(db: Connection, guild_id: int) -> bool:
    values = {"guild": guild_id, "batch": BATCH}
    some = "SELECT id FROM {} WHERE guild_id = :guild ORDER BY number LIMIT :batch"
    db.execute(f"DELETE FROM hands WHERE deal_id IN ({some.format('deals')})", values)
    for table in "deals", "entries":
        if db.execute(f"DELETE FROM {table} WHERE id IN ({some.format(table)})", values).rowcount:
            return True
    members = "SELECT id FROM members WHERE guild_id = :guild"
    of_servers = _tables_with(db, "guild_id")
    for table in _tables_with(db, "member_id") - of_servers:
        db.execute(f"DELETE FROM {table} WHERE member_id IN ({members})", values)
    for table in of_servers:
        db.execute(f"DELETE FROM {table} WHERE guild_id = :guild", values)
    return False


def _tables_with(db: Connection, column: str) -> set[str]:
    """Read from the schema, so that a new table is never forgotten."""
    rows = db.execute(
        """SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS it
           WHERE tables.type = 'table' AND it.name = ?""",
        (column,),
    )
    return {name for (name,) in rows}
