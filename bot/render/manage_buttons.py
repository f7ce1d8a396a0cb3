"""The buttons that open a host's private screens: `Manage…` and `Run it again`."""

from bot.render.language import _
from bot.render.screen import Button, button
from bot.storage.leagues import League


def manage_button(record_id: int) -> Button:
    """For a table, a tournament or a night."""
    return button(_("Manage…"), "manage", record_id)


def controls_button(record_id: int, label: str | None = None) -> Button:
    """For a private screen, which it replaces."""
    return button(label or _("Manage…"), "manage-here", record_id)


def league_button(league_id: int, label: str | None = None) -> Button:
    return button(label or _("Manage…"), "manage-league", league_id)


def again_button(league: League) -> Button | None:
    """For a league that is over. A season is followed by the next without being asked."""
    over = not (league.open or league.season)
    return button(_("Run it again"), "league-again", league.id) if over else None


def night_again_button(night_id: int) -> Button:
    return button(_("Run it again"), "night-again", night_id)
