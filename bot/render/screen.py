"""A message as blocks from top to bottom, with nothing of discord.py in it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum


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
class Picture:
    name: str
    """A file name that changes exactly when the picture does."""
    alt: str
    draw: Callable[[], bytes] = field(compare=False)
    """Makes the PNG. Called off the event loop, and only if the picture is uploaded."""


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes = field(repr=False)


Row = tuple[Button, ...]
Block = str | Picture | Download | Row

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

    @classmethod
    def of(cls, *blocks: Block | None, accent: int | None = None) -> "Screen":
        """Empty blocks are left out."""
        return cls(tuple(block for block in blocks if block), accent)


def button(label: str, *call: object, tone: Tone = Tone.QUIET, enabled: bool = True) -> Button:
    """A button whose id is the name of its handler, then the handler's arguments."""
    return Button(label, ":".join(map(str, call)), tone, enabled)
