"""The small neural networks that ``python -m training`` writes."""

# mypy: no-warn-return-any
from functools import cache
from importlib.resources import files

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


def run(network: Network, inputs: Array) -> Array:
    for weights, biases in zip(network[:-2:2], network[1:-2:2], strict=True):
        inputs = inputs @ weights
        inputs += biases
        np.maximum(inputs, 0, out=inputs)
    return inputs @ network[-2] + network[-1]


def setting(rules: Rules, number: int) -> list[bool]:
    """The game, the limit and the round, as inputs."""
    return [
        *[rules.game is game for game in Game],
        *[rules.limit is limit for limit in Limit],
        rules.spread,
        *[number == at for at in range(1, ROUNDS + 1)],
    ]
