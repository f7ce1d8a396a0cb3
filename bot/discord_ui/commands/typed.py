"""Puts what was typed in an option or a form into English, which is all that actions read."""

from collections.abc import Callable
from typing import TypeVar

from bot.typed.translation import Typist

T = TypeVar("T")

READERS: dict[str, Callable[[Typist, str], str]] = {
    **dict.fromkeys(("amount", "buy_in", "starting_chips", "daily_floor", "stack"), Typist.amount),
    **dict.fromkeys(("reentries", "rebuys", "payouts"), Typist.words),
    **dict.fromkeys(("late", "breaks"), Typist.intervals),
    **dict.fromkeys(("zone", "timezone"), Typist.zone),
    "length": Typist.length,
    "when": Typist.when,
    "date": Typist.day,
}
"""By the name of the option or field. Any other, such as a night's name, stays as it was typed."""


def in_english(typist: Typist, name: str, value: T) -> T | str:
    return READERS[name](typist, value) if name in READERS and isinstance(value, str) else value
