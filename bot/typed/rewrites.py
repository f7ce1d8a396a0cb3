"""Turns text that was put into English word for word into the English that the grammar reads."""

import re
from collections.abc import Callable

from bot.typed.words import MONTHS, WEEKDAYS

Rewrites = list[tuple[str, str | Callable[[re.Match[str]], str]]]

WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH = f"(?:{'|'.join(MONTHS)})"
_NO_LENGTH = r"(?<!in )(?<!for )(?<![\d:.])"
_HOUR = r"(?P<hour>[1-9]|1\d|2[0-4])h?\b(?![:.]\d)"
_MINUTES = r"(?P<minutes>quarter|5|[1-5][05])\b(?![:.]\d)(?: minute)?"
_ORDINALS = {"1": "first", "2": "second", "3": "third", "4": "fourth"}


def rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())


def _minutes(match: re.Match[str]) -> int:
    return {"quarter": 15, "half": 30}.get(match["minutes"]) or int(match["minutes"])


def _past(match: re.Match[str]) -> str:
    return f"{match['hour']}:{_minutes(match):02}"


def _short_of(match: re.Match[str]) -> str:
    return f"{int(match['hour']) - 1 or 12}:{60 - _minutes(match)}"


LENGTHS: Rewrites = [
    (r"\b(?:1 )?3 quarter hours\b", "45 minute"),
    (r"\b1 (half|quarter)\b", r"\1"),
    (r"(?<=hours and )quarter$", "15 minute"),
    (r"\bquarter hours\b", "15 minute"),
]
INTERVALS: Rewrites = [*LENGTHS, (r"(?<!\d )(?<!\d)\bhours\b", "hour")]

_CLOCKS: Rewrites = [
    (r" ?o'clock", "h"),
    (r"\b(\d\d?)[.:](\d\d) ?h(?:ours)?\b", r"\1:\2"),
    (rf"{_NO_LENGTH}\b(\d\d?)h ?(\d\d)(?: ?min(?:ute)?)?\b(?![.:h/]| {MONTH})", r"\1:\2"),
    (rf"{_NO_LENGTH}\b(\d\d?)(?: ?h| hours)? and a half", r"\1:30"),
    (r"\bnoon and a half", "12:30pm"),
    (rf"(?<!\bday )\b(?P<minutes>half|quarter) short of {_HOUR}", _short_of),
    (rf"{_NO_LENGTH}\b{_HOUR} less {_MINUTES}", _short_of),
    (rf"\b{_MINUTES} past {_HOUR}", _past),
    (
        rf"{_NO_LENGTH}(?<!\bday )(?<!between )"
        rf"\b(?P<hour>\d\d?)(?: ?h| hours)? and {_MINUTES}(?! hours)",
        _past,
    ),
    (r"(?<!\d )\bbefore\b", "at"),
    (r"( to \d\d?) hours", r"\1h"),
    (r"( to (?:[1-9]|1[01])(?::\d\d)?)h? morning", r"\1am"),
    (r"(?<![\d:])((?:[6-9]|1[01])(?::\d\d)?)h? (?:afternoon|evening|night)(?= to \d)", r"\1pm"),
]
TIMES: Rewrites = [
    (r"\bzone\b ?", ""),
    *LENGTHS,
    (rf"(?<=\d) from (?={MONTH})|(?<=[a-z]) from (?=20\d\d\b)", " "),  # or 2027 is a time
    (r"\b(in \d+ (?:day|week)) (?=\d\d?(?: ?h\b|h\d|:| ?o'clock))", r"\1 at "),
    *_CLOCKS,
    (r"\bthe (\d\d?)(?= (?:at |from )?\d| monthly)", r"\1th"),
    (rf"\bfirst (?={MONTH})", "1 "),
    (r"\bthe (?!second time)", ""),
    (rf"\b([1-4])\.?[.ºª°] (?={WEEKDAY})", lambda it: f"{_ORDINALS[it[1]]} "),
    (r"\b(?:daily|every day) (\d\d?)(?= at |$)", r"monthly \1th"),
    (r"(?<!every )(?<!\d )\bday (\d\d?)\b", r"\1th"),
    (r"(?<![\d.])(\d\d?)(?:\.?[ºª°]|\.(?= (?:at )?\d|$))", r"\1th"),
    (rf"({WEEKDAY} \d\d?)(?= (?:at )?\d)", r"\1th"),
    (rf"\b({WEEKDAY}|week) next\b(?! week)", r"next \1"),
    (r"\bthis night\b", "tonight"),
    (r"\bevery 1[45] day\b", "fortnightly"),
    (rf"\bevery (?:other|second)(?= {WEEKDAY}s? .*month)", "second"),
    (r"(?<!every )\b(?:in )?month\b", "monthly"),
]
AMOUNTS: Rewrites = [
    (r"^(.+) by$", r"by \1"),
    (r"^(by )?(?=[kmb]\b)", r"\g<1>1"),
    (r"\b(\d+) ?k (?:and )?(\d{3})$", r"\1\2"),
    (r"^1 (?=half|third|quarter)", ""),
    (r"^2 third\b", "2/3"),
    (r"^3 quarter\b", "3/4"),
]
