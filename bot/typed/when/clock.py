"""The time of day that the text names, and how long a range of times lasts."""

from datetime import timedelta

from bot.message import Refusal
from bot.typed.when.dates import weekday_of
from bot.typed.when.grammar import Parts
from bot.typed.when.repeat import DAY

# A Spanish afternoon lasts until dark. A night runs on past midnight, until five the next morning.
_HOURS_OF = {
    "morning": range(12),
    "afternoon": range(12, 22),
    "evening": range(16, 25),
    "night": range(17, 29),
}
_FRACTIONS = {"quarter": 15, "half": 30}


def read_clock(start: Parts, end: Parts) -> tuple[timedelta | None, timedelta | None]:
    """The wall time from the start of the day named, and the span of a range such as `8-11pm`."""
    if not end:
        return (_only(_readings(start)) if start.keys() & {"hour", "named"} else None), None
    starts, ends = _readings(start), _readings(end)
    days = _days_between(start, end)
    # "8-12pm" may end at midnight.
    if len(ends) > 1 or (end.get("hour"), end.get("half")) == ("12", "p"):
        starts = [_only(starts)]
    if days is None:
        span, first, last = min(((b - a) % DAY, a, b) for a in starts for b in ends)
        first = last - span if last > DAY else first  # "1 to 3 at night" is after midnight
    else:
        spans = [(days * DAY + b - a, a) for a in starts for b in ends]
        span, first = min((it for it in spans if it[0] > timedelta()), default=(timedelta(), DAY))
        if span > DAY / 2:  # no evening's game, so nothing says which is meant
            _only(starts), _only(ends)
    if not span:
        raise Refusal("when.empty_range")
    return first, span


def _days_between(start: Parts, end: Parts) -> int | None:
    """None unless they name different weekdays: other days take a calendar to compare."""
    first, last = weekday_of(start), weekday_of(end)
    return None if first is None or last is None or first == last else (last - first) % 7


def _only(readings: list[timedelta]) -> timedelta:
    if len(readings) > 1:
        hour, minute = divmod(readings[0].seconds // 60, 60)
        face = f"{hour % 12 or 12}:{minute:02}".removesuffix(":00")
        raise Refusal("when.am_or_pm", times=[f"{face}am", f"{face}pm"])
    return readings[0]


def _readings(parts: Parts) -> list[timedelta]:
    """Each time that the words could mean. Midnight is the day's end."""
    if "named" in parts:
        hours, minute = [24 if parts["named"] == "midnight" else 12], 0
    else:
        hours, minute = _hours(parts), int(parts.get("minute", 0))
    if not hours or minute > 59:
        raise Refusal("when.no_such_time")
    if part := parts.get("part"):
        early = "short" in parts  # a quarter to 12 is still the morning
        hours = [at for it in hours for at in (it, it + 24) if at - early in _HOURS_OF[part]]
        if not hours:
            raise Refusal("when.wrong_part")
    minute += _minutes(parts.get("past", "0")) - _minutes(parts.get("short", "0"))
    times = [timedelta(hours=hour, minutes=minute) for hour in hours]
    return [it + DAY if it < timedelta() else it for it in times]  # a quarter to 12 at night


def _minutes(text: str) -> int:
    return _FRACTIONS.get(text) or int(text)


def _hours(parts: Parts) -> list[int]:
    """Each hour of the 24 that the digits could be."""
    digits, half = parts["hour"], parts.get("half")
    hour = int(digits)
    if half == "a":
        return [hour % 12] if hour <= 12 else []
    if half == "p":
        return [hour % 12 + 12] if 0 < hour < 24 else []
    if hour == 1 and "short" in parts and "part" not in parts:
        return [13]  # `halb eins` is read as 12:30 is
    if not 1 <= hour <= 12:
        return [hour] if hour < 24 or (hour == 24 and not int(parts.get("minute", 0))) else []
    # 08:00, 12:30, and 10:30 beside a date in full are on the 24-hour clock.
    in_full = "iso" in parts or {"year", "zone"} <= parts.keys()
    to_the_minute = len(digits) == 2 and parts.keys() & {"minute", "past"}
    plainly_24 = to_the_minute and (hour not in (10, 11) or in_full)
    return [hour] if plainly_24 and "part" not in parts else [hour % 12, hour % 12 + 12]
