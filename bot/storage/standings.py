"""Seasons, and each member's results at their scheduled nights."""

from dataclasses import dataclass

from bot.storage.connection import Connection
from bot.storage.members import Member
from engine.chips import Chips


@dataclass(frozen=True)
class Standing:
    member: Member
    net: Chips
    nights: int


def current_season(db: Connection, guild_id: int) -> int:
    row = db.execute("SELECT season FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else 1


def start_season(db: Connection, guild_id: int, season: int) -> None:
    db.execute(
        """INSERT INTO servers (guild_id, season) VALUES (?, ?)
           ON CONFLICT DO UPDATE SET season = excluded.season""",
        (guild_id, season),
    )


def of_season(db: Connection, guild_id: int, season: int) -> list[Standing]:
    rows = db.execute(
        """SELECT id, user_id, name, username, net, nights
           FROM standings JOIN members ON id = member_id
           WHERE standings.guild_id = ? AND season = ? ORDER BY net DESC, nights, id""",
        (guild_id, season),
    )
    return [Standing(Member(*row[:4]), *row[4:]) for row in rows]


def recount(db: Connection, guild_id: int, season: int, member_id: int) -> None:
    sql = "DELETE FROM standings WHERE guild_id = ? AND season = ? AND member_id = ?"
    db.execute(sql, (guild_id, season, member_id))
    db.execute(
        """INSERT INTO standings
           SELECT guild_id, season, member_id, sum(net), count(DISTINCT night_id) FROM sittings
           WHERE member_id = ? AND season = ? AND night_id IS NOT NULL GROUP BY member_id""",
        (member_id, season),
    )
