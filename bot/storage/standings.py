"""Stores each player's score at each night of a league, and their sums over the league."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.storage import leagues, totals
from bot.storage.connection import Connection
from bot.storage.erasures import mark
from bot.storage.leagues import League
from bot.storage.members import Member


class Score(NamedTuple):
    member_id: int
    place: int
    score: int
    """Hundredths of a point or of a chip."""


Ranked = tuple[int, int, int | None, int, int]
"""A member's id, their score, what it was before the latest night if any, wins and nights."""

_BEST = """(SELECT coalesce(sum(score), 0) FROM (
                SELECT score FROM scores
                WHERE league_id = :league AND member_id = standings.member_id AND turn != {without}
                ORDER BY score DESC LIMIT :best))"""


def ranked(db: Connection, league_id: int, latest_turn: int) -> list[Ranked]:
    """The best first. Winnings that were given away come off."""
    before = "iif(last_turn = :turn, before_last, score)"
    return db.execute(
        f"""SELECT member_id, {totals.kept_sql("score")} + adjusted AS kept,
                   iif(nights = 1 AND last_turn = :turn, NULL,
                       {totals.kept_sql(before)} + adjusted),
                   wins, nights
            FROM standings
            WHERE league_id = :league AND (nights OR adjusted) AND NOT (removed OR returned)
            ORDER BY kept DESC, wins DESC, nights, member_id""",
        {"league": league_id, "turn": latest_turn},
    ).fetchall()


def players(db: Connection, member_ids: Iterable[int]) -> dict[int, Member]:
    sql = """SELECT id, user_id, name, username FROM members
             WHERE id IN (SELECT value FROM json_each(?))"""
    return {row[0]: Member(*row) for row in db.execute(sql, (json.dumps(list(member_ids)),))}


def scores_of(db: Connection, league_id: int, member_id: int) -> dict[int, int]:
    """By turn."""
    sql = "SELECT turn, score FROM scores WHERE league_id = ? AND member_id = ?"
    return dict(db.execute(sql, (league_id, member_id)))


def finishes_of(db: Connection, league_id: int, member_id: int) -> dict[int, int]:
    """Places, by turn."""
    sql = "SELECT turn, place FROM scores WHERE league_id = ? AND member_id = ?"
    return dict(db.execute(sql, (league_id, member_id)))


def leagues_of(db: Connection, guild_id: int, user_id: int) -> set[int]:
    """Those in which a user has any result."""
    rows = db.execute(
        """SELECT league_id FROM members JOIN leagues USING (guild_id)
           JOIN standings ON league_id = leagues.id AND member_id = members.id
           WHERE guild_id = ? AND user_id = ? AND (standings.nights OR adjusted OR removed)""",
        (guild_id, user_id),
    )
    return {league_id for (league_id,) in rows}


def add_scores(db: Connection, league: League, turn: int, scores: list[Score]) -> None:
    rows = [(league.id, it.member_id, it.score, turn, it.place) for it in scores]
    db.executemany("INSERT INTO scores VALUES (?, ?, ?, ?, ?)", rows)
    db.execute(
        """INSERT INTO standings (league_id, member_id, nights, wins, last_turn)
           SELECT league_id, member_id, 1, place = 1, turn FROM scores WHERE turn = ?
           ON CONFLICT DO UPDATE SET nights = nights + 1, wins = wins + excluded.wins,
                                     last_turn = max(last_turn, excluded.last_turn)""",
        (turn,),
    )
    add_up(db, league, [it.member_id for it in scores])


def drop_scores(db: Connection, league: League, turn: int) -> None:
    sql = "DELETE FROM scores WHERE turn = ? RETURNING member_id, place"
    dropped = dict(db.execute(sql, (turn,)).fetchall())
    db.executemany(
        """UPDATE standings SET nights = nights - 1, wins = wins - (:place = 1),
               last_turn = iif(last_turn != :turn, last_turn, (
                   SELECT coalesce(max(turn), 0) FROM scores
                   WHERE league_id = :league AND member_id = :member))
           WHERE league_id = :league AND member_id = :member""",
        [
            {"league": league.id, "member": member_id, "place": place, "turn": turn}
            for member_id, place in dropped.items()
        ],
    )
    add_up(db, league, list(dropped))


