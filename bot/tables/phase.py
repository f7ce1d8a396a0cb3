"""A table's phases, and the only changes between them."""

from enum import StrEnum, auto


class Phase(StrEnum):
    LOBBY = auto()
    """Players gather. Nothing is dealt until somebody starts the game."""
    BREAK = auto()
    """The next deal starts when the clock runs out."""
    DEALING = auto()
    """The only phase in which stacks are at stake, and the only one with an unfinished deal."""
    IDLE = auto()
    """It cannot deal: it is paused, held back, without a channel or short of players."""
    CLOSED = auto()
    """Every seat is empty, and every stack has been paid."""


TRANSITIONS = {
    Phase.LOBBY: {Phase.BREAK, Phase.CLOSED},
    Phase.BREAK: {Phase.DEALING, Phase.IDLE, Phase.CLOSED},
    # So a table never closes with chips in the pot: its deal is first settled, or else voided.
    Phase.DEALING: {Phase.BREAK},
    Phase.IDLE: {Phase.BREAK, Phase.CLOSED},
    Phase.CLOSED: set[Phase](),
}
