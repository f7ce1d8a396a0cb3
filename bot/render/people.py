"""Members' names, safe to print."""

from functools import lru_cache

from bot.render.words import plain
from bot.storage.members import Member

LONGEST = 20
"""Longer names would wrap every line on a phone."""


@lru_cache(maxsize=10_000)
def name(member: Member) -> str:
    text = member.name.strip() or member.username
    return plain(text if len(text) <= LONGEST else text[: LONGEST - 1].rstrip() + "…")


def bold(member: Member) -> str:
    return f"**{name(member)}**"


def for_picture(member: Member) -> tuple[str, str]:
    return member.name, member.username
