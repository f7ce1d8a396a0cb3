"""Reads a bet as people type it: `12`, `raise to 12`, `+10`, `double`, `2/3 pot`, `all in`."""

import re
from fractions import Fraction

from bot.message import Refusal
from bot.typed.amounts import MAX_TEXT, parse_amount
from bot.typed.numbers import fractions_in_digits
from bot.typed.words import tidy
from engine.chips import Chips
from engine.events import Amounts

_VERB = re.compile(
    r"^(?:i(?:['’]?ll|['’]?m)? )?(?:(?:bet|(?:re-?)?raise(?: it)?|make it|complete|go) ?)?"
    r"(?:(?:up )?to )?(?:the )?"
)
_LEAST = re.compile(r"(?:a )?(?:min(?:imum)?|smallest)(?:[ -]?(?:bet|raise))?|least")
_MOST = re.compile(r"(?:max(?:imum)?|biggest)(?:[ -]?(?:bet|raise))?|most")
_ALL_IN = re.compile(r"(?:shove|jam|push|ship)(?: it)?|(?:my )?(?:whole |entire )?stack")
_ON_TOP = re.compile(r"(?:\+|(?:by|plus|another) )(.+)|(.+) (?:more|by|on top)")

_MULTIPLES = {"double": 2, "twice": 2, "triple": 3, "treble": 3, "thrice": 3, "quadruple": 4}
_WORDS = {**_MULTIPLES, "full": 1, "whole": 1}
_FACTOR = rf"(?P<factor>(?:\d+ )?\d+/[1-9]\d*|\d+(?:[.,]\d\d?)?|\.\d+|{'|'.join(_WORDS)})"
_TIMES = r"(?:[x×*]|times)"
_POT = r"(?:of )?(?:the )?(?:size of (?:the )?)?pots?(?:[ -]?sized?)?(?: bet| raise| it| limit)?"
_BET = r"(?: it| up| that| (?:the |(?:the )?last )?(?:bet|raise))?"

_OF_BET = (
    rf"{_FACTOR}[ -]?{_TIMES}{_BET}",  # 3x, three times the bet
    rf"{_TIMES} ?{_FACTOR}",  # x3
    rf"(?P<factor>{'|'.join(_MULTIPLES)}){_BET}",  # double it
)
_OF_POT = (
    rf"(?:a )?(?:{_FACTOR} ?(?:{_TIMES}|(?P<percent>%))?)?[ -]?(?:a )?{_POT}",  # twice the pot
    rf"{_POT} ?{_TIMES} ?{_FACTOR}",  # pot x2
    r"(?:a |1 )?pot (?P<factor>and 1/2)",  # a pot and a half
    rf"{_FACTOR} ?(?P<percent>%)",  # 75%
    r"(?P<factor>\d+/[1-9]\d*)",  # 3/4, half
)


def parse_bet(text: str, amounts: Amounts) -> Chips:
    """The whole bet for the round. A share is of the pot, unless it names the stack.

    A share or a multiple is rounded down to a chip. One that is out of range is refused like any
    other amount, and never moved into it.
    """
    if len(text) > MAX_TEXT:
        raise Refusal("amount.too_long")
    text = re.sub(r" ?per ?cent\b", "%", tidy(text).rstrip("!."))
    to = _read(_VERB.sub("", text), amounts)
    if not amounts.allows(to):
        raise Refusal("bet.out_of_range", least=amounts.least, most=amounts.most)
    return to


def _read(text: str, amounts: Amounts) -> Chips:
    chip = amounts.chip
    if _LEAST.fullmatch(text):
        return amounts.least
    if _MOST.fullmatch(text):
        return amounts.most
    if _ALL_IN.fullmatch(text):
        return amounts.stack
    if on_top := _ON_TOP.fullmatch(text):
        text = (on_top[1] or on_top[2]).strip()
        if "pot" not in text:  # a share of the pot always goes on top
            return amounts.level + parse_amount(text, chip)
    if (share := _factor(text, _OF_POT)) is not None:
        return amounts.level + amounts.pot_after_call * share // chip * chip
    if (times := _factor(text, _OF_BET)) is not None:
        if not amounts.level:
            raise Refusal("bet.nothing_to_multiply")
        return amounts.level * times // chip * chip
    return parse_amount(text, chip, whole=amounts.stack)


def _factor(text: str, forms: tuple[str, ...]) -> Fraction | None:
    """What the text multiplies by, if it has one of these forms."""
    text = fractions_in_digits(text)
    if not (match := next(filter(None, (re.fullmatch(it, text) for it in forms)), None)):
        return None
    terms = (match["factor"] or "1").replace(",", ".").replace("and", "1").split()
    factor = sum((Fraction(_WORDS.get(it) or it) for it in terms), Fraction())
    return factor / 100 if match.groupdict().get("percent") else factor
