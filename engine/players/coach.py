"""The coach: a seat's odds, and the move of ``hard`` with its reason."""

from random import Random

from engine.events import MoveKind
from engine.players.advice import Advice, Reason
from engine.view import View

__all__ = ["Advice", "Reason", "advise"]


def advise(view: View, seat: int, rng: Random) -> Advice:
    """Advise the seat whose view this is."""
    from engine.players import odds
    from engine.players.hard import read
    from engine.players.holdings import holding
    from engine.players.reasons import outlook, suggest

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
