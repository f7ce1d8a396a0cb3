"""Seasons: the nights that count in each, and every member's sums over them."""

from dataclasses import dataclass

from bot.storage import totals
from bot.storage.connection import Connection
from bot.storage.members import Member
from engine.chips import Chips


@dataclass(frozen=True)
class Standing:
    member: Member
    net: Chips
    """Less any winnings that were given away."""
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
    db.execute(
        """INSERT INTO season_starts
           SELECT :guild, :season, coalesce(max(number), 0) FROM entries WHERE guild_id = :guild""",
        {"guild": guild_id, "season": season},
    )


def current(db: Connection, guild_id: int) -> list[Standing]:
    return of_season(db, guild_id, current_season(db, guild_id))


def of_season(db: Connection, guild_id: int, season: int) -> list[Standing]:
    """The best first."""
    rows = db.execute(
        f"""SELECT id, user_id, name, username, {totals.kept_sql("net")} AS kept, nights
            FROM standings JOIN members ON id = member_id
            WHERE standings.guild_id = ? AND season = ? AND nights AND season >= first_season
            ORDER BY kept DESC, nights, id""",
        (guild_id, season),
    )
    return [Standing(Member(*row[:4]), *row[4:]) for row in rows]


def nights_in(db: Connection, guild_id: int, season: int) -> int:
    sql = "SELECT count(*) FROM season_nights WHERE guild_id = ? AND season = ?"
    return int(db.execute(sql, (guild_id, season)).fetchone()[0])


def has_played(db: Connection, guild_id: int, member_id: int) -> bool:
    """Whether a member has results in this season, or at a night that is not over."""
    row = db.execute(
        """SELECT 1 FROM sittings LEFT JOIN season_nights USING (night_id)
           WHERE member_id = ? AND night_id IS NOT NULL AND (season IS NULL OR season = ?)""",
        (member_id, current_season(db, guild_id)),
    ).fetchone()
    return row is not None


def count_night(db: Connection, guild_id: int, night_id: int) -> None:
    """Add a night that is over to the current season."""
    values = {"night": night_id, "guild": guild_id, "season": current_season(db, guild_id)}
    db.execute("INSERT INTO season_nights VALUES (:night, :guild, :season)", values)
    db.execute(
        """INSERT INTO standings (guild_id, season, member_id, net, nights)
           SELECT :guild, :season, member_id, sum(net), 1 FROM sittings
           WHERE night_id = :night AND net IS NOT NULL GROUP BY member_id
           ON CONFLICT DO UPDATE SET net = net + excluded.net, nights = nights + 1""",
        values,
    )


def count_gift(db: Connection, guild_id: int, entry: int, *, undone: bool = False) -> None:
    """Hold a gift against its giver, in its season and for all time, or stop doing so."""
    member_id, amount, season = db.execute(
        """SELECT member_id, amount, (SELECT coalesce(max(season), 1) FROM season_starts
                                      WHERE guild_id = :guild AND after_entry < :entry)
           FROM entries JOIN accounts ON accounts.id = source
           WHERE entries.guild_id = :guild AND number = :entry""",
        {"guild": guild_id, "entry": entry},
    ).fetchone()
    given = -amount if undone else amount
    db.execute(
        """INSERT INTO standings (guild_id, season, member_id, net, nights, given)
           VALUES (?, ?, ?, 0, 0, ?) ON CONFLICT DO UPDATE SET given = given + excluded.given""",
        (guild_id, season, member_id, given),
    )
    totals.add(db, member_id, totals.Totals(given=given))
