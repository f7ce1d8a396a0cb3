"""The time of day that a phrase names, and how long a range of times lasts."""

import re
from datetime import timedelta

from bot.message import Refusal
from bot.typed.when.phrase import Phrase
from bot.typed.when.repeat import DAY

# A Spanish afternoon lasts until dark. A night runs on past midnight, until five the next morning.
_HOURS_OF = {
    "morning": range(12),
    "afternoon": range(12, 22),
    "evening": range(16, 25),
    "night": range(17, 29),
}
_END = re.compile(
    r"(?P<named>[a-z]+)|(?P<hour>\d\d?)[:.h]?(?P<minute>\d\d)? ?(?:(?P<half>[ap])|h)?[.m]*"
)


def read_clock(phrase: Phrase) -> tuple[timedelta | None, timedelta | None]:
    """The wall time from the start of the day named, and the span of a range such as `8-11pm`."""
    if "from" not in phrase:
        return (_only(_readings(phrase)) if phrase.keys() & {"hour", "named"} else None), None
    part = {"part": phrase["part"]} if "part" in phrase else {}
    starts, ends = _readings(_end(phrase["from"]) | part), _readings(_end(phrase["to"]))
    if len(ends) > 1 or re.match(r"12\b.*p|12p", phrase["to"]):  # "8-12pm" may end at midnight
        starts = [_only(starts)]
    span, start = min(((end - start) % DAY, start) for start in starts for end in ends)
    if not span:
        raise Refusal("when.empty_range")
    return start, span


def _end(text: str) -> Phrase:
    match = _END.fullmatch(text)
    assert match
    return {name: value for name, value in match.groupdict().items() if value}


def _only(readings: list[timedelta]) -> timedelta:
    if len(readings) > 1:
        hour, minute = divmod(readings[0].seconds // 60, 60)
        face = f"{hour % 12 or 12}:{minute:02}".removesuffix(":00")
        raise Refusal("when.am_or_pm", times=[f"{face}am", f"{face}pm"])
    return readings[0]


def _readings(phrase: Phrase) -> list[timedelta]:
    """Each time that the words could mean. Midnight is the day's end."""
    if "named" in phrase:
        hours, minute = [24 if phrase["named"] == "midnight" else 12], 0
    else:
        hours, minute = _hours(phrase), int(phrase.get("minute", 0))
    if not hours or minute > 59:
        raise Refusal("when.no_such_time")
    if part := phrase.get("part"):
        hours = [at for hour in hours for at in (hour, hour + 24) if at in _HOURS_OF[part]]
        if not hours:
            raise Refusal("when.wrong_part")
    return [timedelta(hours=hour, minutes=minute) for hour in hours]


def _hours(phrase: Phrase) -> list[int]:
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
