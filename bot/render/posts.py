"""From any record to the messages that it calls for."""

from bot.club.record import Record
from bot.club.scene import scene_of
from bot.club.table import Table
from bot.club.tournament import Tournament
from bot.render.screen import Post
from bot.render.table import table_posts
from bot.render.tournament import tournament_posts


def posts_of(record: Record, *, pictures: bool) -> list[Post]:
    """The record's main message comes first."""
    if isinstance(record, Table):
        return table_posts(scene_of(record), pictures=pictures)
    assert isinstance(record, Tournament)
    return tournament_posts(record)
