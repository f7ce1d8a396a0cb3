"""The days that a phrase could name."""

import re
from contextlib import suppress
from datetime import date
from itertools import islice

from bot.message import Refusal
from bot.typed.when.phrase import WEEKS, Phrase, position
from bot.typed.when.repeat import DAY, WEEK, Repeat, days, in_month
from bot.typed.words import MONTHS, WEEKDAYS

JUST_PAST = 31 * DAY
"""A date this recent, given without its year, is a slip and not a plan for next year."""

_DAYS_AHEAD = {"yesterday": -1, "today": 0, "this": 0, "tomorrow": 1, "day after tomorrow": 2}


def weekday_of(phrase: Phrase) -> int | None:
    return position(phrase["weekday"], WEEKDAYS) if "weekday" in phrase else None


def readings(phrase: Phrase, today: date) -> list[list[date]]:
    """Each way to read the day, as its dates in order: the first that is still ahead is meant."""
    weekday = weekday_of(phrase)
    if "numbers" in phrase:
        low, high = sorted(map(int, re.findall(r"\d+", phrase["numbers"])))
        orders = [(low, high), (high, low)] if 0 < low < high <= 12 else [(low, high)]
        return [_dates(phrase, today, month, day) for month, day in orders]
    if "day" in phrase:
        return [_dates(phrase, today, _month(phrase), int(phrase["day"]))]
    if "count" in phrase:
        count = int(phrase["count"]) if phrase["count"].isdigit() else 1
        return [[today + count * (WEEK if phrase["unit"] == "week" else DAY)]]
    if phrase.get("relative") == "tonight":
        return [[today - DAY, today]]  # in the small hours, last night is still going
    if "relative" in phrase:
        return [[today + _DAYS_AHEAD[phrase["relative"]] * DAY]]
    if weekday is None:
        if "next_week" in phrase:
            raise Refusal("when.no_day")
        return []
    coming = today + (weekday - today.weekday()) % 7 * DAY
    if "week" in phrase:
        return [_monthly(phrase, today, coming)]
    next_weeks = today + (weekday - today.weekday() + 7) * DAY
    if "next_week" in phrase:
        return [[next_weeks]]
    match phrase.get("which"):
        case "this":
            return [[coming]]
        case "next" if coming == today or today + DAY < coming == next_weeks:
            return [[next_weeks]]
        case "next":
            return [[coming], [coming + WEEK]]
    return [[coming - WEEK, coming, coming + WEEK]]


def _month(phrase: Phrase) -> int | None:
    if word := phrase.get("month"):
        return int(word) if word.isdigit() else position(word, MONTHS) + 1
    return None


def _monthly(phrase: Phrase, today: date, coming: date) -> list[date]:
    """`Last Friday`, or `the last Friday of March`."""
    week = WEEKS[phrase["week"]]
    if month := _month(phrase):
        months = (date(today.year + ahead, month, 1) for ahead in range(2))
        return [in_month(it, coming.weekday(), week) for it in months]
    return list(islice(days(coming - WEEK, Repeat.MONTHLY, week, today), 3))


def _dates(phrase: Phrase, today: date, month: int | None, day: int) -> list[date]:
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
            raise Refusal("when.too_far")
        with suppress(ValueError):
            dates.append(date(year, number, day))
    if not dates:
        raise Refusal("when.no_such_date")
    just_past = [found for found in dates if month and today - JUST_PAST <= found <= today]
    return just_past or [found for found in dates if found >= today]
