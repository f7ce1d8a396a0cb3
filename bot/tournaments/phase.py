"""A tournament's phases, and the only changes between them."""

from enum import StrEnum, auto


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    """The only phase in which a deal starts, or the levels rise."""
    BREAK = auto()
    PAUSED = auto()
    """By a host."""
    DESERTED = auto()
    """Everybody left is away, or cannot see their table."""
    LAST_PRESENT = auto()
    """All are away but one, who wins unless another comes back."""
    ENDING = auto()
    """It is cancelled once the deals in progress are over."""
    OVER = auto()
    """Every prize is paid, or every fee refunded."""


STANDING_STILL = {Phase.PAUSED, Phase.DESERTED, Phase.LAST_PRESENT}
"""These wait for somebody, and not for ever."""

_STOPS = {Phase.ENDING, Phase.OVER}

TRANSITIONS = {
    Phase.LOBBY: {Phase.PLAYING, Phase.ENDING},
    Phase.PLAYING: {Phase.BREAK, *STANDING_STILL, *_STOPS},
    Phase.BREAK: {Phase.PLAYING, Phase.PAUSED, *_STOPS},
    Phase.PAUSED: {Phase.PLAYING, *_STOPS},
    Phase.DESERTED: {Phase.PLAYING, Phase.PAUSED, Phase.LAST_PRESENT, *_STOPS},
    Phase.LAST_PRESENT: {Phase.PLAYING, Phase.PAUSED, Phase.DESERTED, *_STOPS},
    Phase.ENDING: {Phase.OVER},
    Phase.OVER: set[Phase](),
}
