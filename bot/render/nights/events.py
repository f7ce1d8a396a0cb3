"""Writes the description of a night's scheduled event in Discord."""

from bot.nights.night import Night
from bot.render.language import _
from bot.render.nights import fixtures
from bot.render.nights.schedule import plan_terms
from bot.render.screen import lines


def event_description(night: Night) -> str:
    how = _("Press Going in {channel:channel} to have a seat held.", channel=night.channel_id)
    return lines(fixtures.week(night.plan), plan_terms(night.plan), how, event_mark(night))


def event_mark(night: Night) -> str:
    """The last line, by which an event is found if its id was never stored."""
    return _("Five-Card Stud for play money, no. {number:id}", number=night.id)
