"""Describes messages and forms as plain data, with nothing of discord.py in them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from io import BufferedReader

from bot.render.language import Language, language


class Tone(Enum):
    """The values are Discord's button styles."""

    MAIN = 1
    QUIET = 2
    GO = 3
    STOP = 4


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    tone: Tone = Tone.QUIET
    enabled: bool = True


@dataclass(frozen=True)
class Link:
    """A button that opens an address, and tells the bot nothing."""

    label: str
    url: str


@dataclass(frozen=True)
class Picture:
    name: str
    """A file name that changes whenever what the public sees in it does."""
    alt: str = field(repr=False)
    draw: Callable[[], bytes] = field(compare=False)
    """Makes the PNG. Called only if the picture is uploaded."""
    quick: bool = False
    """Drawn on the event loop: in a thread it would mostly wait for the interpreter's lock."""
    language: Language = field(default_factory=language.get, compare=False, repr=False)
    """To draw it in. By then, the one being spoken may be that of whoever clicked."""


@dataclass(frozen=True)
class Captioned:
    """Text with a small picture beside it."""

    text: str
    picture: Picture


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes | BufferedReader = field(repr=False)
    """A large file is read from disk as it is sent."""


MAX_CHOICES = 25
"""In a picker, or among a command's suggestions."""


class Among(Enum):
    """What a picker offers. The values are Discord's component types."""

    CHOICES = 3
    MEMBERS = 5
    ROLES = 6
    CHANNELS = 8


@dataclass(frozen=True)
class Picker:
    """A menu. On a screen its id is made like a button's, and in a form it is a field's name."""

    id: str
    label: str
    """Shown while nothing is picked, and in a form above it. At most 45 characters."""
    among: Among = Among.CHOICES
    choices: tuple[tuple[str, str], ...] = ()
    """Its values, each with its name, which is cut to Discord's 100 characters."""
    picked: tuple[str, ...] = ()
    """Values, or Discord ids."""
    least: int = 1
    most: int = 1

    @property
    def on_first(self) -> "Picker":
        """With its first choice picked."""
        return replace(self, picked=(self.choices[0][0],))


Row = tuple[Button | Link, ...]
Block = str | Picture | Captioned | Download | Picker | Row

FELT = 0x1F7A4D
GOLD = 0xE0A526


@dataclass(frozen=True)
class Screen:
    blocks: tuple[Block, ...]
    accent: int | None = None
    """With a colour, the blocks stand in a box with that edge."""
    ping_users: tuple[int, ...] = ()
    ping_roles: tuple[int, ...] = ()
    """Only these mentions notify anybody."""

    @property
    def pings(self) -> bool:
        """A ping is text and buttons only, as a phone's notification quotes nothing else."""
        return bool(self.ping_users or self.ping_roles)

    @classmethod
    def of(cls, *blocks: Block | None, accent: int | None = None) -> "Screen":
        """Empty blocks are left out."""
        return cls(tuple(block for block in blocks if block), accent)


def button(label: str, *call: object, tone: Tone = Tone.QUIET, enabled: bool = True) -> Button:
    return Button(label, call_id(*call), tone, enabled)


def call_id(*call: object) -> str:
    """The id of a button, picker or form: its handler's name, and then the handler's arguments."""
    return ":".join(map(str, call))


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    """At most 45 characters."""
    value: str = ""
    placeholder: str = ""
    required: bool = False
    max_length: int = 100


@dataclass(frozen=True)
class Form:
    title: str
    """At most 45 characters."""
    id: str
    fields: tuple[Field | Picker, ...]
    """One to five."""

    def filled_in(self, typed: Mapping[str, str]) -> "Form":
        """The same form, with what a member gave for its fields last time."""

        def fill(it: Field | Picker) -> Field | Picker:
            if isinstance(it, Field):
                return replace(it, value=typed.get(it.name, it.value))
            return replace(it, picked=tuple(typed[it.id].split(","))) if typed.get(it.id) else it

        return replace(self, fields=tuple(map(fill, self.fields)))


def form(title: str, *call: object, fields: Iterable[Field | Picker]) -> Form:
    return Form(title, call_id(*call), tuple(fields))


@dataclass(frozen=True)
class Post:
    """A message that a record calls for. The publisher keeps the channel in step with these."""

    key: str
    """Each key is posted once, also across a restart."""
    screen: Screen
    afterwards: Screen | None = None
    """What it shrinks to once the record no longer calls for it."""
    fleeting: bool = False
    """Deleted instead."""
    live: bool = False
    """Posted again if it is deleted, or if chat buries a table."""
    fixed: bool = False
    """Never edited. If it pings, and Discord refuses it while its record is open, it is dropped."""
    lasting: bool = False
    """It matters for hours. A late ping is still sent, and an old table is posted anew."""
    silent: bool = False
    """Its mentions leave a badge, but wake no phone."""


def rows(*buttons: Button | Link | None) -> list[Row]:
    """Discord takes five to a row."""
    wanted = [it for it in buttons if it]
    return [tuple(wanted[at : at + 5]) for at in range(0, len(wanted), 5)]


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def small(*parts: str | None) -> str:
    """One line of fine print."""
    text = " · ".join(part for part in parts if part)
    return text and f"-# {text}"


def pinging(text: str, user_ids: Iterable[int | None], *below: Block) -> Screen:
    """Only a new message notifies anybody."""
    users = tuple(user_id for user_id in user_ids if user_id)
    return Screen((" ".join([*(f"<@{user_id}>" for user_id in users), text]), *below), None, users)
