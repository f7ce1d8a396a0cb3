"""When a series meets next. It counts in local days, so a clock change never moves its time."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from itertools import count
from zoneinfo import ZoneInfo

WEEK = timedelta(weeks=1)


class Repeat(StrEnum):
    ONCE = "once"
    DAILY = "daily"
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    MONTHLY = "monthly"
    """The same weekday of the month, such as the first Friday. A fifth becomes the last."""


_STEPS = {Repeat.DAILY: timedelta(days=1), Repeat.WEEKLY: WEEK, Repeat.FORTNIGHTLY: 2 * WEEK}
_ORDINALS = ("first", "second", "third", "fourth", "last")


def next_start(first: datetime, zone: ZoneInfo, repeat: Repeat, after: datetime) -> datetime | None:
    """The first start strictly after ``after``, of a series that begins at local time ``first``.

    A time that the clocks skip moves forward with them. One that occurs twice starts the first
    time round, unless it is ``first`` itself and its ``fold`` says otherwise.
    """
    # From the day before, because a skipped time can move forward past midnight.
    since = max(first.date(), after.astimezone(zone).date() - timedelta(days=1))
    for day in _days(first.date(), repeat, since):
        fold = first.fold if day == first.date() else 0
        start = datetime.combine(day, first.time(), zone).replace(fold=fold).astimezone(UTC)
        if start > after:
            return start.astimezone(zone)
    return None


def describe_repeat(first: datetime, repeat: Repeat) -> str:
    """``every Friday``, ``the first Friday of each month``."""
    return {
        Repeat.ONCE: "once",
        Repeat.DAILY: "every day",
        Repeat.WEEKLY: f"every {first:%A}",
        Repeat.FORTNIGHTLY: f"every other {first:%A}",
        Repeat.MONTHLY: f"the {_ORDINALS[_week_of(first)]} {first:%A} of each month",
    }[repeat]


def _days(first: date, repeat: Repeat, since: date) -> Iterator[date]:
    """The days of the series, from at most one step before ``since``."""
    if repeat == Repeat.ONCE:
        yield first
    elif repeat == Repeat.MONTHLY:
        for months in count(since.year * 12 + since.month - 1):
            start = date(months // 12, months % 12 + 1, 1)
            day = start + timedelta((first.weekday() - start.weekday()) % 7, weeks=_week_of(first))
            yield day if day.month == start.month else day - WEEK
    else:
        step = _STEPS[repeat]
        yield from (first + steps * step for steps in count((since - first) // step))


def _week_of(day: date) -> int:
    """0 for the first such weekday of its month, up to 4 for a fifth."""
    return (day.day - 1) // 7
