"""Heads-up rounds to learn from: their starts at random tables, their ends and the next cards."""

from random import Random

import numpy as np

from engine.cards import PACK
from engine.events import FOLD
from engine.players.later_rounds import LaterRounds, Match
from engine.players.solution import Solution
from engine.players.spot import Spot
from training.tables import random_game, random_rules, random_stacks, street


def first_round(rng: Random) -> Spot:
    """A turn between two players. Any others have folded, and left dead cards and chips."""
    while True:
        rules, seats = random_rules(rng, random_game(rng)), rng.choice([2, 2, 2, 3, 4, 6, 8])
        first = street(rules.game, 1, range(seats), rng.sample(PACK, 32))
        spot = Spot.first(rules, random_stacks(rng, rules, seats), first)
        while spot.to_act is not None and len(spot.unfolded) > 2:
            passive = spot.turn[1].passive(spot.to_act)
            folds = FOLD in passive and rng.random() < 0.8
            action = FOLD if folds else next(it for it in passive if it != FOLD)
            spot = spot.after(action, np.ones(spot.street.kinds))
        if spot.to_act is not None:
            return spot


def some_end(spot: Spot, solution: Solution, rng: Random) -> Spot | None:
    """An end of the round with betting to come. The solver asks about rare ones too, so they are
    drawn more often than they happen."""
    if not solution.leaves:
        return None
    chances = []
    for leaf in solution.leaves:
        ranges = spot.ranges[solution.seats]
        for at, action in enumerate(leaf.line):
            side = solution.nodes[leaf.line[:at]].side
            ranges[side] *= solution.likelihood(leaf.line[:at], action) + 0.005
        chances.append(ranges.sum(1).prod() ** 0.6)
    [leaf] = rng.choices(solution.leaves, chances)
    for at, action in enumerate(leaf.line):
        spot = spot.after(action, solution.likelihood(leaf.line[:at], action))
    return spot


def next_street(end: Spot, rng: Random) -> Spot:
    unseen = sorted(set(PACK).difference(*end.street.boards))
    cards = np.repeat(rng.sample(unseen, len(end.players)), 4).tolist()
    return end.dealt(street(end.rules.game, end.round + 1, end.unfolded, cards))


def later_rounds(end: Spot, seats: list[int]) -> LaterRounds:
    stack = min(end.players[seat].stack for seat in seats)
    return LaterRounds(end, seats, Match(end, seats), [(end.pot, stack)])
