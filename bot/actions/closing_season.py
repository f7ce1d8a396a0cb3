"""Closing a season: first a preview, and then the close that the admin confirms."""

from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.message import Refusal
from bot.core.server import require_manager
from bot.core.transaction import Transaction
from bot.leagues import seasons
from bot.leagues.seasons import Season
from bot.nights.night import Night
from bot.storage import standings


class Preview(NamedTuple):
    season: Season
    night_running: bool
    """If so, that night will count in the next season."""


def preview(tx: Transaction, actor: Actor) -> Preview:
    require_manager(actor)
    season = seasons.current(tx.db, actor.guild_id)
    running = any(night.running for night in tx.in_server(Night, actor.guild_id))
    if not season.nights:
        raise Refusal("season.first_night" if running else "season.empty", season=season.number)
    return Preview(season, running)


def close(tx: Transaction, actor: Actor, number: int, nights: int) -> Season:
    """Close the season that was previewed, if it still holds just those nights."""
    require_manager(actor)
    season = seasons.current(tx.db, actor.guild_id)
    if season.number != number:
        raise Refusal("season.closed", season=number)
    if season.nights != nights or not nights:
        raise Refusal("season.changed")
    standings.start_season(tx.db, actor.guild_id, number + 1)
    return season
