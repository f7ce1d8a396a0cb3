"""A solved round: what each holding does at each turn, and what that is worth."""

# mypy: no-warn-return-any
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.events import Action
from engine.players import multiway
from engine.players.grades import Array
from engine.players.holdings import TINY
from engine.players.network import Network, trained
from engine.players.solver import Solver
from engine.players.spot import Spot
from engine.players.tree import Leaf, Line, Node, Tree
from engine.rules import ROUNDS

NOISE = 0.002
"""A chance below this is left over from the early passes. A sound bluff may be little more."""


class Choices(NamedTuple):
    """What ``hard`` makes of a turn. Arrays are by action and kind."""

    actions: tuple[Action, ...]
    chances: Array
    values: Array
    """In chips. Only their differences mean anything."""


class Solution(NamedTuple):
    """Arrays are by side, row of the tree and kind."""

    seats: list[int]
    """By side."""
    nodes: dict[Line, Node]
    likelihoods: Sequence[Array]
    """For reading a range. It is the smallest chances that say who takes a line which nobody
    should, and with any other reading that line might pay."""
    values: Sequence[Array]
    """In chips. Heads-up, those to be won from the root on, with the pot there counted as won."""
    leaves: Sequence[Leaf] = ()
    """Heads-up, for training."""

    def at(self, line: Line) -> Choices:
        side, actions, rows, *_ = self.nodes[line]
        chances = self.likelihoods[side][rows]
        chances = chances * (chances > NOISE)
        return Choices(actions, chances / (chances.sum(0) + TINY), self.values[side][rows])

    def likelihood(self, line: Line, action: Action) -> Array:
        """By kind."""
        side, actions, rows, *_ = self.nodes[line]
        return self.likelihoods[side][rows.start + actions.index(action)]


def solve(spot: Spot, extra: Action | None = None) -> Solution:
    """From a turn to the end of its round. ``extra`` is a bet to look at beside the usual ones."""
    if len(spot.unfolded) == 2:
        return solve_heads_up(spot, trained("later_rounds"), extra)
    tree = multiway.Tree(spot, extra)
    solver = multiway.Solver(spot, tree)
    chances = solver.solve()
    return Solution(tree.seats, tree.nodes, chances, solver.values(chances))


def solve_heads_up(
    spot: Spot, network: Network, extra: Action | None = None, effort: float = 1
) -> Solution:
    tree = Tree(spot.round, spot.turn[1], extra)
    solver = Solver(spot, tree, network)
    if spot.round < ROUNDS:
        chances = solver.solve(effort)
    else:
        # Once for each side, since one that was itself taken to be loose would call too seldom.
        solvers = [Solver(spot, tree, network, loose) for loose in (1, 0)]
        chances = np.array([it.solve(effort)[side] for side, it in enumerate(solvers)])
    return Solution(tree.seats, tree.nodes, [*chances], [*solver.values(chances)], tree.leaves)
