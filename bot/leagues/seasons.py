"""Seasons: a server's scheduled nights, ranked by chips won.

A night counts whole, in the season in which it ends.
"""

from typing import NamedTuple

from bot.storage import standings
from bot.storage.connection import Connection
from bot.storage.standings import Standing


class Season(NamedTuple):
    number: int
    nights: int
    standings: list[Standing]
    """The best first."""

    @property
    def winners(self) -> list[Standing]:
        return [it for it in self.standings if it.net == self.standings[0].net]


def current(db: Connection, guild_id: int) -> Season:
    number = standings.current_season(db, guild_id)
    nights = standings.nights_in(db, guild_id, number)
    return Season(number, nights, standings.of_season(db, guild_id, number))
