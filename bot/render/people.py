"""Members' names, safe to print."""

from functools import lru_cache
from unicodedata import bidirectional

from bot.render.language import plain
from bot.storage.members import Member

MAX_LENGTH = 20
"""Longer names would wrap every line on a phone."""


@lru_cache(maxsize=10_000)
def name(member: Member) -> str:
    text = member.name.strip() or member.username
    text = plain(text if len(text) <= MAX_LENGTH else text[: MAX_LENGTH - 1].rstrip() + "…")
    if any(bidirectional(letter) in ("R", "AL") for letter in text):
        # Or the numbers beside a right-to-left name would be drawn into it.
        return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def bold(member: Member) -> str:
    return f"**{name(member)}**"


def for_picture(member: Member) -> tuple[str, str]:
    return member.name, member.username
