"""A league's standings as a message in a channel, which keeps itself current."""

from typing import ClassVar

from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.leagues.standings import Standings, page_of
from bot.storage import leagues
from bot.storage.leagues import League
from bot.stored import key, stored

MAX_SCOREBOARDS = 3
"""Of one league. Another takes the place of the oldest."""
AFTER_LEAGUE_S = 60 * 24 * 3600
"""It stays current this long after its league is over, for the final and for corrections."""


@stored(kw_only=True)
class Scoreboard(Record):
    KIND: ClassVar[str] = "scoreboard"

    standings: Standings = key("standings")
    replaced: bool = key("replaced", default=False)


def post(tx: Transaction, league: League, channel_id: int) -> Scoreboard:
    """A channel has one for each league, so posting again moves it to the bottom."""
    others = _of_league(tx, league.guild_id, league.id)
    kept = [it.id for it in others if it.channel_id != channel_id][1 - MAX_SCOREBOARDS :]
    for it in others:
        if it.id not in kept:
            it.replaced = True
            it.close(tx.now)
    blank = Standings(league, [])
    return tx.add(Scoreboard(guild_id=league.guild_id, channel_id=channel_id, standings=blank))


def refresh(tx: Transaction, guild_id: int, league_id: int | None = None) -> None:
    """Those of one league, or of all."""
    for scoreboard in _of_league(tx, guild_id, league_id):
        tx.wake(scoreboard.id)


def advance(tx: Transaction, scoreboard: Scoreboard) -> None:
    league = leagues.by_id(tx.db, scoreboard.guild_id, scoreboard.standings.league.id)
    assert league
    scoreboard.standings = page_of(tx.db, league, race=True)
    scoreboard.due_at = None if league.open else scoreboard.due_at or tx.now + AFTER_LEAGUE_S
    if scoreboard.unreachable or (scoreboard.due_at and scoreboard.due_at <= tx.now):
        scoreboard.close(tx.now)


def _of_league(tx: Transaction, guild_id: int, league_id: int | None) -> list[Scoreboard]:
    found = tx.in_server(Scoreboard, guild_id)
    return [it for it in found if it.open and league_id in (None, it.standings.league.id)]
