"""The grammar of a day and a time: a few kinds of piece, in any order, each at most once.

A `to` after the time starts the end of a range, which has a time of its own and may have a day.
"""

import re
from itertools import dropwhile

from bot.message import Refusal
from bot.typed.numbers import in_digits, ordinals_in_digits
from bot.typed.when.pieces import PIECES, SPELLINGS
from bot.typed.when.zones import names_zone
from bot.typed.words import MAX_TEXT, tidy

Parts = dict[str, str]
"""The text that each named group of the pieces matched."""

DAYS = frozenset({"day", "numbers", "relative", "count", "weekday"})
"""Any of these parts names a day."""

_TIMES = frozenset({"hour", "named", "dotted"})
_PLAINLY_TIMES = {"named", "dotted", "minute", "half", "clock", "past", "short"}
_OF_A_DAY = DAYS | {"month", "year", "iso", "which", "which_week", "unit"}
_OF_AN_END = _OF_A_DAY | _TIMES | {"minute", "half", "clock", "part", "past", "short"}
_RIVALS = (
    ("day", "numbers", "relative", "which_week", "timestamp"),
    ("day", "numbers", "count", "which_week", "week", "timestamp"),
    ("which_month", "month", "numbers", "relative"),
    ("which_month", "count"),
    ("hour", "named", "dotted", "timestamp"),
    ("weekday", "timestamp"),
    ("daily", "weekdays", "weekly", "fortnightly", "monthly"),
    ("zone", "offset"),
    ("to", "length"),
)
_OTHER_REPEAT = re.compile(r"\b(?:every|each|weekends|yearly|[a-z]{3,6}days)\b")
_MINUTES_OR_RANGE = re.compile(r"(?<!from )\b(?:five|ten|twenty) (?:to|till?) (?:\d|[a-z]+\b)")


def read_parts(text: str, *, day_only: bool = False) -> Parts:
    """Cuts text into its parts. With ``day_only``, `16` and `23.01` are dates and not times."""
    return read_range(text, day_only=day_only)[0]


def read_range(text: str, *, day_only: bool = False) -> tuple[Parts, Parts]:
    """The parts of the start, and those of the end if there is one."""
    if len(text) > MAX_TEXT:
        raise Refusal("when.too_long")
    text = tidy(text).rstrip(".!?")
    if _MINUTES_OR_RANGE.search(text):
        raise Refusal("when.time_or_range")
    text = in_digits(ordinals_in_digits(text))
    for pattern, spelling in SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    start, end = _cut(" ".join(text.split()))
    _settle_end(start, end)
    _settle_numbers(start, end, day_only)
    for parts in (start, end):
        # A series may name the date of its first night: "first Fridays from 2 April".
        names = parts.keys() - ({"week"} if "day" in parts else set())
        if any(len(names.intersection(rivals)) > 1 for rivals in _RIVALS):
            raise Refusal("when.doubled")
    return start, end


def position(word: str, names: tuple[str, ...]) -> int:
    """Which weekday or month a word of the grammar names, from 0."""
    return [name[:3] for name in names].index(word[:3])


def _cut(text: str) -> tuple[Parts, Parts]:
    start: Parts = {}
    end: Parts = {}
    rest, last = text, Parts()
    while rest:
        if match := next(filter(None, (piece.match(rest) for piece in PIECES)), None):
            found = {name: value for name, value in match.groupdict().items() if value}
            rest = rest[match.end() :]
        elif zone := _leading_zone(rest):
            found, rest = {"zone": zone.removeprefix("in ")}, rest[len(zone) :].lstrip(" ,")
        else:
            raise Refusal("when.repeat" if _OTHER_REPEAT.search(text) else "when.unreadable")
        if found == last and "day" in found:
            raise Refusal("when.doubled")  # `der zweite Zweite` is in February
        if "to" not in found:
            _add(end if "to" in start and found.keys() <= _OF_AN_END else start, found)
        elif not end and (start.keys() & _PLAINLY_TIMES or _ends_with_hour(start, last)):
            start |= found
        elif found["to"] != "-":  # elsewhere a dash only parts two pieces
            raise Refusal("when.unreadable")
        last = found
    return start, end


