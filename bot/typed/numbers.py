"""Turns numbers that are written as words into digits."""

import re

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: value for value, word in enumerate(_UNITS)} | {
    word: 10 * tens for tens, word in enumerate(_TENS, 2)
}
_NUMBER = re.compile(
    rf"\b(?:({'|'.join(_TENS)})(?:[ -]({'|'.join(_UNITS[1:10])}))?|({'|'.join(_UNITS)}))\b"
)

_ORDINALS = {f"{word}th": value for word, value in _VALUES.items() if 3 < value < 20} | {
    **{"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9},
    **{"twelfth": 12, "twentieth": 20, "thirtieth": 30},
}
_ORDINAL = re.compile(rf"\b(?:(twenty|thirty)[ -]?)?({'|'.join(_ORDINALS)})\b")

_DENOMINATORS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_FRACTION = re.compile(rf"\b(?:(?:a|(\d))[ -])?({'|'.join(_DENOMINATORS)})s?\b")
_SIGNS = str.maketrans({"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4"})


def in_digits(text: str) -> str:
    """``forty-five minutes`` becomes ``45 minutes``. The text is in lower case."""
    return _NUMBER.sub(lambda it: str(sum(_VALUES[word] for word in it.groups() if word)), text)


def ordinals_in_digits(text: str) -> str:
    """``twenty-first`` becomes ``21st``."""
    return _ORDINAL.sub(lambda it: ordinal(_VALUES.get(it[1], 0) + _ORDINALS[it[2]]), text)


def ordinal(number: int) -> str:
    """``1st``, ``12th`` or ``22nd``."""
    endings = {} if number // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def fractions_in_digits(text: str) -> str:
    """``two thirds`` becomes ``2/3``, and ``one and a half`` or ``1½`` becomes ``1 1/2``."""
    text = _FRACTION.sub(lambda it: f"{it[1] or 1}/{_DENOMINATORS[it[2]]}", in_digits(text))
    return " ".join(re.sub(r"(?<![/\d])(\d+) and (?=\d/)", r"\1 ", text).translate(_SIGNS).split())
