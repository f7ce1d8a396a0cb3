"""Reads a bet as people type it: `12`, `raise to 12`, `+10`, `3x`, `2/3 pot`, `all in`."""

import re
from fractions import Fraction

from bot.message import Refusal
from bot.typed.amounts import MAX_TEXT, parse_amount
from engine.chips import Chips
from engine.events import Amounts

_VERB = re.compile(r"^(?:i )?(?:(?:bet|(?:re-?)?raise|make it|complete) ?)?(?:to )?")
_LEAST = re.compile(r"min(?:imum)?(?:[ -]?(?:bet|raise))?|least")
_MOST = re.compile(r"max(?:imum)?|most")
_ON_TOP = re.compile(r"(?:\+|by )(.+)|(.+) more")
_NUMBER = r"\d+(?:[.,]\d{1,2})?|\.\d+|\d+/[1-9]\d*"
_TIMES = re.compile(rf"({_NUMBER}) ?[x×]|[x×] ?({_NUMBER})")
_PARTS = {"half": "1/2", "½": "1/2", "third": "1/3", "⅓": "1/3", "quarter": "1/4", "¼": "1/4"} | {
    "two thirds": "2/3",
    "⅔": "2/3",
    "three quarters": "3/4",
    "¾": "3/4",
    "full": "1",
}
_OF_POT = re.compile(
    rf"(?:a )?(?P<part>{'|'.join(_PARTS)}|{_NUMBER})? ?(?P<unit>[x×%])?"
    r"[ -]?(?P<pot>(?:of )?(?:the )?pot)?"
)


def parse_bet(text: str, amounts: Amounts) -> Chips:
    """The whole bet for the round. A share is of the pot, unless it names the stack."""
    if len(text) > MAX_TEXT:
        raise Refusal("amount.too_long")
    to = _read(_VERB.sub("", " ".join(text.lower().split())), amounts)
    if not amounts.allows(to):
        raise Refusal("bet.out_of_range", least=amounts.least, most=amounts.most)
    return to


def _read(text: str, amounts: Amounts) -> Chips:
    chip = amounts.chip
    if _LEAST.fullmatch(text):
        return amounts.least
    if _MOST.fullmatch(text):
        return amounts.most
    if text in ("shove", "jam"):
        return amounts.stack
    if on_top := _ON_TOP.fullmatch(text):
        return amounts.level + parse_amount(on_top[1] or on_top[2], chip)
    if times := _TIMES.fullmatch(text):
        if not amounts.level:
            raise Refusal("bet.nothing_to_multiply")
        return amounts.level * _fraction(times[1] or times[2]) // chip * chip
    if share := _share_of_pot(text):
        return amounts.of_pot(float(share))
    return parse_amount(text, chip, whole=amounts.stack)


def _share_of_pot(text: str) -> Fraction | None:
    if not (match := _OF_POT.fullmatch(text)):
        return None
    part, percent = _PARTS.get(match["part"], match["part"] or "1"), match["unit"] == "%"
    if match["pot"] or (match["part"] and (percent or "/" in part)):
        return _fraction(part) / (100 if percent else 1)
    return None


def _fraction(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))
