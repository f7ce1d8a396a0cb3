"""The grammar of a day and a time: a few kinds of piece, in any order, each at most once."""

import re

from bot.message import Refusal
from bot.typed.numbers import in_digits
from bot.typed.when.zones import names_zone
from bot.typed.words import MAX_TEXT, MONTHS, WEEKDAYS, tidy

SECOND_TIME = "the second time"
"""Marks the later of the two moments that share a time when the clocks go back."""
WEEKS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": 4, "final": 4} | {
    "1st": 0,
    "2nd": 1,
    "3rd": 2,
    "4th": 3,
}

Phrase = dict[str, str]
"""The text that each named group of the grammar matched."""


def _shortened(names: tuple[str, ...]) -> str:
    """Any name, cut to three letters or more."""
    return "|".join(name[:end] for name in names for end in range(len(name), 2, -1))


_HALF = r" ?(?P<half>[ap])(?:\.? ?m\.?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = rf"(?P<month>{_shortened(MONTHS)})\.?"
_WEEKDAY = rf"(?P<weekday>{_shortened(WEEKDAYS)}|weds)\.?"
_YEAR = r"(?:,?[ -](?P<year>20[2-9]\d)(?! ?(?:[ap]\.?m|h)))?"
_HOUR = r"(?P<hour>\d\d?)"
_MINUTE = r"(?P<minute>\d\d)"
_CLOCK = r"(?:\d\d?(?:[:.h]?\d\d)?(?: ?[ap](?:\.?m\.?)?| ?h)?|noon|midday|midnight)"
_OFFSET = r"[-+]\d\d?(?::?\d\d)?"

# The first to match is taken, so longer forms come before what they start with.
_PIECES = [
    re.compile(rf"(?:{piece})(?:$|[ ,@;]+|(?<=\dt)|(?=\())", re.ASCII)
    for piece in (
        rf"(?P<second_time>{SECOND_TIME})",
        r"(?P<iso>(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?))"
        rf"(?:t{_HOUR}:{_MINUTE}(?::00(?:\.0+)?)?(?P<offset>z|{_OFFSET})|t)?",
        rf"(?:utc|gmt) ?(?P<offset>{_OFFSET})",
        r"(?P<offset>\+\d\d:?\d\d)",
        r"`?<t:(?P<timestamp>\d{1,11})(?::[a-z])?>`?",
        r"(?P<timestamp>\d{10})",
        r"(?P<weekdays>(?:every |each )?(?:week ?(?:day|night)s?"
        r"|mon(?:day)?(?: ?- ?| to )fri(?:day)?))",
        r"(?P<daily>daily|nightly|(?:every|each)(?: ?day|(?= (?:morning|evening|night))))",
        r"(?P<fortnightly>fortnightly|bi-?weekly"
        r"|every (?:fortnight|(?:other|2|second|2nd) weeks?))",
        rf"(?P<fortnightly>every other|alternat(?:e|ing)) {_WEEKDAY}s?",
        r"(?P<weekly>weekly|(?:every|each|once a) week)",
        r"(?P<monthly>monthly|(?:of |in )?(?:every|each) month"
        r"|(?:of|in) (?:the )?month|once a month)",
        rf"(?P<every>every |each )?(?P<week>{'|'.join(WEEKS)}) {_WEEKDAY}s?"
        rf"(?: (?:of|in) {_MONTH}(?! \d\d?(?:st|nd|rd|th)))?",
        rf"(?P<every>every|each) {_WEEKDAY}s?",
        rf"(?P<every>(?P<weekday>{'|'.join(WEEKDAYS)})(?:'?s| (?P<part>night|evening)s))",
        r"(?P<every>every|each)(?= \D)",
        r"(?P<numbers>\d\d?[-/]\d\d?)(?:[-/](?P<year>\d\d|\d{4}))?(?! ?[ap]\.?m)",
        rf"(?P<from>{_CLOCK})(?: ?- ?| (?:to|'?till?|until) )(?P<to>{_CLOCK})",
        rf"{_HOUR}(?:(?:[:.]?| (?=15|30|45)){_MINUTE})?(?::00)?{_HALF}",
        rf"{_DAY}(?: of | de |[ -]|\. )?{_MONTH}{_YEAR}",
        rf"{_MONTH} ?(?:the )?{_DAY}(?! [ap]\.?m\b){_YEAR}",
        r"(?P<numbers>\d\d?\.\d\d?)\.(?P<year>\d\d|\d{4})?",
        r"(?P<dotted>\d\d?\.\d\d?)(?! ?h)",
        r"(?P<day>\d\d?)(?:st|nd|rd|th)",
        r"in (?P<count>\d{1,4}|an?) (?P<unit>day|week)s?",
        r"(?:12(?::00)? ?)?(?P<named>noon|midday|midnight)",
        rf"{_HOUR}(?:[:.h]?{_MINUTE})?(?::00)?(?P<clock> ?h(?:rs|ours)?| ?o['’]? ?clock)?",
        r"(?P<next_week>next week)",
        rf"(?:(?P<which>this|next) |(?:this )?coming )?{_WEEKDAY}",
        r"(?P<relative>today|(?:day after )?tomorrow|yesterday)",
        r"(?P<relative>this) (?P<part>morning|afternoon|evening)",
        r"(?P<relative>to(?P<part>night))",
        r"(?:in the )?(?P<part>morning|afternoon|evening|night)",
        r"for (?P<length>.*?(?:\d ?[hm]|h\d\d|hours?|hrs?|mins?|minutes?|half|deals?|hands?))"
        r"(?! (?:and |\d+ ?m))",
        r"at|on|the|from|start(?:s|ing)?|beginning|sharp|about|around|[-@,]",
    )
]
_SPELLINGS = {
    r"\b(?:tmrw?|tmw|tomm?orr?ow|tomoz?)\b": "tomorrow",
    r"nite\b": "night",
    r"\beve\b": "evening",
    r"\bhalf past (\d\d?)": r"\1:30",
    r"\b(?:a )?quarter past (\d\d?)": r"\1:15",
    r"(?<=[\dm])-?ish\b": "",
    r"\bbetween (\S+) and ": r"\1 to ",
    r"\b(mon|tues?|wed|thur?s?|fri|sat|sun|[a-z]+day)(?=\d)": r"\1 ",
    r"(?<=[\d ][ap]m)(?=[a-z]{2,4}\b)": " ",  # 8pmEST
    r"[()]|(?<=[a-z]): ": " ",
    r" (?:through|thru) |(?<=[\dm]) ?~ ?(?=\d)": " to ",
    r"(?<=[ap]m),? +(?=[\d.]+ ?(?:h|min|deals?))": " for ",
    r"(?<= \d\d:\d\d)z$": " utc",
    r"(?<=[\dm]) at$": " atlantic",
    r"\b(?:server|local) time\b": "",
}
_RIVALS = (
    ("day", "numbers", "relative", "count", "next_week", "timestamp"),
    ("hour", "named", "from", "dotted", "timestamp"),
    ("weekday", "timestamp"),
    ("daily", "weekdays", "weekly", "fortnightly", "monthly"),
    ("zone", "offset"),
    ("to", "length"),
)
_OTHER_REPEAT = re.compile(r"\b(?:every|each|weekends|yearly|[a-z]{3,6}days)\b")


