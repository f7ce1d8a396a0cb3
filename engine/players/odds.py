"""The plain odds of a seat: its chance of winning, the price of a call and its outs."""

from itertools import permutations
from math import perm
from random import Random

import numpy as np

from engine.cards import PACK, Card, rank_of
from engine.chips import Chips
from engine.players.advice import Outlook
from engine.players.grades import HAND, grade
from engine.rankings import category_of
from engine.rules import ROUNDS
from engine.view import View

RUNOUTS = 2500
"""Enough to count every ending with two cards unknown, and for ±2% on any other."""
LIVE_LOW = 0.1
"""With this chance at the low half, a card that pairs the hand is no out."""


def unseen(view: View) -> list[Card]:
    seen = {card for seat in view.seats for card in seat.cards}
    return [card for card in PACK if card not in seen]


def rivals_of(view: View, seat: int) -> list[int]:
    return [at for at, other in enumerate(view.seats) if at != seat and not other.folded]


def equity(view: View, seat: int, rng: Random) -> float:
    """The seat's share of showdowns, every unseen card being equally likely."""
    hands = [view.seats[at].cards for at in (seat, *rivals_of(view, seat))]
    pack, ends = unseen(view), np.cumsum([HAND - len(hand) for hand in hands])
    if perm(len(pack), ends[-1]) <= RUNOUTS:
        runouts = np.array(list(permutations(pack, int(ends[-1]))), int)
    else:
        shuffler = np.random.default_rng(rng.getrandbits(64))
        runouts = shuffler.permuted(np.tile(pack, (RUNOUTS, 1)), axis=1)
    draws = list(zip(hands, np.split(runouts, ends, axis=1), strict=False))
    grades = np.array(
        [
            [grade(ranking, np.array([hand], int), drawn) for ranking in view.rules.game.rankings]
            for hand, drawn in draws
        ]
    )
    best = grades == grades.max(0)
    return float((best[0] / best.sum(0)).mean())


def pot_after_call(view: View, seat: int) -> Chips:
    """What the seat can win once it has called: nobody loses more to it than it has paid."""
    price = view.to_call(seat)
    claim = view.seats[seat].paid + price
    return price + sum(min(other.paid, claim) for other in view.seats)


def pot_odds(view: View, seat: int) -> float | None:
    """The equity at which a call breaks even, or None with nothing to call."""
    price = 0 if view.seats[seat].protected else view.to_call(seat)
    return price / pot_after_call(view, seat) if price else None


def outs(view: View, seat: int, seen: Outlook) -> tuple[Card, ...]:
    """Unseen cards that, dealt next, would take the seat past the rivals' likely hand.

    Each makes a better kind of high hand, and spoils no low that has a chance. A seat that is
    ahead already has none, and nor has a low: no card makes it a better kind of hand.
    """
    me, (ranking, *lows), to_beat = view.seats[seat], view.rules.game.rankings, seen.likely[0]
    if view.round == ROUNDS or ranking.low or me.strength > to_beat:
        return ()
    ranks = set(map(rank_of, me.cards)) if lows and seen.halves[1] > LIVE_LOW else ()
    return tuple(
        card
        for card in unseen(view)
        if (hand := ranking.strength((*me.cards, card))) > to_beat
        and category_of(hand) != category_of(me.strength)
        and rank_of(card) not in ranks
    )
