"""The ``easy`` and ``medium`` players. Both take every unseen card to be equally likely."""

from engine.cards import Card
from engine.events import Move, Verb
from engine.players.odds import pot_after_call, price_to_call, rivals_of
from engine.players.outlook import ANY_CARD, outlook
from engine.players.tree import Mix
from engine.rules import ROUNDS
from engine.view import View


def easy(view: View, hole: Card) -> Mix:
    """Pays to see cards, gives up late and seldom raises."""
    seat = view.options[0].seat
    equity = _equity(view, seat, hole)
    if equity >= equity_to_raise(view, seat):
        return Mix(call=0.6, bet=0.4)
    if equity < 0.02:
        return Mix(fold=1)
    if equity < equity_to_call(view, seat) / 2:
        return Mix(fold=0.3, call=0.7)
    return Mix(call=0.95, bet=0.05)


def medium(view: View, hole: Card) -> Mix:
    """Bets when well ahead, calls when the price is right and never bluffs."""
    seat = view.options[0].seat
    equity = _equity(view, seat, hole)
    if equity >= equity_to_raise(view, seat):
        return Mix(bet=1)
    return Mix(call=1) if equity >= equity_to_call(view, seat) else Mix(fold=1)


def equity_to_call(view: View, seat: int) -> float:
    """The pot odds, allowing for half of the bets that the later rounds may cost."""
    price = price_to_call(view, seat)
    if not price:
        return 0.0
    behind = max(view.seats[at].stack for at in rivals_of(view, seat))
    later = sum(view.rules.sizes(number)[0] for number in range(view.round + 1, ROUNDS + 1))
    more = min(later / 2, view.seats[seat].stack - price, behind)
    pot, players = pot_after_call(view, seat), len(rivals_of(view, seat)) + 1
    return max(price / pot, (price + more) / (pot + players * more))


def equity_to_raise(view: View, seat: int) -> float:
    """Well above a fair share of the pot, and more so after each bet or raise of this round."""
    fair, bets = 1 / (len(rivals_of(view, seat)) + 1), 0
    for event in reversed(view.events):
        if not isinstance(event, Move):
            break
        bets += event.action.verb is Verb.RAISE
    return 1 - (1 - fair) * 0.8 * 0.6**bets


def _equity(view: View, seat: int, hole: Card) -> float:
    rivals = dict.fromkeys(rivals_of(view, seat), ANY_CARD)
    return outlook(tuple([other.up for other in view.seats])).equity(seat, hole, rivals)
