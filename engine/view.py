"""A deal as one seat, or the public, sees it. All that renderers and computer players get."""

from dataclasses import dataclass, field

from engine.cards import HIDDEN, Card
from engine.chips import Chips
from engine.events import Action, Amounts, Event, Move, Verb
from engine.games import Game
from engine.pots import Half, Pot, Result, Share, cut, halve
from engine.rankings import Strength
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class SeatView:
    stack: Chips
    paid: Chips
    bet: Chips
    folded: bool
    protected: bool
    game: Game
    dealt: tuple[Card, ...] = field(repr=False)
    """In the order dealt. A hole card is ``HIDDEN`` unless it is the viewer's own or was shown."""
    up: tuple[Card, ...]

    @property
    def holes(self) -> tuple[Card, ...]:
        """The cards dealt face down so far, as in ``dealt``."""
        return self.game.holes(self.dealt)

    @property
    def known(self) -> bool:
        """Whether the seat has cards, and the viewer sees them all."""
        return bool(self.dealt) and HIDDEN not in self.dealt

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards in sight."""
        return tuple([card for card in self.dealt if card != HIDDEN])

    @property
    def strengths(self) -> tuple[Strength, ...]:
        """The cards in sight, under each of the game's rankings."""
        return self.game.strengths(self.cards)

    @property
    def strength(self) -> Strength:
        """The first of them."""
        return self.game.rankings[0].strength(self.cards)


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    starting_stacks: tuple[Chips, ...]
    seats: tuple[SeatView, ...]
    """From the dealer's left. The last is the dealer."""
    round: int
    sizes: tuple[Chips, ...]
    """The bet sizes still on the list, or at pot and no limit the least raise. Empty when nobody
    is to act."""
    level: Chips
    """What a seat must have bet in this round to stay in."""
    to_act: int | None
    options: tuple[Move, ...]
    """What the seat to act may do. Of a range of amounts, only the two ends."""
    amounts: Amounts | None
    """At pot and no limit, the range that the seat to act may bet or raise to, if it may."""
    pots: tuple[Pot, ...]
    """This round's bets included."""
    events: tuple[Event, ...]
    result: Result | None

    @property
    def pot(self) -> Chips:
        return sum(pot.amount for pot in self.pots)

    @property
    def uncallable(self) -> Share | None:
        """The part of a bet that goes back whatever the others do, as none has the chips for it."""
        paid = [seat.paid for seat in self.seats]
        top = paid.index(max(paid))
        rest = max(reach for at, reach in enumerate(self._reaches) if at != top)
        return Share(top, paid[top] - rest) if paid[top] > rest else None

    @property
    def contested(self) -> list[Pot]:
        """The pots of a deal in play, cut so that each seat can win all of those that it is in."""
        paid = [seat.paid for seat in self.seats]
        if back := self.uncallable:
            paid[back.seat] -= back.amount
        reaches = enumerate(self._reaches)
        return cut(
            paid, {at: min(it, max(paid)) for at, it in reaches if not self.seats[at].folded}
        )

    @property
    def _reaches(self) -> list[Chips]:
        """The most that each seat can have paid by the end of the deal."""
        return [it.paid + (0 if it.folded or it.protected else it.stack) for it in self.seats]

    def to_call(self, seat: int) -> Chips:
        """What a call would cost a seat now, in turn or not."""
        player = self.seats[seat]
        return min(max(self.level - player.bet, 0), player.stack)

    def move(self, action: Action) -> Move | None:
        """An action of the seat to act with its name and price, or None if it is not legal."""
        for option in self.options:
            if option.action == action:
                return option
        if action.verb is not Verb.RAISE or not (self.amounts and self.amounts.allows(action.to)):
            return None
        # Between the two ends, it is neither all-in nor a mere completion of the bring-in.
        seat, _, word, _, _ = self.options[-1]
        return Move(seat, action, word, action.to - self.seats[seat].bet, all_in=False)

    def halves(self, pot: Pot) -> list[Half]:
        """Who won which part of one of the result's pots, with what. Empty if unopposed."""
        if not self.result or len(pot.eligible) == 1:
            return []
        hands = {at: self.rules.game.strengths(self.seats[at].dealt) for at in pot.eligible}
        return halve(self.rules, pot.amount - pot.rake, pot.eligible, hands)
