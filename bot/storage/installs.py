"""Stores which servers the bot is in, and when Discord said that it was removed from one.

Each fact is about one Discord application. Another token on the same database is in none of the
servers, and that must never look like a removal.
"""

from collections.abc import Callable, Collection

from bot.storage.connection import Connection

RETENTION_S = 90 * 24 * 3600
"""How long a server's data outlasts the bot's removal from it."""
UNCLAIMED = 0
"""In place of an application, for a server whose data is older than this table."""
DISCORD_EPOCH_MS = 1_420_070_400_000


def joined(db: Connection, application_id: int, guild_id: int) -> None:
    db.execute(
        """INSERT INTO installs VALUES (?, ?, NULL) ON CONFLICT DO UPDATE
           SET application_id = excluded.application_id, removed_at = NULL
           WHERE removed_at IS NOT NULL OR application_id != excluded.application_id""",
        (guild_id, application_id),
    )


def removed(db: Connection, application_id: int, guild_id: int, at: float) -> None:
    """Only for a removal. A server that is merely unavailable is still joined."""
    db.execute(
        """INSERT INTO installs VALUES (?, ?, ?) ON CONFLICT DO UPDATE
           SET removed_at = excluded.removed_at WHERE application_id = excluded.application_id""",
        (guild_id, application_id, at),
    )


def listed(
    db: Connection,
    application_id: int,
    guild_ids: Collection[int],
    on_shard: Callable[[int], bool],
    at: float,
) -> None:
    """Take in Discord's full list of one shard's servers, the unavailable ones included.

    A server that this application was in, and that the list lacks, was left while the bot was down.
    The unclaimed servers are this application's if it is in one, and was there to write its data.
    """
    if any(_had_existed(db, application_id, it) for it in _joined(db, UNCLAIMED) & set(guild_ids)):
        sql = "UPDATE installs SET application_id = ? WHERE application_id = ?"
        db.execute(sql, (application_id, UNCLAIMED))
    before = _joined(db, application_id)
    for guild_id in set(guild_ids) - before:
        joined(db, application_id, guild_id)
    for guild_id in filter(on_shard, before - set(guild_ids)):
        removed(db, application_id, guild_id, at)


def expired(db: Connection, application_id: int, now: float) -> list[int]:
    sql = "SELECT guild_id FROM installs WHERE application_id = ? AND removed_at <= ?"
    return [guild_id for (guild_id,) in db.execute(sql, (application_id, now - RETENTION_S))]


def _joined(db: Connection, application_id: int) -> set[int]:
    sql = "SELECT guild_id FROM installs WHERE application_id = ? AND removed_at IS NULL"
    return {guild_id for (guild_id,) in db.execute(sql, (application_id,))}


def _had_existed(db: Connection, application_id: int, guild_id: int) -> bool:
    """Whether the application, whose id tells its age, is older than the server's last entry."""
    sql = "SELECT at FROM entries WHERE guild_id = ? ORDER BY number DESC LIMIT 1"
    last = db.execute(sql, (guild_id,)).fetchone()
    return bool(last and (application_id >> 22) + DISCORD_EPOCH_MS <= last[0] * 1000)
