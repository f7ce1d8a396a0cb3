"""Fits the formula in ``multiway/playing_on.py`` to the network ``later_rounds``."""

from collections.abc import Iterator
from random import Random

import numpy as np

from engine.players.grades import Array
from engine.players.multiway.playing_on import TERMS, terms
from engine.players.network import Network, trained
from engine.players.solution import solve_heads_up
from engine.players.spot import Spot
from engine.rules import ROUNDS
from training.learner import Progress
from training.starts import first_round, later_rounds, next_street, some_end

EFFORT = 0.3


def train(starts: int, seed: int) -> Iterator[Progress]:
    """Yields after each start, from which one line is played to the last round."""
    rng, network = Random(seed), trained("later_rounds")
    sums, count = np.zeros((2, ROUNDS - 1, TERMS + 1, TERMS + 1)), 1e-9
    for _ in range(starts):
        spot = first_round(rng)
        while spot.round < ROUNDS:
            if not (end := some_end(spot, solve_heads_up(spot, network, effort=EFFORT), rng)):
                break
            sums[int(end.rules.ranged), end.round - 1] += _products(end, network)
            spot, count = next_street(end, rng), count + 1
        inputs, outputs = sums[..., :-1, :-1] + 1e-6 * np.eye(TERMS), sums[..., :-1, -1]
        weights = np.linalg.solve(inputs, outputs[..., None])[..., 0]
        error = (sums[..., -1, -1] - np.vecdot(weights, outputs)).sum() / count
        yield Progress([weights.astype(np.float32)], float(error))


def _products(end: Spot, network: Network) -> Array:
    """The mean product of each two of the terms and the network's gain, over both seats' kinds."""
    seats, street, products = end.unfolded, end.street, []
    later = later_rounds(end, seats)
    gains = later.gains(end.ranges[seats, None], network)[:, 0] / later.scales[0]
    for side, seat in enumerate(seats):
        shares = street.equity(seat, end.rivals(seat), end.ranges)
        rows = np.vstack([shares * terms(shares, 1, end.ranges[seat]), gains[side]])
        products.append(rows * (end.ranges[seat] + street.any_cards[seat]) / 2 @ rows.T)
    return np.asarray(np.mean(products, 0))
