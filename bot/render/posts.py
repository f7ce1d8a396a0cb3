"""From any record to the messages that it calls for."""

from bot.club.nights.night import Night
from bot.club.record import Record
from bot.club.tables.scene import scene_of
from bot.club.tables.table import Table
from bot.club.tournaments.tournament import Tournament
from bot.render.night import night_posts
from bot.render.screen import Post
from bot.render.table import table_posts
from bot.render.tournament import tournament_posts


def posts_of(record: Record, *, pictures: bool) -> list[Post]:
    """The record's main message comes first."""
    if isinstance(record, Table):
        return table_posts(scene_of(record), pictures=pictures)
    if isinstance(record, Night):
        return night_posts(record, pictures=pictures)
    return tournament_posts(record) if isinstance(record, Tournament) else []
