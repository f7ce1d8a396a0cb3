"""Ranks a league's players, a page at a time, and traces the leaders' race."""

from heapq import heappush, heappushpop

from bot.leagues.scoring import places_of
from bot.storage import bans, corrections, leagues, members, standings
from bot.storage.connection import Connection
from bot.storage.leagues import League, Week
from bot.storage.members import Member
from bot.storage.standings import Ranked
from bot.stored import key, stored

PER_PAGE = 25
RACERS = 6


@stored(frozen=True)
class Standing:
    member: Member = key("member")
    score: int = key("net")
    """Hundredths of a point or of a chip."""
    nights: int = key("nights")
    wins: int = key("wins", default=0)
    place: int = key("place", default=0)
    """Equal scores share one."""
    moved: int | None = key("moved", default=0)
    """Places gained at the latest night. None for somebody who was new then."""


@stored(frozen=True)
class Standings:
    league: League = key("league")
    rows: list[Standing] = key("rows")
    """Of one page."""
    page: int = key("page", default=0)
    players: int = key("players", default=0)
    reader: Standing | None = key("reader", default=None)
    """Wherever they stand."""
    race: list[list[int]] = key("race", default_factory=list)
    """For each of the first rows, the score after each week."""
    final_winner: Member | None = key("final_winner", default=None)
    corrections: int = key("corrections", default=0)

    @property
    def pages(self) -> int:
        return _pages(self.players)


def page_of(
    db: Connection, league: League, page: int = 0, user_id: int = 0, *, race: bool = False
) -> Standings:
    """The race is traced only for the first page."""
    weeks = leagues.weeks(db, league.id)
    ranking, reader = order_of(db, league, weeks), members.find(db, league.guild_id, user_id)
    page = max(0, min(page, _pages(len(ranking)) - 1))
    rows = ranking.rows(page * PER_PAGE, (page + 1) * PER_PAGE)
    racers = rows[:RACERS] if race and not page else []
    won_by = next((it.winner_id for it in weeks if not it.number and not it.void), None)
    return Standings(
        league,
        rows,
        page,
        len(ranking),
        ranking.row_of(reader.id) if reader else None,
        [_trace(db, league, weeks, it) for it in racers],
        members.by_id(db, league.guild_id, won_by) if won_by else None,
        corrections.count(db, league.id),
    )


def of_season(db: Connection, guild_id: int, user_id: int = 0) -> Standings:
    """The one that is open."""
    return page_of(db, leagues.season(db, guild_id), user_id=user_id)


def everyone(db: Connection, league: League) -> list[Standing]:
    ranking = order_of(db, league, leagues.weeks(db, league.id))
    return ranking.rows(0, len(ranking))


class LeagueOrder:
    """A league's order, without those who are banned. Rows are made only when asked for."""

    def __init__(
        self, db: Connection, guild_id: int, ranked: list[Ranked], *, first_night: bool
    ) -> None:
        self._db, self._first_night = db, first_night
        banned = bans.member_ids(db, guild_id)
        self._ranked = [it for it in ranked if it[0] not in banned]
        self._places = places_of([it[1] for it in self._ranked])
        self._before = places_of([it[2] for it in self._ranked if it[2] is not None])

    def __len__(self) -> int:
        return len(self._ranked)

    def rows(self, start: int, stop: int) -> list[Standing]:
        ranked = self._ranked[start:stop]
        players, rows = standings.players(self._db, [it[0] for it in ranked]), []
        for member_id, score, before, wins, nights in ranked:
            place = self._places[score]
            moved = None if before is None else self._before[before] - place
            member = players[member_id]
            rows.append(
                Standing(member, score, nights, wins, place, 0 if self._first_night else moved)
            )
        return rows

    def row_of(self, member_id: int) -> Standing | None:
        at = next((at for at, it in enumerate(self._ranked) if it[0] == member_id), None)
        return None if at is None else self.rows(at, at + 1)[0]


def order_of(db: Connection, league: League, weeks: list[Week]) -> LeagueOrder:
    turns = [it.turn for it in weeks if it.number and not it.void]
    ranked = standings.ranked(db, league.id, max(turns, default=-1))
    return LeagueOrder(db, league.guild_id, ranked, first_night=len(turns) < 2)


def _pages(players: int) -> int:
    return max(1, -(-players // PER_PAGE))


def _trace(db: Connection, league: League, weeks: list[Week], standing: Standing) -> list[int]:
    """Adjustments and gifts belong to no night, so they show in the last step."""
    scores = standings.scores_of(db, league.id, standing.member.id)
    counted: list[int] = []
    total, totals = 0, []
    for week in weeks[: league.played]:
        score = scores.get(week.turn)
        if score is not None and len(counted) == league.best:
            total += score - heappushpop(counted, score)
        elif score is not None:
            total += score
            heappush(counted, score)
        totals.append(total)
    return [*totals[:-1], standing.score]
