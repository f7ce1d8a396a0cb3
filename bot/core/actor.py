"""Whoever gave a command or clicked a button."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Actor:
    guild_id: int
    channel_id: int
    user_id: int
    name: str
    username: str
    request: int
    """The same when one request is delivered twice."""
    manager: bool = False
    """Has Manage Server."""
    roles: frozenset[int] = frozenset()
    organiser: bool = False
    """Has Create Events."""
