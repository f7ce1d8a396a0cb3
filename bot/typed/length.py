"""Reads how long a game lasts, by the clock or in deals, as people type it."""

import re
from fractions import Fraction

from bot.message import Refusal
from bot.stored import key, stored
from bot.typed.numbers import in_digits
from bot.typed.words import MAX_TEXT, UNITS, tidy

MINUTE, HOUR, DAY = UNITS["minute"], UNITS["hour"], UNITS["day"]
MAX_DEALS = 1000

_SHORT_NAMES = {"minute": "m min mins", "hour": "h hr hrs", "day": "d", "week": "w wk wks"}
_SECONDS_IN = {
    name: seconds
    for unit, seconds in UNITS.items()
    for name in (unit, f"{unit}s", *_SHORT_NAMES[unit].split())
}
_NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
_UNIT = f"(?:{'|'.join(sorted(_SECONDS_IN, key=len, reverse=True))})"
_HOURS = r"(?:hours?|hrs?|h)"
_PART = re.compile(rf"({_NUMBER})[ -]?({_UNIT})(?![a-z])\.?,? ?(?:and |& )?")
_REWRITES = [
    (r"^(?:for )?(?:about |around |approx\.? |up to |[~+] ?)?", ""),
    (r"(?: long| or so| max|ish)?\.?$| more\b", ""),
    (r"^another (?=\d|half)", ""),  # another 30 minutes
    (r"(?<=[0-9])[, ](?=[0-9]{3}\b)", ""),  # 1,000 deals
    (r"(?<=[0-9]),(?=[0-9])", "."),  # 1,5h
    (r"^(?:an? )?(?:half|1/2|½)[ -]?(?:an? )?(?=[a-z])", "0.5 "),
    (r"^(?:a )?quarter (?:of )?(?:an )?(?=h)", "0.25 "),
    (r"^3 quarters of an ", "0.75 "),
    (r"^(?:a )?couple (?:of )?", "2 "),
    (r"^(?:an?|another) |^(?=hour)", "1 "),
    (r"^([1-9]) hundred ", r"\g<1>00 "),
    (r"^1 dozen ", "12 "),
    (r"^1 fortnight$", "2 weeks"),
    (rf"^([0-9]+) ?{_HOURS} and a quarter$", r"\1h15"),
    (rf"^([0-9]+) ?({_UNIT}) and a half$", r"\1.5 \2"),
    (r"^([0-9]+)(?: and a half| ?½| 1/2)", r"\1.5"),
    (r"^([0-9]+)(?: and a quarter| ?¼| 1/4)", r"\1.25"),
    (rf"^([0-9]+):([0-5][0-9])(?::00)?(?: ?{_HOURS})?$", r"\1h\2"),
    (rf"([0-9] ?{_HOURS},?(?: and)? ?[0-5]?[0-9])$", r"\1m"),
]
_TIME_OF_DAY = re.compile(
    rf"(?:0?[6-9]|1[0-9]|2[0-4]):[0-5][0-9](?: ?{_HOURS})?"
    r"|(?:1[3-9]|2[0-3])h[03]0|.*[0-9] ?[ap]m|(?:until|till?) .*|midnight"
)


@stored(frozen=True)
class Length:
    """How long a game lasts: either a time or a number of deals."""

    seconds: int | None = key("seconds", default=None)
    deals: int | None = key("deals", default=None)

    def __post_init__(self) -> None:
        if (self.seconds is None) == (self.deals is None):
            raise ValueError("a length is either seconds or deals")

    @property
    def typed(self) -> str:
        """Text that reads back as this length."""
        return f"{self.seconds // MINUTE}m" if self.seconds else f"{self.deals} deals"


def parse_length(text: str, max_seconds: int = DAY) -> Length:
    """Reads `90m`, `1h30`, `an hour`, `7 days`, `40 hands` and the like."""
    if len(text) > MAX_TEXT:
        raise Refusal("length.too_long")
    text = tidy(text)
    if _TIME_OF_DAY.fullmatch(text):
        raise Refusal("length.time_of_day")
    plain = _plain(text)
    if re.fullmatch(_NUMBER, plain):
        raise Refusal("length.no_unit")
    if match := re.fullmatch(rf"({_NUMBER})[ -]?(?:deals?|hands?|games?)", plain):
        deals = Fraction(match[1])
        if deals.denominator != 1 or not 1 <= deals <= MAX_DEALS:
            raise Refusal("length.deals", most=MAX_DEALS)
        return Length(deals=int(deals))
    seconds = read_seconds(text)
    if seconds is None:
        raise Refusal("length.unreadable")
    if not MINUTE <= seconds <= max_seconds:
        raise Refusal("length.range", most=max_seconds)
    return Length(seconds=seconds)


def read_seconds(text: str) -> int | None:
    """What weeks, days, hours and minutes add up to, to the minute. None for other text."""
    text = _plain(text)
    parts = [(Fraction(number), _SECONDS_IN[unit]) for number, unit in _PART.findall(text)]
    units = [unit for _, unit in parts]
    if not parts or _PART.sub("", text) or units != sorted(set(units), reverse=True):
        return None
    if any(unit == HOUR and (number * 4).denominator != 1 for number, unit in parts):
        raise Refusal("length.decimal")  # 1.30h is rarely meant as 78 minutes
    return round(sum(number * unit for number, unit in parts) / MINUTE) * MINUTE


def _plain(text: str) -> str:
    text = in_digits(text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text
