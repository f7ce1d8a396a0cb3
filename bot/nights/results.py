"""A night's results, worked out from history."""

from dataclasses import dataclass

from bot.history.results import Results, tally
from bot.storage import nights, standings
from bot.storage.connection import Connection
from bot.storage.nights import Highlight, NightRow
from bot.storage.standings import Standing
from engine.refusal import Refusal

LEADERS = 5


@dataclass(frozen=True)
class NightResults:
    night: NightRow
    results: Results
    biggest_pot: Highlight | None
    best_hand: Highlight | None
    leaders: list[Standing]
    """Of the season, as the sheet is drawn up."""


def sheet_of(db: Connection, night: NightRow) -> NightResults:
    # Tournament chips are not what anybody won, so they make no chart.
    nets = [] if night.tournament else nights.nets(db, night.id)
    return NightResults(
        night,
        tally(nights.sittings(db, night.id), nets),
        nights.biggest_pot(db, night.id),
        nights.best_hand(db, night.id),
        standings.current(db, night.guild_id)[:LEADERS],
    )


def title(night: NightRow) -> str:
    return f"{night.name}, {night.day}"


def matching(db: Connection, guild_id: int, text: str) -> list[NightRow]:
    """The nights whose name and day hold every word: an exact name first, then the latest."""
    words = text.casefold().replace(",", " ").split()
    played = nights.of_server(db, guild_id)
    found = [it for it in played if all(word in title(it).casefold() for word in words)]
    exact = " ".join(text.casefold().split())
    return sorted(found, key=lambda it: exact not in (it.name.casefold(), title(it).casefold()))


def look_up(db: Connection, guild_id: int, text: str | None) -> NightResults:
    if found := matching(db, guild_id, text or ""):
        return sheet_of(db, found[0])
    if text:
        raise Refusal("No night of that name has been played here. Pick one from the list.")
    raise Refusal("No night has been played here yet. `/session list` shows what is planned.")
