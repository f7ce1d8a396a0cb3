"""A deal as one seat, or the public, sees it. All that renderers and computer players get."""

from dataclasses import dataclass, field

from engine.cards import HIDDEN, Card
from engine.chips import Chips
from engine.events import Event, Move
from engine.pots import Pot, Result
from engine.ranking import Strength, strength
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class SeatView:
    stack: Chips
    paid: Chips
    bet: Chips
    folded: bool
    protected: bool
    hole: Card = field(repr=False)
    """``HIDDEN`` unless it is the viewer's own or has been shown."""
    up: tuple[Card, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards in sight."""
        return self.up if self.hole == HIDDEN else (self.hole, *self.up)

    @property
    def strength(self) -> Strength:
        return strength(self.cards)


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    starting_stacks: tuple[Chips, ...]
    seats: tuple[SeatView, ...]
    """From the dealer's left. The last is the dealer."""
    round: int
    sizes: tuple[Chips, ...]
    """The bet sizes still on the list. Empty when nobody is to act."""
    to_act: int | None
    options: tuple[Move, ...]
    """What the seat to act may do."""
    pots: tuple[Pot, ...]
    """This round's bets included."""
    events: tuple[Event, ...]
    result: Result | None

    @property
    def pot(self) -> Chips:
        return sum(pot.amount for pot in self.pots)
