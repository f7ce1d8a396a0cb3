"""The small neural networks that ``python -m training`` writes."""

# mypy: no-warn-return-any
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from engine.games import Game
from engine.players.grades import Array
from engine.rules import ROUNDS, Limit, Rules

Network = list[Array]
"""Each layer's weights and then its biases."""


@cache
def trained(name: str) -> Network:
    with files(__package__).joinpath(f"{name}.npz").open("rb") as file:
        return list(np.load(file).values())


class Inputs(NamedTuple):
    own: Array
    """First by kind, and last by input."""
    public: Array
    """The inputs that follow, which are the same for every kind."""

    def of(self, kinds: Array) -> Array:
        """A whole row for each of these kinds."""
        return np.concatenate([self.own[kinds], self.public[None].repeat(len(kinds), 0)], -1)


def run(network: Network, inputs: Inputs) -> Array:
    """The public part passes each layer once for all kinds: max(a + b, 0) is max(a, -b) + b."""
    (own, public), (weights, biases, *later) = inputs, network
    count = own.shape[-1]
    own, public = own @ weights[:count], public @ weights[count:] + biases
    for weights, biases in zip(later[::2], later[1::2], strict=True):
        own, public = np.maximum(own, -public, out=own) @ weights, public @ weights + biases
    return own + public


def setting(rules: Rules, number: int) -> list[bool]:
    """The game, the limit and the round, as inputs."""
    return [
        *[rules.game is game for game in Game],
        *[rules.limit is limit for limit in Limit],
        rules.spread,
        *[number == at for at in range(1, ROUNDS + 1)],
    ]
