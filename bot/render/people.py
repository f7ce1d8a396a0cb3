"""Members' names, safe to print."""

from functools import lru_cache
from unicodedata import bidirectional

from bot.render.language import _, plain
from bot.storage.erasures import NOBODY
from bot.storage.members import Member

MAX_LENGTH = 20
"""Longer names would wrap every line on a phone."""


def name(member: Member) -> str:
    return _printable(as_shown(member.name).strip() or member.username)


def as_shown(stored: str | None) -> str:
    """An erased member's stored name is the only one that is translated."""
    return _("Former player") if stored == NOBODY else stored or ""


@lru_cache(maxsize=10_000)
def _printable(text: str) -> str:
    text = plain(text if len(text) <= MAX_LENGTH else text[: MAX_LENGTH - 1].rstrip() + "…")
    if any(bidirectional(letter) in ("R", "AL") for letter in text):
        # Or the numbers beside a right-to-left name would be drawn into it.
        return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def bold(member: Member) -> str:
    return f"**{name(member)}**"


def for_picture(member: Member) -> tuple[str, str]:
    return as_shown(member.name), member.username
