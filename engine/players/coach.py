"""The coach: a seat's odds, and the move of ``hard`` with its reason."""

from random import Random

from engine.events import MoveKind
from engine.players.advice import Advice, Reason
from engine.view import View

__all__ = ["Advice", "Reason", "advise"]


def advise(view: View, seat: int, rng: Random, *, bluffs: bool = True) -> Advice:
    """Advise the seat whose view this is. Without ``bluffs``, it suggests any other sound move."""
    from engine.players import odds
    from engine.players.hard import read
    from engine.players.holdings import holding
    from engine.players.outlook import outlook
    from engine.players.reasons import suggest

    if view.seats[seat].folded:
        return Advice(0.0, None, (), None, Reason.FOLDED, None)
    equity = odds.equity(view, seat, rng)
    if view.result or not view.round:
        reason = Reason.OVER if view.result else Reason.NOT_YOUR_TURN
        return Advice(equity, None, (), None, reason, None)
    reading, to_act = read(view), view.to_act == seat
    kind = int(reading.spot.street.kind_of[seat, holding(view.seats[seat].holes)])
    seen = outlook(reading, seat, kind)
    move, reason = suggest(reading, kind, bluffs=bluffs) if to_act else (None, Reason.NOT_YOUR_TURN)
    owes_bring_in = to_act and view.options[0].word is MoveKind.BRING_IN
    pot_odds = None if owes_bring_in else odds.pot_odds(view, seat)
    return Advice(equity, pot_odds, odds.outs(view, seat, seen), move, reason, seen)
