"""Trains the network for the later rounds of a heads-up deal, from the last round backwards.

Each solved round tells what the betting from there on was worth at the end of the round before.
The last round's solutions rest on no estimate. Earlier ones rest on the network, and improve
with it; those from the start of training are forgotten by the end.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from engine.cards import PACK
from engine.players.grades import Array
from engine.players.solution import Solution, solve_heads_up
from engine.players.spot import Spot
from training.learner import Learner, Progress
from training.starts import first_round, later_rounds, next_street, some_end

WIDTHS = 64, 64, 48, 1
BRANCHES = {1: 2, 2: 2, 3: 5, 4: 0}
"""By round: the ends of it that are played on. The last round is cheap, and hardest to value."""
EFFORT = 0.35
"""Values settle sooner than a strategy does."""
KINDS_A_SIDE = 6
STEPS_A_START = 8


def train(starts: int, seed: int) -> Iterator[Progress]:
    """Yields after each start, from which some 25 rounds are solved."""
    rng = Random(seed)
    learner = Learner(WIDTHS, 24 * KINDS_A_SIDE * starts, np.random.default_rng(seed))
    for done in range(starts):
        spot = first_round(rng)
        _play_on(spot, solve_heads_up(spot, learner.network, effort=2 * EFFORT), learner, rng)
        for _ in range(STEPS_A_START * (learner.seen > 0 and done > starts // 100)):
            learner.step(0.00003 + 0.002 * (1 - done / starts) ** 2)
        yield Progress(learner.network, learner.error)


def _play_on(spot: Spot, solution: Solution, learner: Learner, rng: Random) -> None:
    for _ in range(BRANCHES[spot.round]):
        if end := some_end(spot, solution, rng):
            after = next_street(end, rng)
            solved = solve_heads_up(after, learner.network, effort=EFFORT)
            _remember(end, after, solved, learner, rng)
            _play_on(after, solved, learner, rng)


def _remember(end: Spot, spot: Spot, solution: Solution, learner: Learner, rng: Random) -> None:
    seats = solution.seats
    later = later_rounds(end, seats)
    inputs = later.inputs(end.ranges[seats, None])
    for side, seat in enumerate(seats):
        gains = _earlier(end, spot, seat, solution.values[side][0] - spot.showdown(seat))
        live = _earlier(end, spot, seat, np.ones(spot.street.kinds))
        likely = np.cumsum((end.ranges[seat] + end.street.any_cards[seat]) * live)
        spaced = (np.arange(KINDS_A_SIDE) + rng.uniform(0.01, 0.99)) / KINDS_A_SIDE
        kinds = likely.searchsorted(likely[-1] * spaced)
        learner.remember(inputs.of(kinds)[:, side], gains[kinds] / later.scales[0])


def _earlier(spot: Spot, after: Spot, seat: int, values: Array) -> Array:
    """Values by the kinds of one street, averaged by the kinds of the street before."""
    now, then = after.street, spot.street
    live = np.flatnonzero(now.live)
    kinds = then.kind_of[seat, live * len(PACK) // len(now.live)]
    sums = np.bincount(kinds, values[now.kind_of[seat, live]], then.kinds)
    return np.asarray(sums / np.maximum(np.bincount(kinds, minlength=then.kinds), 1))
