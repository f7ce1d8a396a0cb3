"""Reads an amount of chips as people type it: `50`, `2.5k`, `$50`, `1 000`, `half`."""

import re
from fractions import Fraction

from bot.message import Refusal
from bot.typed.numbers import fractions_in_digits
from engine.chips import CHIP, MAX_CHIPS, QUARTER, Chips

MAX_TEXT = 40

_NOTHING = re.compile(r"none|off|free|no|nothing|nil")
_ALL = re.compile(r"all(?:[ -]?in| of it| my| of my)?|everything|max(?:imum)?|full")
_SHARE = re.compile(r"([1-9]/[1-9]0?)(?: of it| my| of my)?")
_SCALES = {"k": 10**3, "m": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9} | {
    "hundred": 100,
    "thousand": 10**3,
    "grand": 10**3,
    "million": 10**6,
    "billion": 10**9,
}
_MONEY = re.compile(r"^(?:r|us)?[$€£¥₹] ?| ?(?:[$€£¥₹]|chips?|dollars?|bucks?|euros?|coins?)$")
_SCALED = re.compile(rf"(?P<number>.*?) ?(?P<scale>{'|'.join(_SCALES)}|%)?")
# A mark groups thousands if three digits follow it each time. Any other is the decimal mark.
_NUMBER = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. '’_])\d{3}(?:(?P=mark)\d{3})*|\d+|(?=[.,]\d))"
    r"(?:(?!(?P=mark))(?:\.|,(?=\d\d?$))(?P<part>\d*))?",
    re.ASCII,
)
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}\.\d{3}|\d+,00")


def parse_amount(
    text: str, smallest: Chips = QUARTER, *, whole: Chips | None = None, zero: bool = False
) -> Chips:
    """Reads a multiple of ``smallest``, above 0 unless ``zero`` allows that.

    `all`, `half` and `25%` are shares of ``whole``, rounded down.
    """
    if len(text) > MAX_TEXT:
        raise Refusal("amount.too_long")
    text = " ".join(text.lower().split())
    text = _MONEY.sub("", text.removeprefix("+").rstrip("!")).strip()
    text = re.sub(r"(?: of)?(?: my)? stack$", "", text)
    if text.startswith(("-", "−", "–")):
        raise Refusal("amount.negative")
    number, scale = _read(text)
    if scale == "%":
        return _share(number / 100, whole, smallest, zero)
    amount = number * _SCALES.get(scale, 1) * CHIP
    if amount == 0 and not zero:
        raise Refusal("amount.zero")
    if amount > MAX_CHIPS:
        raise Refusal("amount.too_large", most=MAX_CHIPS)
    if amount % smallest:
        raise Refusal("amount.too_fine", smallest=smallest)
    return int(amount)


def _read(text: str) -> tuple[Fraction, str]:
    """The number, and the word or sign that scales it."""
    if _NOTHING.fullmatch(text):
        return Fraction(0), ""
    if _ALL.fullmatch(text):
        return Fraction(100), "%"
    text = fractions_in_digits(text)
    if share := _SHARE.fullmatch(text):
        return 100 * Fraction(share[1]), "%"
    text = re.sub(r"^(\d+)k(\d)$", r"\1.\2k", re.sub(r"^a ", "1 ", text))
    scaled = _SCALED.fullmatch(text)
    assert scaled
    if _TWO_WAYS.fullmatch(scaled["number"]):
        raise Refusal("amount.ambiguous")
    if not (match := _NUMBER.fullmatch(scaled["number"])):
        raise Refusal("amount.unreadable")
    digits = re.sub(r"\D", "", match["whole"])
    return Fraction(f"0{digits}.{match['part'] or 0}"), scaled["scale"] or ""


def _share(share: Fraction, whole: Chips | None, smallest: Chips, zero: bool) -> Chips:
    if whole is None:
        raise Refusal("amount.no_whole")
    if share > 1:
        raise Refusal("amount.over_whole")
    amount = min(int(share * max(whole, 0)), MAX_CHIPS) // smallest * smallest
    if amount == 0 and not zero:
        raise Refusal("amount.empty_share")
    return amount
