"""The plain odds of a seat: its chance of winning, the price of a call and its outs."""

from collections.abc import Collection, Iterable
from itertools import permutations
from math import perm
from random import Random

from engine.cards import PACK, Card
from engine.chips import Chips
from engine.rankings import category_of, strength
from engine.rules import ROUNDS
from engine.view import View

RUNOUTS = 2500
"""Enough to count every heads-up ending of the last round, and for ±2% on any other."""


def unseen(view: View) -> list[Card]:
    seen = {card for seat in view.seats for card in seat.cards}
    return [card for card in PACK if card not in seen]


def rivals_of(view: View, seat: int) -> list[int]:
    return [at for at, other in enumerate(view.seats) if at != seat and not other.folded]


def equity(view: View, seat: int, rivals: Collection[int], rng: Random) -> float:
    """The seat's share of showdowns with these rivals, every unseen card being equally likely."""
    hands = [view.seats[at].cards for at in (seat, *rivals)]
    pack, needed = unseen(view), sum(ROUNDS + 1 - len(hand) for hand in hands)
    runouts: Iterable[tuple[Card, ...]]
    if perm(len(pack), needed) <= RUNOUTS:
        runouts = permutations(pack, needed)
    else:
        runouts = (tuple(rng.sample(pack, needed)) for _ in range(RUNOUTS))
    shares = [_share(hands, runout) for runout in runouts]
    return sum(shares) / len(shares)


def price_to_call(view: View, seat: int) -> Chips:
    me = view.seats[seat]
    if view.to_act is None or me.folded or me.protected:
        return 0
    level = max(other.bet for other in view.seats)
    if view.round == 1:  # also when its payer is short, or has yet to post it
        level = max(level, view.rules.bring_in)
    return min(level - me.bet, me.stack)


def pot_after_call(view: View, seat: int) -> Chips:
    """What the seat can win once it has called: nobody loses more to it than it has paid."""
    price = price_to_call(view, seat)
    claim = view.seats[seat].paid + price
    return price + sum(min(other.paid, claim) for other in view.seats)


def pot_odds(view: View, seat: int) -> float | None:
    """The equity at which a call breaks even, or None with nothing to call."""
    price = price_to_call(view, seat)
    return price / pot_after_call(view, seat) if price else None


def outs(view: View, seat: int) -> tuple[Card, ...]:
    """Unseen cards that, dealt next, make a better kind of hand that beats every board."""
    me = view.seats[seat]
    if view.round == ROUNDS or me.folded or view.result:
        return ()
    best_board = max(view.seats[at].strength for at in rivals_of(view, seat))
    return tuple(
        card
        for card in unseen(view)
        if (hand := strength((*me.cards, card))) > best_board
        and category_of(hand) > category_of(me.strength)
    )


def _share(hands: list[tuple[Card, ...]], runout: tuple[Card, ...]) -> float:
    finals, at = [], 0
    for hand in hands:
        upto = at + ROUNDS + 1 - len(hand)
        finals.append(strength(hand + runout[at:upto]))
        at = upto
    return 1 / finals.count(finals[0]) if finals[0] == max(finals) else 0.0
