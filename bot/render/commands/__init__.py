"""What Discord shows of each slash command: its description, its options and their choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.render.language import Phrase


@dataclass(frozen=True)
class OptionText:
    description: Phrase
    choices: Mapping[str, Phrase | str] = field(default_factory=dict)
    """The name of each value that may be chosen. A plain string is the same in every language."""
    limits: tuple[int, int] | None = None
    """The least and the most of a whole number. Discord's app holds a member to them."""


@dataclass(frozen=True)
class CommandText:
    description: Phrase
    options: Mapping[str, OptionText]
    """In the order in which Discord lists them."""


def described(description: Phrase, /, **options: Phrase | OptionText) -> CommandText:
    return CommandText(description, option_texts(**options))


def option_texts(**options: Phrase | OptionText) -> dict[str, OptionText]:
    return {
        name: it if isinstance(it, OptionText) else OptionText(it) for name, it in options.items()
    }
