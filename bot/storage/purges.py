"""Deletes all of one server's data, in transactions short enough for other servers to play on.

A row in ``purges`` opens the ledger's append-only trigger for that server alone, tells the audit
to pass it over, and lets a purge that was cut short be taken up again.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.storage import members
from bot.storage.connection import Connection
from bot.storage.maintenance import writing
from bot.storage.snapshot import snapshot

BATCH = 200
"""Rows to a transaction. A deal counts as ``DEAL_ROWS``, for its size and its hands."""
DEAL_ROWS = 5
PAUSE_S = 0.005
"""To leave between steps, so that other writers get the lock."""

_OWNER = "(SELECT guild_id FROM members WHERE members.id = member_id)"
# An older hash does not say which server it is of. It goes once it can be no other server's.
_UNCLAIMED = """guild_id IS NULL AND NOT EXISTS (
    SELECT 1 FROM members WHERE user_id IS NULL AND guild_id != :guild GROUP BY guild_id
    HAVING count(*) > (SELECT count(*) FROM erasures WHERE guild_id = members.guild_id))"""


def servers(db: Connection) -> set[int]:
    """Every server that the database knows."""
    sql = " UNION ".join(f"SELECT guild_id FROM {it}" for it in _tables_with(db, "guild_id"))
    return {guild_id for (guild_id,) in db.execute(sql) if guild_id}


def begin(db: Connection, guild_id: int) -> None:
    """From here on there is no way back. The server's games stop at once."""
    db.execute("INSERT OR IGNORE INTO purges VALUES (?)", (guild_id,))
    db.execute("DELETE FROM records WHERE guild_id = ?", (guild_id,))


def begun(db: Connection) -> list[int]:
    return [guild_id for (guild_id,) in db.execute("SELECT guild_id FROM purges")]


def step(path: Path, guild_id: int) -> bool:
    """Delete some of a server whose purge has begun. Returns whether more is left."""
    with snapshot(path) as db:  # looking for rows can take long, so it is done without the lock
        table, key, rows = _next_rows(db, guild_id)
        # Another process may delete these first, and their ids go to another server's rows.
        owner = "guild_id" if table in _tables_with(db, "guild_id") else _OWNER
    found = " AND ".join(f"{column} = ?" for column in key)
    ours = f"{found} AND coalesce({owner}, {guild_id:d}) = {guild_id:d}"
    # With foreign keys, each account that goes would cost a scan of every server's entries.
    with writing(path, foreign_keys=False) as db:
        if guild_id not in begun(db):
            return False
        if table == "purges" and members.last_id(db, guild_id):  # somebody has just joined
            return True
        if table == "deals":
            sql = f"DELETE FROM hands WHERE deal_id = (SELECT id FROM deals WHERE {ours})"
            db.executemany(sql, rows)
        db.executemany(f"DELETE FROM {table} WHERE {ours}", rows)
        return table != "purges"


def _next_rows(db: Connection, guild_id: int) -> tuple[str, list[str], list[Any]]:
    """A table, the columns that tell its rows apart, and their values in some rows that must go."""
    for table, condition in _conditions(db):
        sql = "SELECT name FROM pragma_table_info(?) WHERE pk"
        key = [name for (name,) in db.execute(sql, (table,))] or ["rowid"]
        most = max(1, BATCH // DEAL_ROWS) if table == "deals" else BATCH
        sql = f"SELECT {', '.join(key)} FROM {table} WHERE {condition} LIMIT {most}"
        if rows := db.execute(sql, {"guild": guild_id}).fetchall():
            return table, key, rows
    return "purges", ["guild_id"], [(guild_id,)]


def _conditions(db: Connection) -> Iterator[tuple[str, str]]:
    """Each table with what marks the server's rows, in the order of deleting."""
    ours = "guild_id = :guild"
    yield "deals", f"{ours} ORDER BY number"
    yield "entries", f"{ours} ORDER BY number"
    of_servers = _tables_with(db, "guild_id")
    for table in sorted(of_servers - {"deals", "entries", "members", "purges"}):
        yield table, ours
    for table in sorted(_tables_with(db, "member_id") - of_servers):
        yield table, f"member_id IN (SELECT id FROM members WHERE {ours})"
    yield "erasures", _UNCLAIMED
    yield "members", ours


def _tables_with(db: Connection, column: str) -> set[str]:
    """Read from the schema, so that a new table is never forgotten."""
    rows = db.execute(
        """SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS it
           WHERE tables.type = 'table' AND it.name = ?""",
        (column,),
    )
    return {name for (name,) in rows}
