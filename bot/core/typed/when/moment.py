"""From a phrase to the one moment that it means, and back to words."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.core.typed.length import MAX_TEXT, MINUTE, read_seconds
from bot.core.typed.when.phrase import (
    MONTHS,
    SECOND_TIME,
    TRY,
    WEEKDAYS,
    Phrase,
    position,
    read_phrase,
)
from bot.core.typed.when.zones import zones_meant
from engine.refusal import Refusal

DAY = timedelta(days=1)
FURTHEST = 366 * DAY
JUST_PAST = 31 * DAY
"""A date this recent, given without its year, is a slip and not a plan for next year."""

_DAYS_AHEAD = {"yesterday": -1, "today": 0, "this": 0, "tomorrow": 1, "day after tomorrow": 2}
# A night runs on past midnight, until five the next morning.
_HOURS_OF = {
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(16, 25),
    "night": range(17, 29),
}
_TOO_FAR = "That is more than a year ahead. Pick an earlier day."


def parse_when(text: str, now: datetime, zone: ZoneInfo) -> datetime:
    """The moment meant, within a year from now.

    It keeps the wall time as typed, even one that a clock change skips: a series stays at that
    time, while the timestamp moves forward.
    """
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is too much text for a day and a time. {TRY}")
    text = " ".join(text.lower().split()).rstrip(".!")
    now = now.astimezone(UTC)  # within one zone, Python would add and compare wall times
    if (seconds := _seconds_ahead(text)) is not None:
        moment = now + timedelta(seconds=seconds + MINUTE / 2)
        return moment.replace(second=0, microsecond=0).astimezone(zone)
    phrase = read_phrase(text)
    clock = _clock(phrase)
    days = _days(phrase, now.astimezone(zone), clock)
    fold = int("second_time" in phrase)
    moments = {
        day: (datetime.combine(day, time(), zone) + clock).replace(fold=fold) for day in days
    }
    day = next((day for day in days if moments[day] > now), None)
    if day is None:
        raise Refusal(f"That time has passed in `{zone.key}`. Try `tomorrow 8pm` or `in 2 hours`.")
    if moments[day] - now > FURTHEST:
        raise Refusal(_TOO_FAR)
    if "weekday" in phrase and position(phrase["weekday"], WEEKDAYS) != day.weekday():
        raise Refusal(
            f"{day.day} {day:%B %Y} is a {day:%A}. Give just the weekday or just the date."
        )
    if "zone" in phrase:
        _require_same_zone(phrase["zone"], moments[day], zone)
    return moments[day]


def describe(moment: datetime) -> str:
    """``Friday 5 March 2027, 20:00 (Europe/London)``, which ``parse_when`` reads back."""
    words = f"{moment:%A} {moment.day} {moment:%B %Y, %H:%M} ({moment.tzinfo})"
    return f"{words}, {SECOND_TIME}" if moment.fold else words


def _seconds_ahead(text: str) -> int | None:
    match = re.fullmatch(r"in (.+)|(.+) from now", text)
    seconds = read_seconds(match[1] or match[2]) if match else None
    if seconds == 0 or text in ("now", "right now"):
        raise Refusal("To play now, use `/stud open`. Or try `in 5 minutes`.")
    if seconds and seconds > FURTHEST.total_seconds():
        raise Refusal(_TOO_FAR)
    return seconds


def _require_same_zone(name: str, moment: datetime, zone: ZoneInfo) -> None:
    # In a British summer, "GMT" may or may not mean the clock on the wall.
    meant = ["UTC"] if name == "gmt" else zones_meant(name)
    if name.upper() not in (moment.tzname(), zone.key.upper()) and zone.key not in meant:
        raise Refusal(
            f"That names a time zone, but I am reading it in `{zone.key}`. "
            "Give just the day and time, and put the zone in `timezone`."
        )


def _clock(phrase: Phrase) -> timedelta:
    """The wall time from the start of the day named. Midnight is that day's end."""
    if "named" in phrase:
        hours, minute = [24 if phrase["named"] == "midnight" else 12], 0
    elif "hour" in phrase:
        hours, minute = _hours(phrase), int(phrase.get("minute", 0))
    else:
        raise Refusal(f"That needs a time of day. {TRY}")
    if not hours or minute > 59:
        raise Refusal("No clock shows that time. Write it like `8:30pm` or `20:30`.")
    if part := phrase.get("part"):
        hours = [at for hour in hours for at in (hour, hour + 24) if at in _HOURS_OF[part]]
        if not hours:
            raise Refusal(f"That time is not in the {part}. {TRY}")
    if len(hours) > 1:
        face = f"{int(phrase['hour'])}:{minute:02}".removesuffix(":00")
        raise Refusal(f"That could be morning or evening. Write `{face}am` or `{face}pm`.")
    return timedelta(hours=hours[0], minutes=minute)


