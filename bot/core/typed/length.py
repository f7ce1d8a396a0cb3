"""How long a game lasts, by the clock or in deals, read as people type it."""

import re
from dataclasses import dataclass
from fractions import Fraction

from engine.refusal import Refusal

MINUTE = 60
HOUR = 60 * MINUTE
MAX_SECONDS = 24 * HOUR
MAX_DEALS = 1000
MAX_TEXT = 100

_TRY = "Try `90m`, `2 hours` or `40 deals`."
_NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
_HOURS = r"(?:hours?|hrs?|h)"
_MINUTES = r"(?:minutes?|mins?|m)"
_IN_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_REWRITES = [
    (r"^(?:for )|\.$", ""),
    (r"(?<=[0-9]),(?=[0-9]{3}\b)", ""),  # 1,000 deals
    (r"(?<=[0-9]),(?=[0-9])", "."),  # 1,5h
    (r"^half (?:an )?hour$", "30m"),
    (r"^an? ", "1 "),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_IN_WORDS, 1)),
    (rf"^([0-9]+)(?: {_HOURS} and a half|(?: and a half| ?½| 1/2) ?{_HOURS})$", r"\1h30"),
    (rf"^([0-9]+):([0-5][0-9])(?: ?{_HOURS})?$", r"\1h\2"),
]


@dataclass(frozen=True)
class Length:
    """Either a time or a number of deals."""

    seconds: int | None = None
    deals: int | None = None

    def __post_init__(self) -> None:
        if (self.seconds is None) == (self.deals is None):
            raise ValueError("a length is either seconds or deals")

    def __str__(self) -> str:
        hours, minutes = divmod((self.seconds or 0) // MINUTE, 60)
        parts = [(self.deals, "deal"), (hours, "hour"), (minutes, "minute")]
        words = [f"{count:,} {unit}{'s' * (count != 1)}" for count, unit in parts if count]
        return " ".join(words) or "0 minutes"


def parse_length(text: str) -> Length:
    """Read `90m`, `1h30`, `an hour`, `40 hands` and the like."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is too much text for a length. {_TRY}")
    text = _tidy(text)
    if re.fullmatch(_NUMBER, text):
        raise Refusal(f"A number alone could mean minutes, hours or deals. {_TRY}")
    if match := re.fullmatch(rf"({_NUMBER}) ?(?:deals?|hands?)", text):
        deals = Fraction(match[1])
        if deals.denominator != 1 or not 1 <= deals <= MAX_DEALS:
            raise Refusal(f"A game lasts a whole number of deals, from 1 to {MAX_DEALS:,}. {_TRY}")
        return Length(deals=int(deals))
    seconds = read_seconds(text)
    if seconds is None:
        raise Refusal(f"I can't read that as a length. {_TRY}")
    if not MINUTE <= seconds <= MAX_SECONDS:
        raise Refusal(f"A game lasts from 1 minute to 24 hours. {_TRY}")
    return Length(seconds=seconds)


def read_seconds(text: str) -> int | None:
    """The span that hours and minutes add up to, to the nearest minute. None for other text."""
    text = _tidy(text)
    if match := re.fullmatch(rf"({_NUMBER}) ?{_HOURS}", text):
        minutes = Fraction(match[1]) * 60
    elif match := re.fullmatch(rf"({_NUMBER}) ?{_MINUTES}", text):
        minutes = Fraction(match[1])
    elif match := re.fullmatch(
        rf"([0-9]+) ?{_HOURS},?(?: and)? ?([0-5]?[0-9])(?: ?{_MINUTES})?", text
    ):
        minutes = Fraction(int(match[1]) * 60 + int(match[2]))
    else:
        return None
    return round(minutes) * MINUTE


def _tidy(text: str) -> str:
    text = " ".join(text.lower().split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text
