"""The ``easy`` and ``medium`` players. Both take every unseen card to be equally likely."""

import numpy as np

from engine.events import BRING_IN, CALL, FOLD, Action, Move, Verb
from engine.players.grades import Array
from engine.players.holdings import holdings_of
from engine.players.mixes import Strategy
from engine.players.odds import pot_after_call, rivals_of
from engine.rules import ROUNDS, Limit
from engine.view import View

WARY = 1.5
"""A bet at pot or no limit is taken to mean a good hand: a call needs this times the pot odds."""


def easy(view: View) -> Strategy:
    """Pays to see cards, gives up late and seldom raises."""
    equity = plain_equity(view)
    strong, hopeless = equity >= equity_to_raise(view), equity < 0.02
    weak = equity < equity_to_call(view) / 2
    fold = np.select([strong, hopeless, weak], [0, 1, 0.3])
    return plain_strategy(view, fold, np.select([strong, hopeless | weak], [0.4, 0], 0.05))


def medium(view: View) -> Strategy:
    """Bets when well ahead, calls when the price is right and never bluffs."""
    equity = plain_equity(view)
    bet = equity >= equity_to_raise(view)
    return plain_strategy(view, ~bet & (equity < equity_to_call(view)), bet)


def plain_strategy(view: View, fold: Array, bet: Array, size: Action | None = None) -> Strategy:
    """Fold and bet with these chances by kind. What is not on offer becomes a check or a call."""
    stay = BRING_IN if view.move(BRING_IN) else CALL
    choices = [
        (FOLD if view.move(FOLD) else stay, 1.0 * fold),
        (stay, 1.0 - fold - bet),
        (size or usual_raise(view) or stay, 1.0 * bet),
    ]
    return Strategy.of(choices, holdings_of(view).kind_of[view.options[0].seat])


def plain_equity(view: View) -> Array:
    """By kind, for the seat to act."""
    seat, street = view.options[0].seat, holdings_of(view)
    return street.equity(seat, rivals_of(view, seat), street.any_cards)


def usual_raise(view: View) -> Action | None:
    """Two thirds of the pot where any amount may be bet, and else the size nearest to the pot."""
    if view.amounts:
        return Action(Verb.RAISE, view.amounts.of_pot(2 / 3))
    raises = [move.action for move in view.options if move.action.to]
    return min(raises, key=lambda it: abs(it.to - view.level - view.pot), default=None)


def equity_to_call(view: View) -> float:
    """The pot odds, allowing for half of the bets that the later rounds may cost."""
    seat = view.options[0].seat
    price, rivals = view.to_call(seat), rivals_of(view, seat)
    if not price:
        return 0.0
    behind = max(view.seats[at].stack for at in rivals)
    later = sum(view.rules.sizes(number)[0] for number in range(view.round + 1, ROUNDS + 1))
    more = min(later / 2, view.seats[seat].stack - price, behind)
    pot, wary = pot_after_call(view, seat), 1 if view.rules.limit is Limit.FIXED else WARY
    return max(wary * price / pot, (price + more) / (pot + (len(rivals) + 1) * more))


def equity_to_raise(view: View) -> float:
    return well_ahead(len(rivals_of(view, view.options[0].seat)) + 1, bets_this_round(view))


def well_ahead(players: int, bets: int) -> float:
    """An equity well above a fair share of the pot, and more so after each bet or raise."""
    return 1 - (1 - 1 / players) * 0.8 * 0.6**bets


def bets_this_round(view: View) -> int:
    bets = 0
    for event in reversed(view.events):
        if not isinstance(event, Move):
            break
        bets += event.action.verb is Verb.RAISE
    return bets
