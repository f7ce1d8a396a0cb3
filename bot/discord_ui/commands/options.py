"""The table options that several commands share."""

from discord.app_commands import Choice

from bot.core.terms import MAX_CLOCK_S, MIN_CLOCK_S
from engine.rules import STAKES

DESCRIPTIONS = {
    "rules": "Home (the default) or cardroom",
    "stakes": "A cardroom's bets",
    "buy_in": "Chips to sit down with (100), or a tournament's entry fee, which may be 0",
    "length": "A time or a number of deals, such as 90m or 40 deals (2 hours)",
    "rake": "Take a cardroom's fee from each pot (no)",
    "clock": f"Seconds to act, {MIN_CLOCK_S} to {MAX_CLOCK_S} (30)",
    "protection": "A cardroom's disconnect protection, twice a day for each player (no)",
    "rebuys": "Allow rebuys and top-ups (yes)",
    "format": "A cash game (the default) or a tournament",
}
STAKES_CHOICES = [Choice(name=name, value=name) for name in STAKES]
