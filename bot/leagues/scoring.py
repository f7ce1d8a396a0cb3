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
    """Add a night to its league, and score it. The last one ends the league."""
    turn = leagues.add_night(db, league, night.id, final=final)
    if final:
        return
    standings.add_scores(db, league, turn, scores(db, league, night))
    if league.nights and league.played + 1 >= league.nights:
        leagues.save(db, replace(league, open=False))


def scores(db: Connection, league: League, night: NightRow) -> list[Score]:
    """Score a tournament by its places, and a cash night by net.

    Points go only to those with a place, or who were dealt in for a third of a cash night.
    """
    nets, by_points = nights.net_by_member(db, night.id), league.scoring == Scoring.POINTS
    finished = nights.places(db, night.id) if night.winner_id or by_points else {}
    if by_points and night.tournament:
        nets = {member: nets[member] for member in finished}
    elif by_points:
        dealt, most = nights.deals_by_member(db, night.id)
        length = night.length or most
        nets = {member: net for member, net in nets.items() if 3 * dealt.get(member, 0) >= length}
    by_net = places_of(nets.values())
    places = {member: finished.get(member, by_net[net]) for member, net in nets.items()}
    tied = Counter(places.values())
    worth = {place: POINT * points(len(places), place, count) for place, count in tied.items()}
    return [
        Score(member, place, worth[place] if by_points else nets[member])
        for member, place in places.items()
    ]
