"""Reads days, times and time zones as people type them.

Whatever could mean two things is refused. A refusal never repeats the text that was typed.
"""

from bot.typed.when.moment import When, parse_days, parse_when
from bot.typed.when.repeat import Repeat
from bot.typed.when.zones import parse_zone, suggest_zones

__all__ = [
    "Repeat",
    "When",
    "parse_days",
    "parse_when",
    "parse_zone",
    "suggest_zones",
]
