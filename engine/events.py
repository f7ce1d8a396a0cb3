"""What players do, and the public record of it. Nothing here holds a hole card."""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card
from engine.chips import Chips, format_chips


class Verb(StrEnum):
    """The values are PHH's codes."""

    BRING_IN = "pb"
    CALL = "cc"
    """Checks, when there is nothing to call."""
    RAISE = "cbr"
    """Also bets and completes."""
    FOLD = "f"
    PROTECT = "ap"


class Action(NamedTuple):
    verb: Verb
    to: Chips = 0
    """For a raise, the player's whole bet in this round after it."""

    def __str__(self) -> str:
        return (
            f"{self.verb} {format_chips(self.to)}" if self.verb == Verb.RAISE else self.verb.value
        )


BRING_IN = Action(Verb.BRING_IN)
CALL = Action(Verb.CALL)
FOLD = Action(Verb.FOLD)
PROTECT = Action(Verb.PROTECT)


class MoveKind(StrEnum):
    """What an action is called at the table."""

    BRING_IN = "bring in"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    COMPLETE = "complete"
    RAISE = "raise"
    FOLD = "fold"
    PROTECT = "protect"


class Move(NamedTuple):
    """An action in its place: one on offer, or one that was made."""

    seat: int
    action: Action
    word: MoveKind
    price: Chips
    """The chips that leave the stack."""
    all_in: bool


class Street(NamedTuple):
    """The up-cards that start a round, each with its seat."""

    round: int
    cards: tuple[tuple[int, Card], ...]


Event = Move | Street
