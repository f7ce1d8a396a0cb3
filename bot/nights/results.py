"""Works out a night's results from its deals, and finds past nights."""

from collections import Counter

from bot.core.actor import Actor
from bot.history.results import Results, tally
from bot.leagues.scoring import scores
from bot.leagues.standings import Standing, page_of
from bot.message import Refusal
from bot.storage import deals, leagues, nights
from bot.storage.connection import Connection
from bot.storage.leagues import League, Scoring
from bot.storage.nights import Highlight, NightRow
from bot.stored import key, stored

LEADERS = 5


@stored(frozen=True)
class NightResults:
    night: NightRow = key("night")
    results: Results = key("results")
    biggest_pot: Highlight | None = key("biggest_pot")
    best_hand: Highlight | None = key("best_hand")
    leaders: list[Standing] = key("leaders")
    """Of its league, as it stands now."""
    places: dict[int, int] = key("places", default_factory=dict)
    """A tournament's, by member id."""
    league: League | None = key("league", default=None)
    """The one that it counts in."""
    week: int | None = key("week", default=None)
    """Its number there, or 0 for the final."""
    void: bool = key("void", default=False)
    unscored: bool = key("unscored", default=False)
    """Whether somebody played too little of a cash night to get points."""


def results_of(db: Connection, night: NightRow) -> NightResults:
    # Tournament chips are not what anybody won, so they make no chart.
    nets = deals.Nets() if night.tournament else deals.nets(db, "night_id", night.id)
    league = leagues.of_night(db, night.guild_id, night.id)
    weeks = leagues.weeks(db, league.id) if league else []
    week = next((it for it in weeks if it.night_id == night.id), None)
    ranked = page_of(db, league).rows if league else []
    results = tally(nights.sittings(db, night.id), nets)
    for_points = league and league.scoring == Scoring.POINTS and not night.tournament
    return NightResults(
        night,
        results,
        nights.biggest_pot(db, night.id),
        nights.best_hand(db, night.id),
        [it for at, it in enumerate(ranked) if at < LEADERS or it.place == 1],
        nights.places(db, night.id),
        league,
        week.number if week else None,
        bool(week and week.void),
        bool(league and for_points and len(scores(db, league, night)) < len(results.sittings)),
    )


def titles(played: list[NightRow]) -> dict[str, NightRow]:
    """Each night by its name and day, the latest first. A day's second of one name gets `(2)`."""
    named, seen = [], Counter[str]()
    for night in reversed(played):
        title = f"{night.name}, {night.day}"
        seen[title.casefold()] += 1
        nth = seen[title.casefold()]
        named.append((title if nth == 1 else f"{title} ({nth})", night))
    return dict(reversed(named))


def matching(db: Connection, actor: Actor, text: str) -> dict[str, NightRow]:
    """The nights whose titles hold every word: an exact name first, then the latest."""
    words, known = text.casefold().replace(",", " ").split(), titles(visible(db, actor))
    found = [it for it in known if all(word in it.casefold() for word in words)]
    exact = " ".join(text.casefold().split())
    found.sort(key=lambda it: exact not in (it.casefold(), known[it].name.casefold()))
    return {it: known[it] for it in found}


def look_up(db: Connection, actor: Actor, text: str | None) -> NightResults:
    if found := matching(db, actor, text or ""):
        return results_of(db, next(iter(found.values())))
    raise Refusal("night.unknown" if text else "night.none_played")


def visible(db: Connection, actor: Actor) -> list[NightRow]:
    """A night whose channel is unknown, or gone, is for its players and admins."""
    played = nights.played_by(db, actor.guild_id, actor.user_id)
    return [
        it
        for it in nights.of_server(db, actor.guild_id)
        if it.id in played or actor.may_read(it.channel_id)
    ]
