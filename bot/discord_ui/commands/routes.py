"""How a feature declares its slash commands, buttons and forms, each beside its handler."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from discord.app_commands import Choice

from bot.discord_ui.commands.boundary import Handler
from bot.discord_ui.commands.context import Context
from bot.render.language import Phrase
from bot.render.screen import MAX_CHOICES, Picker
from bot.typed.translation import InEnglish

H = TypeVar("H", bound=Handler)

Suggester = Callable[[Context, str], Awaitable[list[Choice[str]]]]


@dataclass(frozen=True)
class Option:
    """All about one option, in a command and on a screen. The command's handler gives its type."""

    description: Phrase
    choices: Mapping[str, Phrase | str] = field(default_factory=dict)
    """The name of each value that may be chosen. A plain string is the same in every language."""
    limits: tuple[int, int] | None = None
    """The least and the most of a whole number. Discord's app holds a member to them."""
    read: Callable[[InEnglish, str], str] | None = None
    """Puts what was typed into English, which is all that actions read."""
    suggest: Suggester | None = None
    label: Phrase | None = None
    """Its short name, on a picker or a form's field."""
    presets: Sequence[Any] = ()
    """What a picker offers, where a command takes whatever is typed."""
    name_of: Callable[[Any], str] | None = None
    """Names a value in a picker, in place of ``choices``."""

    @classmethod
    def switch(cls, description: Phrase, label: Phrase, *, on: Phrase, off: Phrase) -> "Option":
        """One that is true or false."""
        return cls(
            description,
            label=label,
            presets=(False, True),
            name_of=lambda it: on() if it else off(),
        )

    @property
    def title(self) -> str:
        return (self.label or self.description)()

    def picker(
        self, call: str, value: Any, fits: Callable[[Any], bool] = lambda value: True
    ) -> Picker:
        """Offers the values that fit. The present one is among them, even if it is unusual."""
        values = [it for it in self.presets or self.choices if it == value or fits(it)]
        if value is not None and value not in values:
            values.insert(0, value)
        choices = tuple((str(it), self._name(it)) for it in values[:MAX_CHOICES])
        return Picker(call, self.title, choices=choices, picked=(str(value),))

    def of(self, picked: str) -> Any:
        """The value that was picked. None for an unusual one, which can only be kept."""
        return next((it for it in self.presets or self.choices if str(it) == picked), None)

    def _name(self, value: Any) -> str:
        name = self.name_of(value) if self.name_of else self.choices.get(value, str(value))
        return name if isinstance(name, str) else name()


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
