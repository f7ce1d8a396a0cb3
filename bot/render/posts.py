"""Lists the messages that any record calls for."""

from bot.core.record import Record
from bot.leagues.challenge_board import ChallengeBoard
from bot.leagues.scoreboard import Scoreboard
from bot.nights.night import Night
from bot.nights.session import Session
from bot.render.alerts import alert_post
from bot.render.leagues.standings import scoreboard_posts
from bot.render.nights.night import night_posts
from bot.render.nights.schedule import session_posts
from bot.render.screen import Post
from bot.render.solo.challenge import board_posts
from bot.render.tables.table import table_posts
from bot.render.tournaments.tournament import tournament_posts
from bot.tables.table import Table
from bot.tables.view import view_of
from bot.tournaments.tournament import Tournament


def posts_of(record: Record, *, pictures: bool) -> list[Post]:
    """The record's main message comes first."""
    return [*_own_posts(record, pictures=pictures), *map(alert_post, record.alerts)]


def _own_posts(record: Record, *, pictures: bool) -> list[Post]:
    if isinstance(record, Table):
        return table_posts(view_of(record), pictures=pictures)
    if isinstance(record, Session):
        return session_posts(record)
    if isinstance(record, Scoreboard):
        return scoreboard_posts(record, pictures=pictures)
    if isinstance(record, ChallengeBoard):
        return board_posts(record)
    if isinstance(record, Night):
        return night_posts(record, pictures=pictures)
    return tournament_posts(record) if isinstance(record, Tournament) else []
