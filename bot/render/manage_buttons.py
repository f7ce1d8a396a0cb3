"""The buttons that open a host's private screens: `Manage…` and `Run it again`."""

from bot.render.language import _
from bot.render.screen import Button, button
from bot.storage.leagues import League


def manage_button(record_id: int) -> Button:
    """For a table, a tournament or a night."""
    return button(_("Manage…"), "manage", record_id)


def back_button(record_id: int) -> Button:
    """Turns a private screen back into the controls of a game or a series."""
    return button(_("Back"), "manage-here", record_id)


def league_button(league_id: int) -> Button:
    return button(_("Manage…"), "manage-league", league_id)


def again_button(league: League) -> Button | None:
    """For a league that is over. A season is followed by the next without being asked."""
    over = not (league.open or league.season)
    return button(_("Run it again"), "league-again", league.id) if over else None


def night_again_button(night_id: int) -> Button:
    return button(_("Run it again"), "night-again", night_id)
