"""The grammar of a day and a time: a few kinds of piece, in any order, each at most once."""

import re

from bot.core.typed.when.zones import zones_meant
from engine.refusal import Refusal

TRY = "Try `friday 8pm`, `5 March 20:00` or `in 2 hours`."
SECOND_TIME = "the second time"
"""Marks the later of the two moments that share a time when the clocks go back."""

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)

Phrase = dict[str, str]
"""The text that each named group of the grammar matched."""


def _shortened(names: tuple[str, ...]) -> str:
    """Any name, cut to three letters or more."""
    return "|".join(name[:end] for name in names for end in range(len(name), 2, -1))


_HALF = r" ?(?P<half>[ap])(?:\.? ?m\.?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = rf"(?P<month>{_shortened(MONTHS)})\.?"
_YEAR = r"(?:,?[ -](?P<year>\d{4})(?! ?[ap]\.?m))?"
_HOUR = r"(?P<hour>\d\d?)"
_MINUTE = r"(?P<minute>\d\d)"

# The first to match is taken, so longer forms come before what they start with.
_PIECES = [
    re.compile(rf"(?:{piece})(?:$|[ ,@]+|(?<=\dt)|(?=\())", re.ASCII)
    for piece in (
        rf"(?P<second_time>{SECOND_TIME})",
        r"(?P<iso>(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?))t?",
        rf"{_HOUR}(?:(?:[:.]?| (?=15|30|45)){_MINUTE})?(?::00)?{_HALF}",
        rf"{_DAY}(?: of |[ -]|\. )?{_MONTH}{_YEAR}",
        rf"{_MONTH} ?(?:the )?{_DAY}(?! [ap]\.?m\b){_YEAR}",
        r"(?P<numbers>\d\d?[-/]\d\d?)(?:[-/](?P<year>\d\d|\d{4}))?",
        r"(?P<numbers>\d\d?\.\d\d?)\.(?P<year>\d\d|\d{4})?",
        r"(?P<day>\d\d?)(?:st|nd|rd|th)",
        r"in (?P<count>\d{1,4}|an?|one) (?P<unit>day|week)s?",
        r"(?:12(?::00)? ?)?(?P<named>noon|midday|midnight)",
        rf"{_HOUR}(?:[:.h]?{_MINUTE})?(?::00)?(?: ?h(?:rs)?| ?o['’]? ?clock)?",
        r"(?P<next_week>next week)",
        rf"(?:(?P<which>this|next) |(?:this )?coming )?(?P<weekday>{_shortened(WEEKDAYS)}|weds)\.?",
        r"(?P<relative>today|(?:day after )?tomorrow|yesterday)",
        r"(?P<relative>this) (?P<part>morning|afternoon|evening)",
        r"(?P<relative>to(?P<part>night))",
        r"(?:in the )?(?P<part>morning|afternoon|evening|night)",
        r"\((?P<zone>[^()]+)\)",
        r"at|on|the|from|starting|sharp|[-–@,]",
    )
]
_SPELLINGS = {r"\b(?:tmrw?|tomm?orr?ow)\b": "tomorrow", r"\btonite\b": "tonight"}


def read_phrase(text: str) -> Phrase:
    """Cut text, in lower case with single spaces, into its pieces."""
    if re.search(r"\b(?:every|each|daily|weekly|monthly|[a-z]{3,6}days)\b", text):
        raise Refusal("Give the first night only, such as `friday 8pm`, and set `repeat`.")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    phrase: Phrase = {}
    while text:
        if match := next(filter(None, (piece.match(text) for piece in _PIECES)), None):
            found = {name: value for name, value in match.groupdict().items() if value}
            text = text[match.end() :]
        elif re.fullmatch(r"[\w/ -]+", text) and zones_meant(text):
            found, text = {"zone": text}, ""
        else:
            raise Refusal(f"I can't read that as a day and a time. {TRY}")
        if found.keys() & phrase.keys():
            raise _doubled()
        phrase |= found
    for rivals in (("day", "numbers", "relative", "count", "next_week"), ("hour", "named")):
        if sum(name in phrase for name in rivals) > 1:
            raise _doubled()
    return phrase


def position(word: str, names: tuple[str, ...]) -> int:
    """Which weekday or month a word of the grammar names, from 0."""
    return [name[:3] for name in names].index(word[:3])


def _doubled() -> Refusal:
    return Refusal(f"That names more than one day or time. {TRY}")
