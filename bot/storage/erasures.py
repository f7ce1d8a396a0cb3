"""Takes a member's identity out of the database, and keeps the mark that stands for it."""

from hashlib import sha256
from typing import NamedTuple

from bot.storage.connection import Connection

NOBODY = "Former player"
"""Stored in place of an erased member's names."""


class Erasure(NamedTuple):
    """All that is known of somebody who was erased."""

    refilled_on: str | None
    """The day of erasing, if its refill had been taken."""


def mark(guild_id: int, user_id: int) -> str:
    """Stands for a user where something must outlast their erasure, such as a kick."""
    return sha256(f"{guild_id}:{user_id}".encode()).hexdigest()


def find(db: Connection, guild_id: int, user_id: int) -> Erasure | None:
    sql = "SELECT refilled_on FROM erasures WHERE mark = ?"
    row = db.execute(sql, (bytes.fromhex(mark(guild_id, user_id)),)).fetchone()
    return Erasure(*row) if row else None


def is_erased(db: Connection, member_id: int) -> bool:
    sql = "SELECT 1 FROM members WHERE id = ? AND user_id IS NULL"
    return db.execute(sql, (member_id,)).fetchone() is not None


def erase(db: Connection, guild_id: int, user_id: int, erasure: Erasure) -> None:
    db.execute(
        """INSERT INTO erasures (mark, guild_id, refilled_on) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET guild_id = excluded.guild_id,
               refilled_on = excluded.refilled_on""",
        (bytes.fromhex(mark(guild_id, user_id)), guild_id, *erasure),
    )
    db.execute(
        """DELETE FROM league_hosts
           WHERE member_id = (SELECT id FROM members WHERE guild_id = ? AND user_id = ?)""",
        (guild_id, user_id),
    )
    db.execute(
        """UPDATE members SET user_id = NULL, name = ?, username = ?
           WHERE guild_id = ? AND user_id = ?""",
        (NOBODY, NOBODY, guild_id, user_id),
    )


def erase_notes(db: Connection, guild_id: int, wallet_id: int) -> None:
    """Delete the reasons that admins gave for this wallet alone."""
    db.execute(
        """UPDATE memos INDEXED BY memos_with_notes SET note = ''
           WHERE guild_id = :guild AND note != '' AND NOT everyone AND reason IN ('grant', 'take')
           AND (SELECT :wallet IN (source, target) FROM entries
                WHERE guild_id = :guild AND number = first)""",
        {"guild": guild_id, "wallet": wallet_id},
    )


def erase_reasons(db: Connection, guild_id: int, member_id: int) -> None:
    """Delete the reasons that were given for corrections to this member's standings."""
    sql = "UPDATE corrections SET reason = '' WHERE guild_id = ? AND member_id = ?"
    db.execute(sql, (guild_id, member_id))


def mentions(user_id: int) -> tuple[str, ...]:
    """The ways in which Discord writes a user's id into text."""
    return f"<@{user_id}>", f"<@!{user_id}>"


def erase_mentions(db: Connection, guild_id: int, user_id: int) -> None:
    for table, column in (
        ("memos INDEXED BY memos_with_notes", "note"),
        ("nights", "name"),
        ("leagues", "name"),
        ("corrections", "reason"),
        ("bans", "reason"),
    ):
        db.executemany(
            f"""UPDATE {table} SET {column} = replace({column}, :mention, :nobody)
                WHERE guild_id = :guild AND {column} != '' AND instr({column}, :mention)""",
            [{"guild": guild_id, "mention": it, "nobody": NOBODY} for it in mentions(user_id)],
        )


def records_of(db: Connection, guild_id: int, user_id: int) -> list[int]:
    """Those that may hold the user: by their Discord id, or as barred from an older game."""
    sql = """SELECT id FROM records WHERE guild_id = ?
             AND (instr(state, ?) OR state GLOB '*"barred":[[][0-9]*') ORDER BY id"""
    return [record_id for (record_id,) in db.execute(sql, (guild_id, str(user_id)))]


def servers_knowing(db: Connection, user_id: int) -> list[int]:
    """Also those that know only the id, as of somebody who was interested in an event."""
    rows = db.execute(
        """SELECT guild_id FROM members WHERE user_id = :user
           UNION SELECT guild_id FROM records, json_tree(state)
           WHERE instr(state, :user) AND atom = :user""",
        {"user": user_id},
    )
    return [guild_id for (guild_id,) in rows]
