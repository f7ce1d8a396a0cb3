"""Fits a network to examples by Adam, and keeps a running average of its weights."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.players.grades import Array
from engine.players.network import Network

AVERAGE = 0.002


class Progress(NamedTuple):
    network: Network
    error: float
    """The mean of the squares."""


class Learner:
    def __init__(self, widths: Sequence[int], capacity: int, rng: np.random.Generator) -> None:
        """It remembers the last ``capacity`` examples."""
        self.rng = rng
        self.weights: Network = []
        for inputs, outputs in pairwise(widths):
            self.weights += [rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
        self.weights[-2] *= 0.01
        self.weights = [it.astype(np.float32) for it in self.weights]
        self.network = [it.copy() for it in self.weights]
        self.moments = [(np.zeros_like(it), np.zeros_like(it)) for it in self.weights]
        self.inputs = np.zeros((capacity, widths[0]), np.float32)
        self.targets = np.zeros(capacity, np.float32)
        self.seen = self.steps = 0
        self.error = 0.0

    def remember(self, inputs: Array, targets: Array) -> None:
        places = (self.seen + np.arange(len(targets))) % len(self.targets)
        self.inputs[places], self.targets[places] = inputs, targets
        self.seen += len(targets)

    def step(self, rate: float, batch: int = 384) -> None:
        picked = self.rng.integers(min(self.seen, len(self.targets)), size=batch)
        self.steps += 1
        for weights, average, (mean, square), slope in zip(
            self.weights, self.network, self.moments, self._slopes(picked), strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope + 1e-16 - square)
            mean[np.abs(mean) < 1e-20] = 0  # arithmetic on the tiniest floats is very slow
            weights -= rate * (mean / np.sqrt(square) + 0.02 * weights)
            average += max(AVERAGE, 1 / self.steps) * (weights - average)

    def _slopes(self, picked: Array) -> list[Array]:
        layers = [self.inputs[picked]]
        for weights, biases in zip(self.weights[:-2:2], self.weights[1:-2:2], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        guesses = layers[-1] @ self.weights[-2] + self.weights[-1]
        misses = guesses - self.targets[picked, None]
        self.error += max(AVERAGE, 1 / self.steps) * (float(np.mean(misses**2)) - self.error)
        slope, slopes = misses / len(picked), []
        for layer, weights in zip(reversed(layers), self.weights[-2::-2], strict=True):
            slopes += [slope.sum(0), layer.T @ slope]
            slope = slope @ weights.T * (layer > 0)
        return slopes[::-1]
