"""How often a series meets, and the days that this gives."""

from collections.abc import Iterator
from datetime import date, timedelta
from enum import StrEnum
from itertools import count

DAY = timedelta(days=1)
WEEK = 7 * DAY


class Repeat(StrEnum):
    ONCE = "once"
    DAILY = "daily"
    WEEKDAYS = "weekdays"
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    MONTHLY = "monthly"
    """The same weekday of the month, such as the first Friday."""


_STEPS = {Repeat.WEEKLY: WEEK, Repeat.FORTNIGHTLY: 2 * WEEK}


def days(first: date, repeat: Repeat, week: int, since: date) -> Iterator[date]:
    """A series' days, from at most one step before ``since``. ``week`` is a monthly one's."""
    since = max(first, since)
    if repeat == Repeat.ONCE:
        yield first
    elif repeat == Repeat.MONTHLY:
        for months in count(since.year * 12 + since.month - 1):
            yield in_month(date(months // 12, months % 12 + 1, 1), first.weekday(), week)
    else:
        step = _STEPS.get(repeat, DAY)
        every = (first + steps * step for steps in count((since - first) // step))
        yield from (day for day in every if repeat != Repeat.WEEKDAYS or day.weekday() < 5)


def in_month(month: date, weekday: int, week: int) -> date:
    """Finds the third Friday, say, of the month that holds ``month``. Week 4 is the last."""
    start = month.replace(day=1)
    day = start + (weekday - start.weekday()) % 7 * DAY + week * WEEK
    return day if day.month == start.month else day - WEEK


def week_of(day: date) -> int:
    """Which of the month's Fridays, say, a day is, counted from 0."""
    return (day.day - 1) // 7
