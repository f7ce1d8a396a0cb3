"""Scores a position over many ways to fill in the hidden cards, so that their luck drops out.

A *world* gives every seat five cards, the first hole card first.
"""

from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from engine import pots
from engine.cards import PACK
from engine.players.grades import HAND, grade


class Rate(NamedTuple):
    """Small bets a deal, with half the width of the 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples):
        return cls(fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5)

    @classmethod
    def pooled(cls, rates):
        """The mean of independent rates."""
        margin = sum(rate.margin**2 for rate in rates) ** 0.5 / len(rates)
        return cls(fmean(rate.mean for rate in rates), margin)

    def __str__(self):
        return f"{self.mean:+.3f} ± {self.margin:.3f}"


def rates_of(rows):
    """A rate for each column of these samples."""
    return [Rate.of(column) for column in zip(*rows, strict=True)]


class Worlds:
    def __init__(self, view, holes, rng):
        """``holes`` is by seat: an array by world of the hole cards to start from. Worlds in which
        two cards clash are left out, and the rest of each unfolded hand is drawn."""
        game, up = view.rules.game, [card for seat in view.seats for card in seat.up]
        self.used = np.full(len(holes[0]), _BITS[up].sum())
        clear = np.ones(len(self.used), bool)
        for cards in np.hstack(holes).T:
            clear &= ~self._is_used(cards)
            self.used |= _BITS[cards]
        self.kept, self.used, self.holdings, self.grades = clear, self.used[clear], {}, {}
        for at, seat in enumerate(view.seats):
            if not seat.folded:
                hidden = list(holes[at][clear].T)
                hidden += [self._draw(rng) for _ in range(HAND - len(hidden) - len(seat.up))]
                parts = np.transpose(hidden), np.array([seat.up])
                self.grades[at] = [grade(ranking, *parts) for ranking in game.rankings]
                count = len(seat.holes)
                self.holdings[at] = np.ravel_multi_index(hidden[:count], [len(PACK)] * count)

    def __len__(self):
        return len(self.used)

    def shares(self, seats):
        """By seat and world: its part of a pot that these seats show down for."""
        grades = np.array([self.grades[at] for at in seats])
        best = grades == grades.max(0)
        return (best / best.sum(0)).mean(1)

    def results(self, deal):
        """By seat and world: what it wins in all, if nobody bets again."""
        paid = [player.paid for player in deal.players]
        won = -np.outer(paid, np.ones(len(self)))
        for pot in pots.cut(paid, {at: paid[at] for at in deal.unfolded}):
            won[list(pot.eligible)] += pot.amount * self.shares(pot.eligible)
        return won

    def _is_used(self, cards):
        return self.used & _BITS[cards] > 0

    def _draw(self, rng):
        cards = rng.integers(len(PACK), size=len(self))
        again = np.flatnonzero(self._is_used(cards))
        while len(again):
            cards[again] = rng.integers(len(PACK), size=len(again))
            again = again[self.used[again] & _BITS[cards[again]] > 0]
        self.used |= _BITS[cards]
        return cards


_BITS = np.uint64(1) << np.arange(len(PACK), dtype=np.uint64)


def deal_next(deal, cards):
    """Each seat has five of the cards to itself, so that a fold changes nobody else's."""
    for at in (deal.round + 1,) if deal.round else (0, 1):
        for seat in list(deal.unfolded):
            deal.give(seat, cards[HAND * seat + at])
