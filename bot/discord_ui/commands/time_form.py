"""The fields that ask for a night's day and hour, and what they mean together."""

from contextlib import suppress
from datetime import date, datetime

from bot.discord_ui.commands.context import Context
from bot.message import Refusal
from bot.render.language import _, day
from bot.render.screen import MAX_CHOICES, Field, Picker
from bot.typed.when import When, parse_when
from bot.typed.when.repeat import DAY
from bot.typed.words import WEEKDAYS


def date_picker(today: date, picked: str, label: str) -> Picker:
    """The next few weeks: a later day can be typed with the hour. Optional if none is picked."""
    days = [today + ahead * DAY for ahead in range(MAX_CHOICES)]
    with suppress(ValueError):
        if (chosen := date.fromisoformat(picked)) not in days:
            days = sorted([*days[:-1], chosen])
    choices = tuple((str(it), day(it, "MMMMEEEEd")) for it in days)
    return Picker("day", label, choices=choices, picked=(picked,), least=int(bool(picked)))


def weekday_picker(picked: str) -> Picker:
    names = (day(date.fromisocalendar(2001, 1, it), "EEEE") for it in range(1, 8))
    choices = tuple(zip(WEEKDAYS, names, strict=True))
    return Picker("day", _("Move it to another day"), choices=choices, picked=(picked,), least=0)


def hour_field(value: str) -> Field:
    return Field("hour", _("Time"), value, _("8pm or 20:00"), required=True)


def filled_in(start: datetime) -> dict[str, str]:
    return {"day": str(start.date()), "hour": f"{start:%H:%M}"}


def read_when(ctx: Context) -> tuple[str, When]:
    """In English, and as it is understood. A day that is typed with the hour beats the picker's."""
    picked, hour = ctx.fields.get("day", ""), ctx.fields.get("hour", "")
    typed = f"at {hour}" if hour.isdecimal() else ctx.in_english.when(hour)
    with suppress(Refusal):
        if (when := parse_when(typed)).dated or when.weekday is not None:
            return typed, when
    typed = f"{picked} {typed}".strip()
    return typed, parse_when(typed)
