"""Rules out readings of a day and a time that the grammar would accept, but that may be wrong."""

import re
from datetime import date, timedelta

from bot.message import Refusal
from bot.typed.length import HOUR
from bot.typed.rewrites import TIMES, rewritten
from bot.typed.when import dates, gazetteer, parse_when, places
from bot.typed.when.clock import read_clock
from bot.typed.when.gazetteer import NameKind
from bot.typed.when.grammar import DAYS, Parts
from bot.typed.when.repeat import DAY
from bot.typed.when.zones import METROPOLIS, WELL_KNOWN
from bot.typed.words import ENGLISH, MONTH, WEEKDAY, fold

LONGEST_EVENING = timedelta(hours=6)
LONGEST_NIGHT = timedelta(hours=9)
"""Of a range that passes midnight. Any longer, and a slip in the date is likelier."""

# Where one reading of a text matches the first, no reading that matches the second is taken.
_RIVALS = (
    # `segunda quarta` is Monday and Wednesday, as well as the second Wednesday.
    (rf"{WEEKDAY} {WEEKDAY}", rf"\b(?:second|third|fourth) {WEEKDAY}(?!.*(?:month|{MONTH}))"),
    # Nor is `quarta` the 4th, in `sexta quarta` or `quarta de agosto`.
    (
        rf"{WEEKDAY},? (?:from )?(?:{WEEKDAY}|{MONTH}(?! \d\d?\b))",
        rf"\b(?:second|third|fourth)\b(?! {WEEKDAY})",
    ),
    # `Freitag Morgen` is a morning, though `morgen` alone is tomorrow.
    (rf"(?:{WEEKDAY}|tomorrow) morning", rf"(?:{WEEKDAY}|tomorrow) tomorrow"),
    # `daqui a 2 dias 20 horas` ends with a time of day or with a length.
    ("", r"^in \d+ (?:day|week) \d+ hours$"),
)
_BARE = r"(?<![\d:.h/])(?<!from )(?<!at )\b\d\d?"
_DAY_AT, _HOUR_TO = (re.compile(rf"{_BARE} {it} (?:\d|midnight)") for it in ("at", "to"))


def undoubted(readings: list[str], today: date | None) -> list[str]:
    """Those that may be taken, of all the ways to put one text into English word for word."""
    doubts = [doubt for rival, doubt in _RIVALS if any(re.search(rival, it) for it in readings)]
    readings = [it for it in readings if not any(re.search(doubt, it) for doubt in doubts)]
    if not any(map(_DAY_AT.search, readings)):
        return readings
    # `20 às 23h` is the 20th at 23:00, as well as from 20:00 to 23:00.
    hours = today and any(_only_hours(it, today) for it in readings if _HOUR_TO.search(it))
    return [it for it in readings if not (_DAY_AT if hours else _HOUR_TO).search(it)]


def _only_hours(reading: str, today: date) -> bool:
    """Whether this is an evening's range, whose first number cannot be the date of its day."""
    try:
        when = parse_when(rewritten(reading, TIMES))
        if not (when.parts.keys() & DAYS and when.end and when.length and when.clock):
            return False
        number = int(when.parts["hour"])
        # Nobody starts a range on one clock and ends it on the other, as 5 to 21 would.
        if number % 24 != when.clock.seconds // HOUR and int(when.end.get("hour", 0)) > 12:
            return False
        span = timedelta(seconds=when.length.seconds or 0)
        if span > (LONGEST_NIGHT if when.clock + span > DAY else LONGEST_EVENING):
            return False
        if when.repeat or when.parts.keys() & {"day", "numbers"}:
            return True
        named = when.parts if when.dated else {"day": str(number)}
        # The member's own date may be a day either side of ours.
        days = (
            it[0] for off in (-1, 0, 1) for it in dates.readings(named, today + off * DAY) if it
        )
        return not any(it.day == number and when.weekday in (None, it.weekday()) for it in days)
    except Refusal:
        return False


def refuse_twelve_in_the_morning(parts: Parts) -> None:
    """Asks about `las doce de la mañana`, which in Spain is noon."""
    if (parts.get("hour"), parts.get("part")) == ("12", "morning") and "short" not in parts:
        # Without the part of the day, the clock itself asks.
        read_clock(parts | {"part": ""}, {})


def surely_a_zone(name: str, reading: str, typed: str) -> bool:
    """Whether words that name a place were meant as one.

    Nearly every short word is a place somewhere: `mesa`, `casa`, `Essen`, `às`. So only countries
    and the biggest cities stand alone, and a smaller city needs a word for "time" beside it.
    """
    key = fold(name)
    if name in ("utc", "gmt") or name.endswith(" time") or ("/" in name and name in typed.lower()):
        return True
    marked = f"zone {name}" in reading or f"{name} zone" in reading
    if "/" in name:
        return marked or places.summary().zones[places.identifiers().get(key, "")] >= METROPOLIS
    if key in places.clock_names(ENGLISH) and re.search(
        rf"\b{re.escape(name.upper())}\b|(?i:[ap]m ?{re.escape(name)}\b)", typed
    ):
        return True
    if key in places.country_codes(ENGLISH):
        return marked or sum(it.thousands for it in places.regions(key, ENGLISH)) >= METROPOLIS
    towns = gazetteer.named(key, NameKind.TOWN)
    if len(key) > 4 and (marked or name.title() in typed):  # `perto` is somebody's Perth
        towns += gazetteer.named(key, NameKind.ALIAS)
    return any(it.thousands >= (WELL_KNOWN if marked else METROPOLIS) for it in towns)
