"""The rarer terms, which a host sets in a form: a tournament's structure, and a cap on rebuys."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.message import Message, Refusal
from bot.stored import key, stored
from bot.typed.amounts import parse_amount
from bot.typed.length import DAY, parse_length
from bot.typed.payouts import MAX_PAID, read_payouts
from bot.typed.translation import InEnglish
from engine.chips import CHIP, Chips
from engine.tournament import STARTING_STACK

MIN_STACK: Chips = 1_000 * CHIP
MAX_STACK: Chips = 100_000 * CHIP
MAX_AGAIN = 20
"""Re-entries or rebuys for one player."""
MAX_LATE_S = 60 * DAY
MAX_BREAK_MINUTES = 30
MIN_MINUTES_BETWEEN_BREAKS = 10


@stored(frozen=True)
class Structure:
    """Time in play is counted in minutes. In a game of so many deals, a deal is a minute."""

    stack: Chips = key("stack", default=STARTING_STACK)
    late_minutes: int | None = key("late_minutes", default=None)
    """How long late entry lasts. None: the first quarter of the levels."""
    reentries: int = key("reentries", default=0)
    """For each player, while late entry lasts."""
    break_minutes: int = key("break_minutes", default=0)
    break_every: int = key("break_every", default=0)
    """The minutes of play between breaks."""
    payouts: tuple[int, ...] = key("payouts", default=())
    """Each place's weight, first place first. Empty: as suits the size of the field."""
    rebuys: int | None = key("rebuys", default=None)
    """In a cash game, how many buy-ins a player may add to their first. None: any number."""

    @property
    def prizes(self) -> tuple[tuple[int, ...], int]:
        """What an entrant has agreed to play for. The rest only sets the pace."""
        return self.payouts, self.reentries


@dataclass(frozen=True)
class Setting:
    """One field of the form, with how it is read."""

    name: str
    translate: Callable[[InEnglish, str], str]
    apply: Callable[[Structure, str], Structure]
    """The text is empty for the usual value."""


STACK = Setting(
    "stack",
    InEnglish.amount,
    lambda it, text: replace(it, stack=_stack(text) if text else STARTING_STACK),
)
LATE = Setting(
    "late",
    InEnglish.intervals,
    lambda it, text: replace(it, late_minutes=_minutes(text) if text else None),
)
REENTRIES = Setting("reentries", InEnglish.words, lambda it, text: _with_reentries(it, text or "0"))
BREAKS = Setting("breaks", InEnglish.intervals, lambda it, text: _with_breaks(it, text or "0"))
PAYOUTS = Setting(
    "payouts", InEnglish.words, lambda it, text: replace(it, payouts=_payouts(text) if text else ())
)
REBUYS = Setting(
    "rebuys", InEnglish.words, lambda it, text: replace(it, rebuys=_times(text) if text else None)
)


class FilledForm(NamedTuple):
    structure: Structure
    refused: dict[Setting, Message]


def read_structure(
    typed: Mapping[str, str], in_english: InEnglish, before: Structure
) -> FilledForm:
    """Read a form's fields. One that is refused keeps its value, and the others still count."""
    structure, refused = before, {}
    for setting in (STACK, LATE, REENTRIES, BREAKS, PAYOUTS, REBUYS):
        try:
            text = typed.get(setting.name, "").strip()
            structure = setting.apply(structure, text and setting.translate(in_english, text))
        except Refusal as refusal:
            refused[setting] = refusal.message
    if structure.late_minutes == 0:
        structure = replace(structure, reentries=0)
    return FilledForm(structure, refused)


def _with_reentries(structure: Structure, text: str) -> Structure:
    if (times := _times(text)) and structure.late_minutes == 0:
        raise Refusal("structure.reentry_needs_late")
    return replace(structure, reentries=times)


def _with_breaks(structure: Structure, text: str) -> Structure:
    minutes, every = _breaks(text)
    return replace(structure, break_minutes=minutes, break_every=every)


def _is_nothing(text: str) -> bool:
    try:
        return parse_amount(text, zero=True) == 0
    except Refusal:
        return text.lower() == "no"


def _stack(text: str) -> Chips:
    stack = parse_amount(text, CHIP)
    if not MIN_STACK <= stack <= MAX_STACK:
        raise Refusal("structure.stack", least=MIN_STACK, most=MAX_STACK)
    return stack


def _minutes(text: str) -> int:
    """A number alone is minutes, as the form says."""
    if _is_nothing(text):
        return 0
    length = parse_length(f"{text}m" if text.isdecimal() else text, MAX_LATE_S)
    return length.deals or (length.seconds or 0) // 60


def _times(text: str) -> int:
    words = {
        "yes": "1",
        "once": "1",
        "twice": "2",
        "any": str(MAX_AGAIN),
        "unlimited": str(MAX_AGAIN),
    }
    try:
        times = (
            0 if _is_nothing(text) else parse_amount(words.get(text.lower(), text), CHIP) // CHIP
        )
    except Refusal:
        times = MAX_AGAIN + 1
    if times > MAX_AGAIN:
        raise Refusal("structure.times", most=MAX_AGAIN)
    return times


def _breaks(text: str) -> tuple[int, int]:
    """A break is shorter than the play between two, so the two may come in either order."""
    if _is_nothing(text):
        return 0, 0
    text = re.sub(r"\b(a|breaks?)\b|(?<=every )(?=hour)", " ", text.lower())
    parts = [it.strip() for it in re.split(r"/|,|\b(?:every|each|after|per|for)\b", text)]
    parts = ["1h" if it == "hour" else it for it in parts if it]
    if len(parts) == 2:
        pause, play = sorted(map(_minutes, parts))
        if 0 < pause <= MAX_BREAK_MINUTES and play >= MIN_MINUTES_BETWEEN_BREAKS:
            return pause, play
    raise Refusal("structure.breaks", most=MAX_BREAK_MINUTES, least=MIN_MINUTES_BETWEEN_BREAKS)


def _payouts(text: str) -> tuple[int, ...]:
    if not (weights := read_payouts(text)):
        raise Refusal("structure.payouts", most=MAX_PAID)
    return weights
