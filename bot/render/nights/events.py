"""Writes the description of a night's scheduled event in Discord."""

from bot.core.terms import Format
from bot.nights.night import Night
from bot.render.language import _
from bot.render.nights import fixtures
from bot.render.nights.schedule import plan_terms
from bot.render.screen import lines


def event_description(night: Night) -> str:
    if night.terms.format == Format.TOURNAMENT:
        how = _("Press Enter in {channel:channel} to play.", channel=night.channel_id)
    else:
        how = _("Press Going in {channel:channel} to have a seat held.", channel=night.channel_id)
    return lines(fixtures.week(night.plan), plan_terms(night.plan), how, event_mark(night))


def event_mark(night: Night) -> str:
    """The last line, by which an event is found if its id was never stored."""
    return _("Five-Card Stud for play money, no. {number:id}", number=night.id)
