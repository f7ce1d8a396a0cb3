"""Makes autocomplete's choices, within Discord's limits."""

from collections.abc import Iterable
from typing import TypeVar

from discord.app_commands import Choice

from bot.actions.league_lookup import fold
from bot.render.screen import MAX_CHOICES

T = TypeVar("T", str, int)
MAX_LENGTH = 100


def choice(name: str, value: T) -> Choice[T]:
    return Choice(name=name[:MAX_LENGTH], value=value)


def offer(choices: Iterable[tuple[str, T]], typed: str = "") -> list[Choice[T]]:
    """Of these names and values, the first that hold what has been typed."""
    wanted = [it for it in choices if any(fold(typed) in fold(str(part)) for part in it)]
    return [choice(*it) for it in wanted[:MAX_CHOICES]]
