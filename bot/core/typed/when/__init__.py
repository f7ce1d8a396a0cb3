"""Times and time zones as people type them.

Whatever could mean two things is refused. A refusal never repeats the text that was typed.
"""

from bot.core.typed.when.moment import describe, parse_when
from bot.core.typed.when.zones import parse_zone, suggest_zones

__all__ = ["describe", "parse_when", "parse_zone", "suggest_zones"]
