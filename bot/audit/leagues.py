"""Works out each league's scores and standings afresh, from its nights, corrections and gifts."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from bot.audit.entries import AuditedGift
from bot.audit.report import Report
from bot.audit.rows import is_version_5, select
from bot.storage.connection import Connection

_SUMS = ("score", "nights", "wins", "last_turn", "before_last", "adjusted", "removed", "given")

# Points need a place in a tournament, or a third of a cash night's length. An older night has no
# stored length, and is as long as its busiest table's deals, or its busiest player's.
_SCORES = """
WITH dealt AS (
    SELECT member_id, count(*) AS deals FROM deals JOIN hands ON deal_id = id
    WHERE night_id = :id GROUP BY member_id
), qualified AS (
    SELECT member_id FROM places WHERE night_id = :id
    UNION SELECT member_id FROM dealt WHERE NOT :tournament AND 3 * deals >= coalesce(:length, (
        SELECT max(deals) FROM (
            SELECT deals FROM dealt
            UNION ALL SELECT count(*) FROM deals WHERE night_id = :id GROUP BY table_id)))
), players AS (
    SELECT member_id, sum(net) AS net FROM sittings
    WHERE night_id = :id AND net IS NOT NULL AND (NOT :points OR member_id IN qualified)
    GROUP BY member_id
)
SELECT member_id, net, coalesce(
    (SELECT place FROM places
     WHERE (:winner_id OR :points) AND night_id = :id AND member_id = players.member_id),
    rank() OVER (ORDER BY net DESC))
FROM players"""


class AuditedLeague(NamedTuple):
    id: int
    season: int | None
    points: bool
    best: int | None
    """How many of a member's nights count. None for all."""
    after_entry: int
    """A season counts the gifts after this one."""

    def __str__(self) -> str:
        return f"season {self.season}" if self.season else f"league {self.id}"


class _Score(NamedTuple):
    score: int
    turn: int
    place: int


def check(db: Connection, report: Report, gifts: list[AuditedGift]) -> None:
    if is_version_5(db):
        _check_version_5(db, report)
        return
    sql = """SELECT id, season, scoring = 'points', best, after_entry FROM leagues
             WHERE guild_id = ? ORDER BY season DESC"""
    for league in select(db, AuditedLeague, sql, report.guild_id):
        scores = _scores(db, league.id, league.points)
        _check_scores(db, report, league, scores)
        due = _sums(db, league.id, scores, league.best)
        if league.season:
            for gift in gifts:
                if gift.entry > league.after_entry:
                    due[gift.giver_id, "given"] += gift.amount
            gifts = [it for it in gifts if it.entry <= league.after_entry]
        _check_standings(db, report, league, due)


def _scores(db: Connection, league_id: int, points: bool) -> dict[int, set[_Score]]:
    scores = defaultdict[int, set[_Score]](set)
    counted = db.execute(
        """SELECT turn, nights.* FROM league_nights AS it
           JOIN nights ON id = night_id WHERE league_id = ? AND NOT final AND NOT EXISTS (
               SELECT 1 FROM corrections
               WHERE league_id = it.league_id AND night_id = it.night_id
                   AND kind = 'void' AND NOT undone)""",
        (league_id,),
    )
    columns = [column[0] for column in counted.description]
    for row in counted.fetchall():
        night: dict[str, Any] = {"length": None, "points": points} | dict(
            zip(columns, row, strict=True)
        )
        rows = db.execute(_SCORES, night).fetchall()
        sharing = Counter(place for _, _, place in rows)
        for member_id, net, place in rows:
            shared = [(len(rows) / (place + it)) ** 0.5 for it in range(sharing[place])]
            worth = 100 * int(10 * sum(shared) / len(shared) + 0.5)
            scores[member_id].add(_Score(worth if points else net, night["turn"], place))
    return scores


def _check_scores(
    db: Connection, report: Report, league: AuditedLeague, due: dict[int, set[_Score]]
) -> None:
    stored = defaultdict[int, set[_Score]](set)
    sql = "SELECT member_id, score, turn, place FROM scores WHERE league_id = ?"
    for member_id, *score in db.execute(sql, (league.id,)):
        stored[member_id].add(_Score(*score))
    for member_id in sorted(due.keys() | stored.keys()):
        if stored.get(member_id) != due.get(member_id):
            report.fault(f"a night's score of player {member_id} in {league} is wrong")


def _check_standings(
    db: Connection, report: Report, league: AuditedLeague, due: Counter[tuple[int, str]]
) -> None:
    stored = Counter[tuple[int, str]]()
    sql = f"SELECT member_id, {', '.join(_SUMS)} FROM standings WHERE league_id = ?"
    for member_id, *sums in db.execute(sql, (league.id,)):
        stored.update({(member_id, name): it for name, it in zip(_SUMS, sums, strict=True)})
    for member_id in sorted({member_id for member_id, _ in due.keys() | stored.keys()}):
        if any(stored[member_id, name] != due[member_id, name] for name in _SUMS):
            report.fault(f"the standing of player {member_id} in {league} is wrong")


def _sums(
    db: Connection, league_id: int, scores: dict[int, set[_Score]], best: int | None
) -> Counter[tuple[int, str]]:
    due = Counter[tuple[int, str]]()
    for member_id, own in scores.items():
        ordered, last = sorted(own, reverse=True), max(it.turn for it in own)
        due[member_id, "score"] = sum(it.score for it in ordered[:best])
        due[member_id, "before_last"] = sum([it.score for it in ordered if it.turn != last][:best])
        due[member_id, "wins"] = sum(it.place == 1 for it in own)
        due[member_id, "nights"], due[member_id, "last_turn"] = len(own), last
    sql = """SELECT member_id, amount, kind = 'remove' FROM corrections
             WHERE league_id = ? AND member_id AND NOT undone"""
    for member_id, amount, removed in db.execute(sql, (league_id,)):
        due.update({(member_id, "adjusted"): amount, (member_id, "removed"): removed})
    return due


def _check_version_5(db: Connection, report: Report) -> None:
    due = db.execute(
        """SELECT season, member_id, sum(net), count(DISTINCT night_id) FROM sittings
           WHERE member_id IN (SELECT id FROM members WHERE guild_id = ?)
               AND night_id IS NOT NULL AND net IS NOT NULL GROUP BY season, member_id""",
        (report.guild_id,),
    ).fetchall()
    sql = """SELECT season, member_id, net, nights FROM standings
             WHERE guild_id = ? AND (net OR nights)"""
    wrong = set(due) ^ set(db.execute(sql, (report.guild_id,)))
    for season, member_id in sorted({(season, who) for season, who, *_ in wrong}, key=str):
        report.fault(f"the standing of player {member_id} in season {season} is wrong")
