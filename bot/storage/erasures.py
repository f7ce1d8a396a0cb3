"""Taking a member's identity out of the database."""

from collections.abc import Callable
from hashlib import sha256

from bot.storage.connection import Connection
from bot.storage.members import Member


def _mark(guild_id: int, user_id: int) -> bytes:
    return sha256(f"{guild_id}:{user_id}".encode()).digest()


def mark(guild_id: int, user_id: int) -> str:
    """Stands for a user where something must outlast their erasure, such as a kick."""
    return _mark(guild_id, user_id).hex()


def was_erased(db: Connection, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM erasures WHERE mark = ?"
    return db.execute(sql, (_mark(guild_id, user_id),)).fetchone() is not None


def refilled_on(db: Connection, guild_id: int, user_id: int, day: str) -> bool:
    sql = "SELECT 1 FROM erasures WHERE mark = ? AND refilled_on = ?"
    return db.execute(sql, (_mark(guild_id, user_id), day)).fetchone() is not None


def erase(db: Connection, guild_id: int, user_id: int, nobody: Member, day: str | None) -> None:
    """``day`` is today, if its refill has been taken."""
    db.execute("REPLACE INTO erasures VALUES (?, ?)", (_mark(guild_id, user_id), day))
    db.execute(
        "UPDATE members SET user_id = NULL, name = ?, username = ? WHERE id = ?",
        (nobody.name, nobody.username, nobody.id),
    )


def erase_notes(db: Connection, guild_id: int, wallet_id: int, scrub: Callable[[str], str]) -> None:
    """A note about this wallet alone goes whole, since it may use any nickname."""
    db.execute(
        """UPDATE memos SET note = '' WHERE guild_id = :guild AND note != '' AND first = last
           AND (SELECT :wallet IN (source, target) FROM entries
                WHERE guild_id = :guild AND number = first)""",
        {"guild": guild_id, "wallet": wallet_id},
    )
    notes = db.execute(
        "SELECT first, note FROM memos WHERE guild_id = ? AND note != ''", (guild_id,)
    )
    changed = [(new, guild_id, first) for first, old in notes if (new := scrub(old)) != old]
    db.executemany("UPDATE memos SET note = ? WHERE guild_id = ? AND first = ?", changed)


def erase_titles(db: Connection, guild_id: int, scrub: Callable[[str], str]) -> None:
    titles = db.execute("SELECT id, name FROM nights WHERE guild_id = ?", (guild_id,))
    changed = [(new, night_id) for night_id, old in titles if (new := scrub(old)) != old]
    db.executemany("UPDATE nights SET name = ? WHERE id = ?", changed)


def records_holding(db: Connection, guild_id: int, text: str) -> list[int]:
    sql = "SELECT id FROM records WHERE guild_id = ? AND instr(lower(state), lower(?))"
    return [record_id for (record_id,) in db.execute(sql, (guild_id, text))]
