"""Duplicate deals: each seat's cards stay put while the player moves round the table."""

from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.cards import PACK
from engine.chips import CHIP
from engine.deal import Deal
from engine.rules import HOME

STACK = 100 * CHIP


class Rate(NamedTuple):
    """Chips a deal, with half the width of the 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples):
        return cls(fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5)

    def __str__(self):
        return f"{self.mean:+.3f} ± {self.margin:.3f}"


def match(player, field, packs, seats=2, rules=HOME, seed=0):
    """What the player wins with the field in every other seat. A pack is dealt once a seat."""
    shuffler, samples = Random(seed), []
    for _ in range(packs):
        cards, luck, won = shuffler.sample(PACK, 5 * seats), shuffler.random(), 0
        for seat in range(seats):
            players = [player if at == seat else field for at in range(seats)]
            won += play(rules, players, cards, Random(luck)).result.stacks[seat] - STACK
        samples.append(won / seats / CHIP)
    return Rate.of(samples)


def play(rules, players, cards, rng):
    deal = Deal(rules, [STACK] * len(players))
    while not deal.result:
        if deal.cards_due:
            deal_next(deal, cards)
        else:
            deal.act(players[deal.to_act](deal.view(deal.to_act), rng))
    return deal


def deal_next(deal, cards):
    """Each seat has five of the cards to itself, so that a fold changes nobody else's."""
    for at in (deal.round + 1,) if deal.round else (0, 1):
        for seat in list(deal.unfolded):
            deal.give(seat, cards[5 * seat + at])
