"""Scores a night, and counts it in its league."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import floor, sqrt
from statistics import fmean

from bot.storage import leagues, nights, standings
from bot.storage.connection import Connection
from bot.storage.leagues import League, Scoring
from bot.storage.nights import NightRow
from bot.storage.standings import Score
from engine.chips import CHIP

POINT = CHIP
"""Points are kept in hundredths too, so that one kind of score serves both scorings."""


def points(players: int, place: int, tied: int = 1) -> int:
    """Ten times the root of players over place. A tie shares the mean, and a half rounds up."""
    return floor(fmean(10 * sqrt(players / it) for it in range(place, place + tied)) + 0.5)


def places_of(results: Iterable[int]) -> dict[int, int]:
    """The place that each result takes, where more is better and equals share the better place."""
    ordered = sorted(results)
    return {result: len(ordered) - at for at, result in enumerate(ordered)}


def count_night(db: Connection, league: League, night: NightRow, *, final: bool = False) -> None:
    """The last night ends the league. A cancelled tournament has no places to give points for."""
    if night.tournament and not night.winner_id and (final or league.scoring == Scoring.POINTS):
        return
    turn = leagues.add_night(db, league, night.id, final=final)
    if final:
        return
    standings.add_scores(db, league, turn, scores(db, league, night.id, night.winner_id))
    if league.nights and league.played + 1 >= league.nights:
        leagues.save(db, replace(league, open=False))


def scores(db: Connection, league: League, night_id: int, winner_id: int | None) -> list[Score]:
    """A tournament that somebody won goes by its places, and any other night by net."""
    nets, by_points = nights.net_by_member(db, night_id), league.scoring == Scoring.POINTS
    if by_points and not winner_id:
        dealt, length = nights.deals_by_member(db, night_id)
        nets = {member: net for member, net in nets.items() if 3 * dealt.get(member, 0) >= length}
    by_net, finished = places_of(nets.values()), nights.places(db, night_id) if winner_id else {}
    places = {member: finished.get(member, by_net[net]) for member, net in nets.items()}
    tied = Counter(places.values())
    worth = {place: POINT * points(len(places), place, count) for place, count in tied.items()}
    return [
        Score(member, place, worth[place] if by_points else nets[member])
        for member, place in places.items()
    ]
