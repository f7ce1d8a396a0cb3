"""How a feature declares its slash commands, buttons and forms, each beside its handler."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from discord.app_commands import Choice

from bot.discord_ui.commands.boundary import Handler
from bot.discord_ui.commands.context import Context
from bot.render.language import Phrase
from bot.typed.translation import InEnglish

H = TypeVar("H", bound=Handler)

Suggester = Callable[[Context, str], Awaitable[list[Choice[str]]]]


@dataclass(frozen=True)
class Option:
    """All about one option of a command, but for its type, which the handler gives."""

    description: Phrase
    choices: Mapping[str, Phrase | str] = field(default_factory=dict)
    """The name of each value that may be chosen. A plain string is the same in every language."""
    limits: tuple[int, int] | None = None
    """The least and the most of a whole number. Discord's app holds a member to them."""
    read: Callable[[InEnglish, str], str] | None = None
    """Puts what was typed into English, which is all that actions read."""
    suggest: Suggester | None = None


@dataclass(frozen=True)
class Command:
    path: str
    """As it is typed, such as ``stud open``."""
    description: Phrase
    options: Mapping[str, Option]
    """In the order in which Discord lists them."""
    handler: Handler


class Routes:
    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.buttons: list[tuple[str, Handler]] = []

    def command(
        self, path: str, description: Phrase, /, **options: Phrase | Option
    ) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.commands.append(Command(path, description, as_options(**options), handler))
            return handler

        return declare

    def button(self, name: str) -> Callable[[H], H]:
        """Serve the ids that start with this name. The handler's annotations convert the rest."""

        def declare(handler: H) -> H:
            self.buttons.append((name, handler))
            return handler

        return declare

    form = picker = button


def as_options(**options: Phrase | Option) -> dict[str, Option]:
    """Make an ``Option`` of each bare description."""
    return {name: it if isinstance(it, Option) else Option(it) for name, it in options.items()}
