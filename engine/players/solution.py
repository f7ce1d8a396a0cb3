"""A solved heads-up round: what each holding does at each turn, and what that is worth."""

# mypy: no-warn-return-any
import numpy as np

from engine.events import Action
from engine.players.grades import Array
from engine.players.holdings import TINY
from engine.players.network import Network
from engine.players.solver import Solver
from engine.players.spot import Spot
from engine.players.tree import Line, Tree
from engine.rules import ROUNDS

NOISE = 0.002
"""A chance below this is left over from the early passes. A sound bluff may be little more."""


class Solution:
    def __init__(
        self, spot: Spot, network: Network, extra: Action | None = None, effort: float = 1
    ) -> None:
        tree = Tree(spot.round, spot.turn[1], extra)
        solver = Solver(spot, tree, network)
        if spot.round < ROUNDS:
            chances = solver.solve(effort)
        else:
            # Once for each side, since one that was itself taken to be loose would call too seldom.
            solvers = [Solver(spot, tree, network, loose) for loose in (1, 0)]
            chances = np.array([it.solve(effort)[side] for side, it in enumerate(solvers)])
        self.nodes, self.leaves, self.seats = tree.nodes, tree.leaves, tree.seats
        self.likelihoods = chances
        """For reading a range. It is the smallest chances that say who takes a line which nobody
        should, and with any other reading that line might pay."""
        self.values = solver.values(chances)
        """The chips to be won from the root on, with the pot there counted as won."""
        chances = chances * (chances > NOISE)
        self.chances = chances / (tree.siblings @ chances + TINY)

    def at(self, line: Line) -> tuple[tuple[Action, ...], Array, Array]:
        """The actions at a node, and by action and kind their chances and values."""
        side, actions, rows, *_ = self.nodes[line]
        return actions, self.chances[side, rows], self.values[side, rows]

    def likelihood(self, line: Line, action: Action) -> Array:
        """By kind."""
        side, actions, rows, *_ = self.nodes[line]
        return self.likelihoods[side, rows.start + actions.index(action)]
