"""Reads how a prize pool is shared: `50/30/20`, `33/33/33`, `62,5% 37,5%`, `2/3 1/3`."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import lcm

from bot.typed.numbers import fractions_in_digits
from bot.typed.words import MAX_TEXT, tidy

MAX_PAID = 16

_WINNER_TAKES_ALL = re.compile(r"(?:(?:the )?winner[ -](?:takes?|gets)[ -](?:it )?)?all|wta")
_PLACE = re.compile(r"\b\d\d?(?:st|nd|rd|th|[ºª°])(?: place)?:?")
_BETWEEN = r"[\s/,;:%+|&-]+"
_MIXED = re.compile(r"(?<!\d)(\d\d) ([1-3])/([2-4])\b")


def read_payouts(text: str) -> tuple[int, ...] | None:
    """Each place's weight, which is its percentage if all of those are whole.

    None unless the shares make up the whole pool, with the largest first.
    """
    if len(text) > MAX_TEXT:
        return None
    if _WINNER_TAKES_ALL.fullmatch(text := tidy(text)):
        return (100,)
    text = fractions_in_digits(_PLACE.sub(" ", text))
    for shares in _readings(re.sub(r"\b(?:and|per ?cent)\b", " ", text).strip("%. ")):
        falling = shares == sorted(shares, reverse=True)
        if sum(shares) == 1 and all(shares) and falling and len(shares) <= MAX_PAID:
            common = lcm(*(it.denominator for it in shares))
            return tuple(int(it * (common if 100 % common else 100)) for it in shares)
    return None


def _readings(text: str) -> Iterator[list[Fraction]]:
    """As parts of 1. A slash may be a fraction's, and a comma a decimal's, or part two shares."""
    fractions = re.split(r"[\s,;+-]+", text)
    if all(re.fullmatch(r"\d/[1-9]\d?", it) for it in fractions):
        yield list(map(Fraction, fractions))
    text = _MIXED.sub(lambda it: f"{int(it[1]) + int(it[2]) / int(it[3]):.2f}", text)
    for marked in (text, re.sub(r"(?<=\d),(?=\d)", ".", text)):
        numbers = re.split(_BETWEEN, marked)
        if all(re.fullmatch(r"\d{1,3}(?:\.\d+)?", it, re.ASCII) for it in numbers):
            yield from _percentages(numbers)


def _percentages(numbers: list[str]) -> Iterator[list[Fraction]]:
    """As typed, or as the thirds, sixths and so on that they were rounded from."""
    typed = [Fraction(it) / 100 for it in numbers]
    decimals = [len(it.partition(".")[2]) for it in numbers]
    if max(decimals) < 2:
        yield typed
    for parts in range(2, MAX_PAID + 1):
        exact = [Fraction(round(it * parts), parts) for it in typed]
        errors = (
            abs(a - b) * 100 * 10**at for a, b, at in zip(exact, typed, decimals, strict=True)
        )
        if max(errors) < 1:  # in the last digit typed
            yield exact
    if max(decimals) == 2:
        yield typed