def _hours(phrase: Phrase) -> list[int]:
    """Each hour of the 24 that the digits could mean."""
    digits, half = phrase["hour"], phrase.get("half")
    hour = int(digits)
    if half == "a":
        return [hour % 12] if hour <= 12 else []
    if half == "p":
        return [hour % 12 + 12] if 0 < hour < 24 else []
    if not 1 <= hour <= 12:
        return [hour] if hour < 24 or (hour == 24 and not int(phrase.get("minute", 0))) else []
    # 08:00, 12:30, and 10:30 beside a date in full are on the 24-hour clock.
    in_full = "iso" in phrase or {"year", "zone"} <= phrase.keys()
    plainly_24 = len(digits) == 2 and "minute" in phrase and (hour not in (10, 11) or in_full)
    return [hour] if plainly_24 and "part" not in phrase else [hour % 12, hour % 12 + 12]


def _days(phrase: Phrase, now: datetime, clock: timedelta) -> list[date]:
    """The days that could be meant, in order. The first whose time is still ahead is taken."""
    today = now.date()
    if "day" in phrase or "numbers" in phrase:
        return _dates(phrase, today)
    if "count" in phrase:
        count = int(phrase["count"]) if phrase["count"].isdigit() else 1
        return [today + count * (7 if phrase["unit"] == "week" else 1) * DAY]
    if phrase.get("relative") == "tonight":
        return [today - DAY, today]  # in the small hours, last night is still going
    if "relative" in phrase:
        return [today + _DAYS_AHEAD[phrase["relative"]] * DAY]
    if "weekday" in phrase:
        return _weekdays(phrase, today)
    if "next_week" in phrase:
        raise Refusal("That needs a day. Try `friday next week 8pm`.")
    # Said in the evening, "1am" is tomorrow's. An hour that is only just past is a slip.
    long_past = timedelta(hours=now.hour) - clock >= DAY / 2
    return [today + DAY] if long_past else [today - DAY, today]


def _weekdays(phrase: Phrase, today: date) -> list[date]:
    weekday = position(phrase["weekday"], WEEKDAYS)
    coming = today + (weekday - today.weekday()) % 7 * DAY
    next_weeks = today + (weekday - today.weekday() + 7) * DAY
    if "next_week" in phrase:
        return [next_weeks]
    match phrase.get("which"):
        case "this":
            return [coming]
        case "next" if coming == today or today + DAY < coming == next_weeks:
            return [next_weeks]
        case "next":
            raise _either(*((day.month, day.day) for day in (coming, coming + 7 * DAY)))
    return [coming - 7 * DAY, coming, coming + 7 * DAY]


def _dates(phrase: Phrase, today: date) -> list[date]:
    month: int | None = None
    if "numbers" in phrase:
        month, day = sorted(map(int, re.findall(r"\d+", phrase["numbers"])))
        if 0 < month < day <= 12:
            raise _either((month, day), (day, month))
    else:
        day = int(phrase["day"])
        if word := phrase.get("month"):
            month = int(word) if word.isdigit() else position(word, MONTHS) + 1
    if month is None:
        counted = (divmod(today.year * 12 + today.month - 1 + ahead, 12) for ahead in range(3))
        months = [(year, index + 1) for year, index in counted]
    elif "year" in phrase:
        months = [(int(phrase["year"]) + 2000 * (len(phrase["year"]) == 2), month)]
    else:
        months = [(today.year + ahead, month) for ahead in range(-1, 5)]  # reaches a leap year
    dates = []
    for year, number in months:
        if year > today.year + 4:
            raise Refusal(_TOO_FAR)
        with suppress(ValueError):
            dates.append(date(year, number, day))
    if not dates:
        raise Refusal(f"The calendar has no such date. {TRY}")
    just_past = [found for found in dates if month and today - JUST_PAST <= found <= today]
    return just_past or [found for found in dates if found >= today]


def _either(*dates: tuple[int, int]) -> Refusal:
    names = " or ".join(f"`{day} {MONTHS[month - 1].title()}`" for month, day in dates)
    return Refusal(f"That could mean two different days. Write {names}, with the time.")
