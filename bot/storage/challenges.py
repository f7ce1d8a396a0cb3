"""Stores each server's daily challenges, and its members' results."""

from datetime import date
from typing import NamedTuple

from bot.storage.connection import Connection
from bot.storage.members import Member
from bot.storage.standings import Ranked
from engine.chips import Chips


class Challenge(NamedTuple):
    id: int
    guild_id: int
    day: date
    ends_at: float


class ChallengeResult(NamedTuple):
    member: Member
    points: int
    over_par: Chips
    streak: int
    lines: str


_RESULTS = """SELECT id, user_id, name, username, points, over_par, streak, lines
              FROM challenge_results JOIN members ON id = member_id WHERE challenge_id = ?"""


def _select(db: Connection, guild_id: int, more: str, *values: object) -> list[Challenge]:
    sql = f"SELECT id, day, ends_at FROM challenges WHERE guild_id = ? {more}"
    return [
        Challenge(challenge_id, guild_id, date.fromisoformat(day), ends_at)
        for challenge_id, day, ends_at in db.execute(sql, (guild_id, *values))
    ]


def latest(db: Connection, guild_id: int) -> Challenge | None:
    return next(iter(_select(db, guild_id, "ORDER BY day DESC LIMIT 1")), None)


def by_id(db: Connection, guild_id: int, challenge_id: int) -> Challenge | None:
    return next(iter(_select(db, guild_id, "AND id = ?", challenge_id)), None)


def of_server(db: Connection, guild_id: int) -> list[Challenge]:
    return _select(db, guild_id, "ORDER BY day")


def add(db: Connection, guild_id: int, day: date, ends_at: float, hands: str) -> Challenge:
    sql = "INSERT INTO challenges (guild_id, day, ends_at, hands) VALUES (?, ?, ?, ?)"
    challenge_id = db.execute(sql, (guild_id, str(day), ends_at, hands)).lastrowid
    return Challenge(challenge_id or 0, guild_id, day, ends_at)


def hands(db: Connection, challenge_id: int) -> str:
    sql = "SELECT hands FROM challenges WHERE id = ?"
    return str(db.execute(sql, (challenge_id,)).fetchone()[0])


def note_erased(db: Connection, challenge_id: int, mark: str) -> None:
    db.execute("UPDATE challenges SET erased = erased || ? WHERE id = ?", (mark, challenge_id))


def was_erased(db: Connection, challenge_id: int, mark: str) -> bool:
    sql = "SELECT instr(erased, ?) FROM challenges WHERE id = ?"
    return bool(db.execute(sql, (mark, challenge_id)).fetchone()[0])


def add_result(db: Connection, challenge_id: int, result: ChallengeResult) -> None:
    sql = "INSERT INTO challenge_results VALUES (?, ?, ?, ?, ?, ?)"
    db.execute(sql, (challenge_id, result.member.id, *result[1:]))


def result_of(db: Connection, challenge_id: int, member_id: int) -> ChallengeResult | None:
    row = db.execute(f"{_RESULTS} AND member_id = ?", (challenge_id, member_id)).fetchone()
    return ChallengeResult(Member(*row[:4]), *row[4:]) if row else None


def results(db: Connection, challenge_id: int) -> list[ChallengeResult]:
    return [
        ChallengeResult(Member(*row[:4]), *row[4:]) for row in db.execute(_RESULTS, (challenge_id,))
    ]


def streak_on(db: Connection, guild_id: int, member_id: int, day: date) -> int:
    """Count the days in a row that a member had finished by that one, which is among them."""
    sql = """SELECT streak FROM challenges JOIN challenge_results ON challenge_id = id
             WHERE guild_id = ? AND day = ? AND member_id = ?"""
    return next((it for (it,) in db.execute(sql, (guild_id, str(day), member_id))), 0)


def ranked(db: Connection, guild_id: int, first: date, last: date) -> list[Ranked]:
    """Add up the points of these days, as a league does those of its nights. The best first."""
    return db.execute(
        """SELECT member_id, sum(points), sum(points) FILTER (WHERE day < :last), 0, count(*)
           FROM challenges JOIN challenge_results ON challenge_id = id
           WHERE guild_id = :guild AND day BETWEEN :first AND :last
           GROUP BY member_id ORDER BY sum(points) DESC, member_id""",
        {"guild": guild_id, "first": str(first), "last": str(last)},
    ).fetchall()