def _ends_with_hour(start: Parts, last: Parts) -> bool:
    """A bare number starts a range only right before its `to`, or with a part of the day."""
    return "hour" in start and bool(last.keys() & {"hour", "part"})


def _add(parts: Parts, found: Parts) -> None:
    if "dotted" in parts and "dotted" in found and "numbers" not in parts:
        # Of `12.03 20.30`, the date is the first that could end with a month.
        first, second = parts.pop("dotted"), found["dotted"]
        date, time = (first, second) if 1 <= int(first[-2:]) <= 12 else (second, first)
        found = {"numbers": date, "dotted": time}
    # "Every Friday from Friday 12 March" says one thing twice.
    if any(parts.get(name, it) != it for name, it in found.items()):
        raise Refusal("when.doubled")
    parts |= found


def _leading_zone(text: str) -> str | None:
    """The most words from the start that name a zone."""
    words = re.split(r" (?=\d|- |to )", text)[0].split()
    for end in range(min(len(words), 5), 0, -1):
        name = " ".join(words[:end])
        if not re.search(r"[\d@+*]", name) and names_zone(name.removeprefix("in ")):
            return name
    return None


def _settle_end(start: Parts, end: Parts) -> None:
    """Gives the start what only came after a `to`, as Friday does in `8-11pm friday`."""
    if "to" not in start:
        return
    if not end.keys() & _TIMES:
        if start.pop("to") != "-":
            raise Refusal("when.unreadable")
        moved = list(end)
    elif start.keys() & DAYS or next(iter(end)) in _OF_A_DAY:
        moved = [it for it in end if it in ("which_week", "count", "unit")]
    else:
        # A part of the day goes with the day that it follows: `9 to 12 tomorrow morning`.
        rest = dropwhile(lambda it: it not in _OF_A_DAY, end)
        moved = [it for it in rest if it in _OF_A_DAY or it == "part"]
    _add(start, {name: end.pop(name) for name in moved})
    if (end.get("hour"), end.get("part")) == ("12", "morning"):  # noon, in `9 to 12 in the morning`
        del end["part"]
        if "half" not in start:
            start.setdefault("part", "morning")


def _settle_numbers(start: Parts, end: Parts, day_only: bool) -> None:
    """Decides from the other parts whether `23.01`, `16` or `8-11` is a date or a time."""
    timed, dayless = bool(start.keys() & {"hour", "named"}), not start.keys() & DAYS
    if end:
        _settle_dotted(start, is_date=timed)
        _settle_dotted(end, is_date=bool(end.keys() & {"hour", "named"}))
    elif "dotted" in start:
        month = int(start["dotted"][-2:])
        if not (timed or day_only) and 1 <= month <= 12 and (dayless or month % 5):
            raise Refusal("when.date_or_time")
        _settle_dotted(start, is_date=timed or day_only)
    elif "hour" in start and start.keys() <= {"hour", "weekday"}:
        if day_only:
            start["day"] = start.pop("hour")
        elif dayless and int(start["hour"]) > 12:
            raise Refusal("when.date_or_time")
    elif "-" in start.get("numbers", "") and not (timed or day_only or "year" in start):
        _settle_dashed(start, end)


def _settle_dashed(start: Parts, end: Parts) -> None:
    """`8-11` is a range of hours if something else says on which days."""
    if start.keys() & {*DAYS, "daily", "weekdays", "part"} - {"numbers"}:
        start["hour"], start["to"], end["hour"] = start.pop("numbers").partition("-")


def _settle_dotted(parts: Parts, is_date: bool) -> None:
    if dotted := parts.pop("dotted", None):
        hour, minute = dotted.split(".")
        _add(parts, {"numbers": dotted} if is_date else {"hour": hour, "minute": minute})
