"""Servers and their members."""

from dataclasses import dataclass

from bot.storage.connection import Connection
from engine.refusal import Refusal


@dataclass(frozen=True)
class Member:
    id: int
    user_id: int | None
    """None for a computer player, or once erased."""
    name: str
    username: str


def find(db: Connection, guild_id: int, user_id: int) -> Member | None:
    sql = "SELECT id, user_id, name, username FROM members WHERE guild_id = ? AND user_id = ?"
    row = db.execute(sql, (guild_id, user_id)).fetchone()
    return Member(*row) if row else None


def by_id(db: Connection, guild_id: int, member_id: int) -> Member:
    sql = "SELECT id, user_id, name, username FROM members WHERE guild_id = ? AND id = ?"
    if row := db.execute(sql, (guild_id, member_id)).fetchone():
        return Member(*row)
    raise Refusal("I know no such player in this server.")


def by_user(db: Connection, guild_id: int, user_id: int) -> Member:
    if member := find(db, guild_id, user_id):
        return member
    raise Refusal(f"<@{user_id}> has not played here.")


def save(db: Connection, guild_id: int, user_id: int, name: str, username: str) -> Member:
    ((member_id,),) = db.execute(
        """INSERT INTO members (guild_id, user_id, name, username) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username
           RETURNING id""",
        (guild_id, user_id, name, username),
    )
    return Member(member_id, user_id, name, username)


def house(db: Connection, guild_id: int) -> str | None:
    row = db.execute("SELECT house FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else None


def save_settings(db: Connection, guild_id: int, house: str) -> None:
    db.execute(
        """INSERT INTO servers (guild_id, house) VALUES (?, ?)
           ON CONFLICT DO UPDATE SET house = excluded.house""",
        (guild_id, house),
    )


def protections_since(db: Connection, member_id: int, since: float) -> int:
    sql = "SELECT count(*) FROM protections WHERE member_id = ? AND at > ?"
    return int(db.execute(sql, (member_id, since)).fetchone()[0])


def add_protection(db: Connection, member_id: int, at: float) -> None:
    db.execute("INSERT INTO protections VALUES (?, ?)", (member_id, at))
