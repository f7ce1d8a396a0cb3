"""Stores members, their uses of disconnect protection, and each server's settings."""

from dataclasses import dataclass

from bot.storage.connection import Connection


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


def by_id(db: Connection, guild_id: int, member_id: int) -> Member | None:
    sql = "SELECT id, user_id, name, username FROM members WHERE guild_id = ? AND id = ?"
    row = db.execute(sql, (guild_id, member_id)).fetchone()
    return Member(*row) if row else None


def of_server(db: Connection, guild_id: int) -> list[Member]:
    sql = "SELECT id, user_id, name, username FROM members WHERE guild_id = ?"
    return [Member(*row) for row in db.execute(sql, (guild_id,))]


def erased(db: Connection) -> list[tuple[int, int]]:
    """The server and id of each member who has been erased."""
    return db.execute("SELECT guild_id, id FROM members WHERE user_id IS NULL").fetchall()


def last_id(db: Connection, guild_id: int) -> int:
    sql = "SELECT max(id) FROM members WHERE guild_id = ?"
    return db.execute(sql, (guild_id,)).fetchone()[0] or 0


def save(db: Connection, guild_id: int, user_id: int, name: str, username: str) -> Member:
    ((member_id,),) = db.execute(
        """INSERT INTO members (guild_id, user_id, name, username) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username
           RETURNING id""",
        (guild_id, user_id, name, username),
    )
    return Member(member_id, user_id, name, username)


def settings(db: Connection, guild_id: int) -> str | None:
    row = db.execute("SELECT settings FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else None


def languages(db: Connection, guild_id: int | None) -> dict[int, str]:
    """Of that server, or of all, where one has been chosen."""
    sql = """SELECT guild_id, json_extract(settings, '$.language') AS language FROM servers
             WHERE json_valid(settings) AND language NOT NULL"""
    rows = db.execute(f"{sql} AND guild_id = ?", (guild_id,)) if guild_id else db.execute(sql)
    return dict(rows.fetchall())


def save_settings(db: Connection, guild_id: int, settings: str) -> None:
    db.execute(
        """INSERT INTO servers (guild_id, settings) VALUES (?, ?)
           ON CONFLICT DO UPDATE SET settings = excluded.settings""",
        (guild_id, settings),
    )


def protections_since(db: Connection, member_id: int, since: float) -> int:
    sql = "SELECT count(*) FROM protections WHERE member_id = ? AND at > ?"
    return int(db.execute(sql, (member_id, since)).fetchone()[0])


def add_protection(db: Connection, member_id: int, at: float) -> None:
    db.execute("INSERT INTO protections VALUES (?, ?)", (member_id, at))
