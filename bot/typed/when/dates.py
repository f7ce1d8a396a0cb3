"""The days that the text could name."""

import re
from contextlib import suppress
from datetime import date
from itertools import islice

from bot.message import Refusal
from bot.typed.when.grammar import Parts, position
from bot.typed.when.pieces import WEEKS
from bot.typed.when.repeat import DAY, WEEK, Repeat, days, in_month
from bot.typed.words import MONTHS, WEEKDAYS

JUST_PAST = 31 * DAY
"""A date this recent, given without its year, is a slip and not a plan for next year."""

_DAYS_AHEAD = {"yesterday": -1, "today": 0, "this": 0, "tomorrow": 1, "day after tomorrow": 2}
_WEEKS_AHEAD = {"this": 0, "next": 1, "after next": 2}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_DAYS_AS_WEEKS = {8: 7, 15: 14}
"""`Freitag in acht Tagen` and `el viernes en quince días` count the day at each end."""


def weekday_of(parts: Parts) -> int | None:
    """From 0 for Monday."""
    return position(parts["weekday"], WEEKDAYS) if "weekday" in parts else None


def readings(parts: Parts, today: date) -> list[list[date]]:
    """Each way to read the day, as its dates in order: the first that is still ahead is meant."""
    weekday = weekday_of(parts)
    if "numbers" in parts:
        low, high = sorted(map(int, re.findall(r"\d+", parts["numbers"])))
        orders = [(low, high), (high, low)] if 0 < low < high <= 12 else [(low, high)]
        return [_dates(parts, today, month, day) for month, day in orders]
    if "which_month" in parts:
        return [[_in_named_month(parts, today)]]
    if "day" in parts:
        return [_dates(parts, today, _month(parts), int(parts["day"]))]
    if "count" in parts:
        return [[day] for day in _counted(parts, today)]
    if parts.get("relative", "").endswith("night"):
        return [[today - DAY, today]]  # in the small hours, last night is still going
    if "relative" in parts:
        return [[today + _DAYS_AHEAD[parts["relative"]] * DAY]]
    if weekday is None:
        if "which_week" in parts:
            raise Refusal("when.no_day")
        return []
    coming, this_weeks = _coming(weekday, today), _in_week(weekday, today)
    if "week" in parts:
        return [_monthly(parts, today, coming)]
    if "which_week" in parts:
        weeks = _WEEKS_AHEAD[parts["which_week"]]  # on a Sunday, "this week" is the one ahead
        return [[this_weeks + weeks * WEEK if weeks or today.weekday() < 6 else coming]]
    if "which" not in parts:
        return [[coming - WEEK, coming, coming + WEEK]]
    if parts["which"] == "this":
        return [[coming]]
    clear = coming == today or today + DAY < coming != this_weeks
    nexts = [this_weeks + WEEK] if clear else [coming, coming + WEEK]
    return [[day + (parts["which"] == "after next") * WEEK] for day in nexts]


def _coming(weekday: int, today: date) -> date:
    return today + (weekday - today.weekday()) % 7 * DAY


def _in_week(weekday: int, day: date) -> date:
    return day + (weekday - day.weekday()) * DAY


def _counted(parts: Parts, today: date) -> list[date]:
    """`In 3 days`, `a week from tomorrow` or `Friday in two weeks`."""
    days = (int(parts["count"]) if parts["count"].isdigit() else 1) * _DAYS_IN[parts["unit"]]
    weekday, ahead = weekday_of(parts), _DAYS_AHEAD.get(parts.get("relative", ""), 0)
    counted = today + (ahead + days) * DAY
    if weekday is None or "relative" in parts:
        return [counted]
    if "counted_from" in parts:
        if days % 7 or parts.get("which", "this") != "this":
            raise Refusal("when.unreadable")
        return [_coming(weekday, today) + days * DAY]
    if counted.weekday() == weekday or (days := _DAYS_AS_WEEKS.get(days, days)) % 7:
        return [counted]
    # Once this week's Friday is past, people count from that one or from the next.
    return sorted({it(weekday, today) + days * DAY for it in (_in_week, _coming)})


def _month(parts: Parts) -> int | None:
    if word := parts.get("month"):
        return int(word) if word.isdigit() else position(word, MONTHS) + 1
    return None


def _in_named_month(parts: Parts, today: date) -> date:
    """`The 15th of next month`, or `the last Friday of this month`."""
    month = today.replace(day=1) + (parts["which_month"] == "next") * 31 * DAY
    if "week" in parts:
        return in_month(month, position(parts["weekday"], WEEKDAYS), WEEKS[parts["week"]])
    if "day" not in parts:
        raise Refusal("when.no_day")
    try:
        return month.replace(day=int(parts["day"]))
    except ValueError:
        raise Refusal("when.no_such_date") from None


def _monthly(parts: Parts, today: date, coming: date) -> list[date]:
    """`Last Friday`, or `the last Friday of March`."""
    week = WEEKS[parts["week"]]
    if month := _month(parts):
        months = (date(today.year + ahead, month, 1) for ahead in range(2))
        return [in_month(it, coming.weekday(), week) for it in months]
    return list(islice(days(coming - WEEK, Repeat.MONTHLY, week, today), 3))


def _dates(parts: Parts, today: date, month: int | None, day: int) -> list[date]:
    if month is None:
        counted = (divmod(today.year * 12 + today.month - 1 + ahead, 12) for ahead in range(3))
        months = [(year, index + 1) for year, index in counted]
    elif "year" in parts:
        months = [(int(parts["year"]) + 2000 * (len(parts["year"]) == 2), month)]
    else:
        months = [(today.year + ahead, month) for ahead in range(-1, 5)]  # reaches a leap year
    dates = []
    for year, number in months:
        if year > today.year + 4:
            raise Refusal("when.too_far")
        with suppress(ValueError):
            dates.append(date(year, number, day))
    if not dates:
        raise Refusal("when.no_such_date")
    just_past = [found for found in dates if month and today - JUST_PAST <= found <= today]
    return just_past or [found for found in dates if found >= today]
