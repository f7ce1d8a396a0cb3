"""Amounts: whole hundredths of a chip, never floats."""

import re
from fractions import Fraction

from engine.refusal import Refusal

Chips = int

CHIP: Chips = 100
QUARTER: Chips = 25
MAX_CHIPS: Chips = 1_000_000_000 * CHIP

_AMOUNT = re.compile(r"\+?(\d+|[1-9]\d{0,2}(,\d{3})+|(?=\.\d))(\.\d*)?", re.ASCII)


def format_chips(amount: Chips, *, grouped: bool = False) -> str:
    """``7``, ``7.25`` or ``7.50``; when grouped, ``1,000``."""
    whole, part = divmod(abs(amount), CHIP)
    digits = f"{whole:,}" if grouped else str(whole)
    return "-" * (amount < 0) + digits + (f".{part:02}" if part else "")


def parse_chips(text: str, smallest: Chips = QUARTER) -> Chips:
    """Read an amount above zero as a person types it: ``50``, ``2.5``, ``1,000 chips``."""
    if len(text) > 40:
        raise Refusal("That amount is too long. Write a number such as 50.")
    number = re.sub(r"\s*chips?$", "", text.strip().lower())
    if number.startswith(("-", "−")):
        raise Refusal("An amount cannot be negative. Write a number above 0.")
    if re.fullmatch(r"\d+,\d{1,2}|[1-9]\d{0,2}\.\d{3}", number):
        raise Refusal("That amount could be read in two ways. Write it like 2.50 or 2500.")
    if not _AMOUNT.fullmatch(number):
        raise Refusal("That is not an amount. Write a plain number such as 50 or 2.50.")
    amount = Fraction(number.replace(",", "")) * CHIP
    if amount == 0:
        raise Refusal("An amount must be more than 0.")
    if amount > MAX_CHIPS:
        raise Refusal(
            f"That is too many chips. The most is {format_chips(MAX_CHIPS, grouped=True)}."
        )
    if amount % smallest:
        raise Refusal(f"That amount is finer than the smallest chip, {format_chips(smallest)}.")
    return int(amount)
