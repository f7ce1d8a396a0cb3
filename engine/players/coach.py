"""The coach: a seat's odds, and a sound move with its reason."""

from dataclasses import dataclass
from random import Random

from engine.cards import Card
from engine.events import Move, MoveKind, Verb
from engine.players import odds
from engine.players.holdings import holding, holdings_of
from engine.players.simple import equity_to_call, equity_to_raise, usual_raise
from engine.view import View

ASSUMES = (
    "This assumes that any unseen card is equally likely in each other hole and that nobody "
    "folds; a player who bets often holds better."
)


@dataclass(frozen=True)
class Advice:
    equity: float
    """The chance of beating everyone still in. A tie counts as its share."""
    pot_odds: float | None
    """The equity at which a call breaks even. None with nothing to call."""
    outs: tuple[Card, ...]
    move: Move | None
    """None when it is not this seat's turn."""
    reason: str
    assumes: str = ASSUMES


def advise(view: View, seat: int, rng: Random) -> Advice:
    """Advise the seat whose view this is."""
    if view.seats[seat].folded:
        return Advice(0.0, None, (), None, "You have folded, so wait for the next deal.")
    equity = odds.equity(view, seat, rng)
    owes_bring_in = view.to_act == seat and view.options[0].word is MoveKind.BRING_IN
    pot_odds = None if owes_bring_in else odds.pot_odds(view, seat)
    if view.to_act == seat:
        move, reason = _suggest(view, seat, equity, pot_odds, rng)
    else:
        move, reason = None, "The deal is over." if view.result else "It is not your turn."
    return Advice(equity, pot_odds, odds.outs(view, seat), move, reason)


def _suggest(
    view: View, seat: int, equity: float, pot_odds: float | None, rng: Random
) -> tuple[Move, str]:
    moves = {move.action.verb: move for move in view.options}
    stay = moves.get(Verb.BRING_IN) or moves[Verb.CALL]
    wins = f"You win about {equity:.0%} of the time"
    strong = equity >= equity_to_raise(view)
    if strong and (size := usual_raise(view)) and (bet := view.move(size)):
        return bet, f"{wins}, well over your share, so {bet.word} to build the pot."
    if stay.word is MoveKind.BRING_IN:
        return stay, f"{wins}, too little to bet more, so just post the bring-in."
    if pot_odds is None:
        why = "but no bet is open to you" if strong else "too little to bet"
        return stay, f"{wins}, {why}, so check."
    if equity >= equity_to_call(view):
        return stay, f"{wins} and the price needs only {pot_odds:.0%}, so call."
    if _side_pot_pays(view, seat, rng):
        return stay, f"{wins}, but your chance at the side pot alone is worth the price, so call."
    if equity >= pot_odds:
        why = f"which covers this price ({pot_odds:.0%}) but not the bets still to come"
    else:
        why = f"short of the {pot_odds:.0%} that the price needs"
    return moves[Verb.FOLD], f"{wins}, {why}, so fold."


def _side_pot_pays(view: View, seat: int, rng: Random) -> bool:
    """Whether a call pays for itself from the chips that no all-in player can win."""
    rivals, price = odds.rivals_of(view, seat), view.to_call(seat)
    claim = view.seats[seat].paid + price
    short = {
        at: other.paid
        for at in rivals
        if ((other := view.seats[at]).protected or not other.stack) and other.paid < claim
    }
    if not short:
        return False
    main = sum(
        min(claim if at == seat else other.paid, max(short.values()))
        for at, other in enumerate(view.seats)
    )
    side = odds.pot_after_call(view, seat) - main
    street = holdings_of(view)
    shares = street.equity(seat, sorted(set(rivals) - set(short)) or rivals, street.any_cards)
    return bool(side * shares[street.kind_of[seat, holding(view.seats[seat].holes)]] >= price)
