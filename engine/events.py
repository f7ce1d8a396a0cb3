"""Actions, the amounts on offer, and the public record of play. None holds a hole card."""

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


class Amounts(NamedTuple):
    """What a seat may bet or raise to at pot or no limit: whole chips from least to most."""

    least: Chips
    most: Chips
    chip: Chips
    stack: Chips
    """With what the seat has bet in this round."""
    level: Chips
    """What a raise is added to: 0 for the opener who owes the bring-in."""
    pot_after_call: Chips

    @property
    def half_pot(self) -> Chips:
        return self.of_pot(0.5)

    @property
    def pot(self) -> Chips:
        return self.of_pot(1)

    @property
    def all_in(self) -> Chips | None:
        """None where the pot limit is below the stack."""
        return self.stack if self.stack == self.most else None

    def of_pot(self, part: float) -> Chips:
        """The legal amount that is nearest to calling and then raising by this part of the pot."""
        to = self.level + int(self.pot_after_call // self.chip * part) * self.chip
        return min(max(to, self.least), self.most)

    def allows(self, to: Chips) -> bool:
        return self.least <= to <= self.most and not to % self.chip

    def __str__(self) -> str:
        ends = dict.fromkeys((self.least, self.most))
        return f"{Verb.RAISE} {'..'.join(map(format_chips, ends))}"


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
    """The cards that start a round, each with its seat. One dealt face down is ``HIDDEN``."""

    round: int
    cards: tuple[tuple[int, Card], ...]


Event = Move | Street
