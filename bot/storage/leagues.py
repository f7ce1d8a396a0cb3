"""Stores leagues and seasons, and the nights that were played in each."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.storage.connection import Connection
from bot.storage.members import Member


class Scoring(StrEnum):
    POINTS = auto()
    CHIPS = auto()


@dataclass(frozen=True)
class League:
    id: int
    guild_id: int
    season: int | None
    """Its number, if it is the league of the nights that name no other."""
    name: str = ""
    scoring: Scoring = Scoring.CHIPS
    nights: int | None = None
    """It ends after so many."""
    best: int | None = None
    """Only so many of each player's nights count."""
    host_id: int | None = None
    channel_id: int | None = None
    zone: str | None = None
    open: bool = True
    played: int = 0
    """Its nights so far. A void one is among them, and a final is not."""


class Week(NamedTuple):
    number: int
    """From 1, or 0 for a final."""
    night_id: int
    turn: int
    """Rises in the order in which nights were counted."""
    name: str
    day: str
    void: bool
    winner_id: int | None


_SELECT = """SELECT id, guild_id, season, name, scoring, nights, best, host_id, channel_id, zone,
                    open, (SELECT count(*) FROM league_nights WHERE league_id = id AND final = 0)
             FROM leagues WHERE guild_id = ?"""


def _select(db: Connection, more: str, *values: object) -> list[League]:
    return [
        replace(League(*row), scoring=Scoring(row[4]), open=bool(row[10]))
        for row in db.execute(f"{_SELECT} {more}", values)
    ]


def by_id(db: Connection, guild_id: int, league_id: int) -> League | None:
    return next(iter(_select(db, "AND id = ?", guild_id, league_id)), None)


def of_server(db: Connection, guild_id: int) -> list[League]:
    """The latest first."""
    found = _select(db, "ORDER BY id DESC", guild_id)
    return found if any(it.season for it in found) else [*found, season(db, guild_id)]


def season(db: Connection, guild_id: int) -> League:
    """The one that is open. The first has no id until something is kept in it."""
    found = _select(db, "AND season ORDER BY season DESC LIMIT 1", guild_id)
    return found[0] if found else League(0, guild_id, season=1)


def stored_season(db: Connection, guild_id: int) -> League:
    """The one that is open, with an id."""
    found = season(db, guild_id)
    return found if found.id else start_season(db, guild_id, 1)


def start_season(db: Connection, guild_id: int, number: int) -> League:
    db.execute("UPDATE leagues SET open = 0 WHERE guild_id = ? AND season", (guild_id,))
    db.execute(
        """INSERT INTO leagues (guild_id, season, after_entry)
           SELECT :guild, :number, iif(:number > 1, coalesce(max(number), 0), 0)
           FROM entries WHERE guild_id = :guild""",
        {"guild": guild_id, "number": number},
    )
    return season(db, guild_id)


def save(db: Connection, league: League) -> int:
    """One with no id is added. Returns its id."""
    ((league_id,),) = db.execute(
        """INSERT INTO leagues
               (id, guild_id, name, scoring, nights, best, host_id, channel_id, zone, open)
           VALUES (nullif(:id, 0), :guild_id, :name, :scoring, :nights, :best, :host_id,
                   :channel_id, :zone, :open)
           ON CONFLICT DO UPDATE SET (name, nights, best, channel_id, zone, open)
               = (:name, :nights, :best, :channel_id, :zone, :open)
           RETURNING id""",
        vars(league),
    )
    return int(league_id)


def hosts(db: Connection, league: League) -> list[Member]:
    """Its creator, and then its co-hosts."""
    rows = db.execute(
        """SELECT id, user_id, name, username FROM members
           WHERE id = :host OR id IN (SELECT member_id FROM league_hosts WHERE league_id = :league)
           ORDER BY id != :host, id""",
        {"host": league.host_id, "league": league.id},
    )
    return [Member(*row) for row in rows]


def add_cohost(db: Connection, league: League, member_id: int) -> None:
    sql = "INSERT OR IGNORE INTO league_hosts VALUES (?, ?, ?)"
    db.execute(sql, (league.id, member_id, league.guild_id))


def drop_cohost(db: Connection, league: League, member_id: int) -> None:
    sql = "DELETE FROM league_hosts WHERE league_id = ? AND member_id = ?"
    db.execute(sql, (league.id, member_id))


def options(db: Connection, league_id: int) -> str | None:
    """The table options of its latest night, as JSON."""
    row = db.execute("SELECT options FROM leagues WHERE id = ?", (league_id,)).fetchone()
    return row[0] if row else None


def save_options(db: Connection, league_id: int, text: str) -> None:
    db.execute("UPDATE leagues SET options = ? WHERE id = ?", (text, league_id))


def add_night(db: Connection, league: League, night_id: int, *, final: bool) -> int:
    """Returns its turn."""
    sql = "INSERT INTO league_nights (night_id, league_id, guild_id, final) VALUES (?, ?, ?, ?)"
    return db.execute(sql, (night_id, league.id, league.guild_id, final)).lastrowid or 0


def of_night(db: Connection, guild_id: int, night_id: int) -> League | None:
    more = "AND id = (SELECT league_id FROM league_nights WHERE night_id = ?)"
    return next(iter(_select(db, more, guild_id, night_id)), None)


def weeks(db: Connection, league_id: int) -> list[Week]:
    """In the order of their starts, and then any final."""
    rows = db.execute(
        """SELECT final, night_id, turn, name, day,
                  night_id IN (SELECT night_id FROM corrections
                               WHERE league_id = :league AND kind = 'void' AND NOT undone),
                  winner_id
           FROM league_nights JOIN nights ON id = night_id
           WHERE league_id = :league ORDER BY final, starts_at, id""",
        {"league": league_id},
    )
    return [Week(0 if row[0] else at, *row[1:]) for at, row in enumerate(rows, start=1)]


def channels(db: Connection, league_id: int) -> list[int]:
    """Where its nights were played."""
    sql = """SELECT DISTINCT channel_id FROM league_nights JOIN nights ON id = night_id
             WHERE league_id = ? AND channel_id"""
    return [channel_id for (channel_id,) in db.execute(sql, (league_id,))]
