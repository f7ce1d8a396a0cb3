"""Who is ahead. Only play counts: never a grant, a gift or a refill."""

from bot.storage import standings
from bot.storage.connection import Connection
from bot.storage.standings import Standing

__all__ = ["Standing", "season"]


def season(db: Connection, guild_id: int) -> list[Standing]:
    """This season's scheduled nights, best first. A sitting counts once it is cashed out."""
    return standings.of_season(db, guild_id, standings.current_season(db, guild_id))