def add_up(db: Connection, league: League, member_ids: list[int] | None = None) -> None:
    """Sum these members' best nights afresh, or everybody's."""
    members = None if member_ids is None else json.dumps(member_ids)
    db.execute(
        f"""UPDATE standings SET score = {_BEST.format(without=0)},
                                 before_last = {_BEST.format(without="standings.last_turn")}
            WHERE league_id = :league
                AND (:members IS NULL OR member_id IN (SELECT value FROM json_each(:members)))""",
        {"league": league.id, "members": members, "best": league.best or -1},
    )


def add_corrections(db: Connection, league_id: int, member_id: int) -> None:
    """Sum afresh those of a member's that stand."""
    db.execute(
        """INSERT INTO standings (league_id, member_id, adjusted, removed)
           SELECT :league, :member, coalesce(sum(amount), 0),
                  count(*) FILTER (WHERE kind = 'remove')
           FROM corrections WHERE league_id = :league AND member_id = :member AND NOT undone
           ON CONFLICT DO UPDATE SET adjusted = excluded.adjusted, removed = excluded.removed""",
        {"league": league_id, "member": member_id},
    )


def count_gift(db: Connection, guild_id: int, entry: int, *, undone: bool) -> int:
    """Hold a gift against its giver, or stop doing so. Returns its season's id."""
    leagues.stored_season(db, guild_id)
    league_id, member_id, amount = db.execute(
        """SELECT (SELECT max(id) FROM leagues
                   WHERE guild_id = :guild AND season AND after_entry < :entry), member_id, amount
           FROM entries JOIN accounts ON accounts.id = source
           WHERE entries.guild_id = :guild AND number = :entry""",
        {"guild": guild_id, "entry": entry},
    ).fetchone()
    given = -amount if undone else amount
    db.execute(
        """INSERT INTO standings (league_id, member_id, given) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET given = given + excluded.given""",
        (league_id, member_id, given),
    )
    totals.add(db, member_id, totals.Totals(given=given))
    return int(league_id)


def note_erased(db: Connection, guild_id: int, user_id: int, league_ids: Iterable[int]) -> None:
    """So that nobody sheds their results in a league that is still open."""
    db.executemany(
        """INSERT OR IGNORE INTO erased_players
           SELECT ?, id, guild_id FROM leagues WHERE id = ? AND open""",
        [(mark(guild_id, user_id), league_id) for league_id in league_ids],
    )


def note_returned(db: Connection, guild_id: int, user_id: int, member_id: int) -> None:
    db.execute(
        """INSERT INTO standings (league_id, member_id, returned)
           SELECT league_id, ?, 1 FROM erased_players WHERE mark = ?""",
        (member_id, mark(guild_id, user_id)),
    )


def keep_out(db: Connection, league: League, marks: list[str]) -> None:
    """Leave those who were erased from another league out of this one too, back or not."""
    if not marks:
        return
    rows = [(it, league.id, league.guild_id) for it in marks]
    db.executemany("INSERT OR IGNORE INTO erased_players VALUES (?, ?, ?)", rows)
    back = db.execute(
        """SELECT DISTINCT member_id, user_id FROM leagues
           JOIN standings ON league_id = leagues.id JOIN members ON members.id = member_id
           WHERE leagues.guild_id = ? AND returned""",
        (league.guild_id,),
    )
    db.executemany(
        """INSERT INTO standings (league_id, member_id, returned) VALUES (?, ?, 1)
           ON CONFLICT DO UPDATE SET returned = 1""",
        [(league.id, it) for it, user_id in back if mark(league.guild_id, user_id) in marks],
    )