def read_phrase(text: str, *, day_only: bool = False) -> Phrase:
    """Cut text into its pieces. With ``day_only``, `16` and `23.01` are dates and not times."""
    if len(text) > MAX_TEXT:
        raise Refusal("when.too_long")
    text = in_digits(tidy(text)).rstrip(".!?")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    text = " ".join(text.split())
    phrase = _cut(text)
    _settle_numbers(phrase, day_only)
    if any(sum(name in phrase for name in rivals) > 1 for rivals in _RIVALS):
        raise Refusal("when.doubled")
    return phrase


def position(word: str, names: tuple[str, ...]) -> int:
    """Which weekday or month a word of the grammar names, from 0."""
    return [name[:3] for name in names].index(word[:3])


def _cut(text: str) -> Phrase:
    phrase: Phrase = {}
    rest = text
    while rest:
        if match := next(filter(None, (piece.match(rest) for piece in _PIECES)), None):
            found = {name: value for name, value in match.groupdict().items() if value}
            rest = rest[match.end() :]
        elif zone := _leading_zone(rest):
            found, rest = {"zone": zone.removeprefix("in ")}, rest[len(zone) :].lstrip(" ,")
        else:
            raise Refusal("when.repeat" if _OTHER_REPEAT.search(text) else "when.unreadable")
        # "Every Friday from Friday 12 March" says one thing twice.
        if any(phrase.get(name, it) != it for name, it in found.items()):
            raise Refusal("when.doubled")
        phrase |= found
    return phrase


def _leading_zone(text: str) -> str | None:
    """The most words from the start that name a zone."""
    words = re.split(r" (?=\d)", text)[0].split()
    for end in range(min(len(words), 5), 0, -1):
        name = " ".join(words[:end])
        if not re.search(r"[\d@+*]", name) and names_zone(name.removeprefix("in ")):
            return name
    return None


def _settle_numbers(phrase: Phrase, day_only: bool) -> None:
    """Decide from the other pieces whether `23.01`, `16` or `8-11` is a date or a time."""
    timed = bool(phrase.keys() & {"hour", "named", "from"})
    dayless = not phrase.keys() & {"day", "numbers", "relative", "count", "weekday"}
    if dotted := phrase.pop("dotted", None):
        hour, minute = dotted.split(".")
        if timed or day_only:
            phrase["dotted" if "numbers" in phrase else "numbers"] = dotted
        elif len(minute) == 1 or (1 <= int(minute) <= 12 and (dayless or int(minute) % 5)):
            raise Refusal("when.date_or_time")
        else:
            phrase |= {"hour": hour, "minute": minute}
    elif "hour" in phrase and phrase.keys() <= {"hour", "weekday"}:
        if day_only:
            phrase["day"] = phrase.pop("hour")
        elif dayless and int(phrase["hour"]) > 12:
            raise Refusal("when.date_or_time")
    elif not (timed or day_only or dayless or "year" in phrase):
        others = phrase.keys() & {"relative", "weekday", "day", "count"}
        if others and "-" in phrase.get("numbers", ""):
            phrase["from"], phrase["to"] = phrase.pop("numbers").split("-")
