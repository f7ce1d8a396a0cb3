"""Amounts: whole hundredths of a chip, never floats."""

Chips = int

CHIP: Chips = 100
QUARTER: Chips = 25
MAX_CHIPS: Chips = 1_000_000_000 * CHIP


def format_chips(amount: Chips, *, grouped: bool = False) -> str:
    """``7``, ``7.25`` or ``7.50``; when grouped, ``1,000``."""
    whole, part = divmod(abs(amount), CHIP)
    digits = f"{whole:,}" if grouped else str(whole)
    return "-" * (amount < 0) + digits + (f".{part:02}" if part else "")
