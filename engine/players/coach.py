"""The coach: a seat's odds, and the move of ``hard`` with its reason."""

from dataclasses import dataclass
from random import Random

from engine.cards import Card
from engine.events import Move, MoveKind
from engine.players import odds
from engine.players.hard import read
from engine.players.holdings import holding
from engine.players.reasons import Outlook, Reason, outlook, suggest
from engine.view import View

ASSUMES = (
    "This assumes that any unseen card is equally likely in each other hole and that nobody "
    "folds; a player who bets often holds better."
)


@dataclass(frozen=True)
class Advice:
    equity: float
    """The chance of beating everyone still in, whatever they bet. A tie counts as its share."""
    pot_odds: float | None
    """The equity at which a call breaks even. None with nothing to call."""
    outs: tuple[Card, ...]
    move: Move | None
    """None when it is not this seat's turn."""
    reason: Reason
    outlook: Outlook | None
    """The chances given the betting, which the move rests on. None once the hand is over."""
    assumes: str = ASSUMES
    """What ``equity`` rests on, for programs. Members are shown the outlook instead."""


def advise(view: View, seat: int, rng: Random) -> Advice:
    """Advise the seat whose view this is."""
    if view.seats[seat].folded:
        return Advice(0.0, None, (), None, Reason.FOLDED, None)
    equity, outs = odds.equity(view, seat, rng), odds.outs(view, seat)
    if view.result or not view.round:
        return Advice(
            equity, None, outs, None, Reason.OVER if view.result else Reason.NOT_YOUR_TURN, None
        )
    reading = read(view)
    kind = int(reading.spot.street.kind_of[seat, holding(view.seats[seat].holes)])
    move, reason = suggest(reading, kind) if view.to_act == seat else (None, Reason.NOT_YOUR_TURN)
    owes_bring_in = view.to_act == seat and view.options[0].word is MoveKind.BRING_IN
    pot_odds = None if owes_bring_in else odds.pot_odds(view, seat)
    return Advice(equity, pot_odds, outs, move, reason, outlook(reading, seat, kind))
