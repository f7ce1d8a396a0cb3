"""Previews the close of a season, and closes it once the admin confirms."""

from dataclasses import replace
from typing import NamedTuple

from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.leagues.standings import Standings, page_of
from bot.message import Refusal
from bot.nights import fixtures
from bot.nights.night import Night
from bot.storage import leagues


class Preview(NamedTuple):
    standings: Standings
    night_running: bool
    """If so, that night will count in the next season."""


@allow(Who.ADMINS)
def preview(tx: Transaction, actor: Actor) -> Preview:
    season = leagues.season(tx.db, actor.guild_id)
    nights = tx.in_server(Night, actor.guild_id)
    running = any(it.running and it.plan.ranked and not it.plan.fixture for it in nights)
    if not season.played:
        raise Refusal("season.first_night" if running else "season.empty", season=season.season)
    return Preview(page_of(tx.db, season), running)


@allow(Who.ADMINS)
def close(tx: Transaction, actor: Actor, number: int, nights: int) -> Standings:
    """Close the season that was previewed, if it still holds just those nights."""
    season = leagues.season(tx.db, actor.guild_id)
    if season.season != number:
        raise Refusal("season.closed", season=number)
    if season.played != nights or not nights:
        raise Refusal("season.changed")
    leagues.start_season(tx.db, actor.guild_id, number + 1)
    fixtures.wake(tx, season)
    return page_of(tx.db, replace(season, open=False))
