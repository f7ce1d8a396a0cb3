"""Solves the rest of a heads-up round, for every holding of both seats at once.

The method is discounted CFR in sequence form, so that a pass over the tree is a few products of
small matrices. Arrays are by side, row of the tree and kind of holding.
"""

# mypy: no-warn-return-any
import numpy as np

from engine.events import Action
from engine.players.grades import Array
from engine.players.holdings import TINY
from engine.players.last_round import drop_pointless
from engine.players.later_rounds import LaterRounds, Match
from engine.players.network import Network
from engine.players.spot import Spot, doubted
from engine.players.tree import Line, Tree
from engine.rules import ROUNDS

PASSES, MAX_PASSES = 64, 128
SMALL = (1200, MAX_PASSES), (400, 96)
"""Without and with later rounds to value: below so many rows times kinds, it has time for more."""
WARM_UP = 12
"""Passes that the result leaves out. They would decide the lines that later ones never take."""
LOOK_AHEAD, SMALL_LOOK_AHEAD = 4, 2
"""After so many passes the later rounds are valued afresh, from the ranges as they stand."""
LATEST = 0.15
"""The latest pass's part in those ranges. The average alone lags, and the latest alone swings."""
TREMBLE, CURIOSITY = 0.0005, 0.05
"""While solving, the least chance of any action, so that a mistake gets a sound answer; and of a
cheap call in the last round, so that a hand that sound players would not pay off is still bet."""
WILD = 0.002, 0.02, 0.1, 0.25
"""By the bets made in this round: the part of each range that is taken to be any cards at all.
A range with nothing to bluff with would be given way to, and anybody could then bluff."""
NOISE = 0.002
"""A chance below this is left over from the early passes. A sound bluff may be little more."""
_LEAST = np.float32(1e-20)
_AGES = np.arange(1, MAX_PASSES + 1, dtype=np.float32)
_WEIGHTS = list(zip(np.cumprod(1 + _AGES**-1.5) / (1 + _AGES**-1.5), _AGES**3, strict=True))
"""Of each pass's regrets and of its strategy: early passes count for less."""


class Solution:
    def __init__(
        self,
        spot: Spot,
        network: Network,
        extra: Action | None = None,
        passes: int = 0,
        look_ahead: int = 0,
    ) -> None:
        """By default, the size of the tree decides ``passes`` and ``look_ahead``."""
        tree = Tree(spot.rules, spot.round, spot.turn[1], extra)
        solver = Solver(spot, tree, network)
        limit, more = SMALL[bool(tree.leaves)]
        small = tree.size * spot.street.kinds < limit
        look_ahead = look_ahead or (SMALL_LOOK_AHEAD if small else LOOK_AHEAD)
        for done in range(passes or (more if small else PASSES)):
            if done % look_ahead == 0:
                solver.look_ahead()
            solver.improve(done)
        self.nodes, self.leaves, self.seats = tree.nodes, tree.leaves, tree.seats
        self.likelihoods = chances = solver.average()
        """For reading a range. It is the smallest chances that say who takes a line which nobody
        should, and with any other reading that line might pay."""
        self.values = solver.values(chances)
        """The chips to be won from the root on, with the pot there counted as won."""
        if spot.round == ROUNDS:
            drop_pointless(chances, tree, solver.match, solver.total * solver.ranges)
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


class Solver:
    def __init__(self, spot: Spot, tree: Tree, network: Network) -> None:
        self.tree, self.network = tree, network
        wild = WILD[min(spot.bets, len(WILD) - 1)]
        self.ranges = ((1 - wild) * spot.ranges + wild * spot.street.any_cards)[tree.seats, None]
        self.match = match = Match(spot, tree.seats)
        self.put_in = [spot.players[seat].paid + tree.dead / 2 for seat in tree.seats]
        self.unit = np.float32(sum(self.put_in) + spot.rules.small_bet)
        size, kinds = tree.size, self.ranges.shape[-1]
        edges = (2 * match.shares - 1) * match.apart
        self.results = np.concatenate([edges, match.apart], -1) * self.ranges[::-1].mT
        payoffs = np.zeros((2, 2 * size, size, 2), np.float32)
        payoffs[:, :size] = tree.stakes / self.unit
        self.leaf_rows = np.array([leaf.rows for leaf in tree.leaves], int).reshape(-1, 2).T
        self.sides = np.arange(2)[:, None]
        payoffs[self.sides, size + self.leaf_rows, self.leaf_rows[::-1], 1] = 1
        self.payoffs = payoffs.reshape(2, 2 * size, 2 * size)
        """Below the stakes come rows that pick out the other side's chance to reach each leaf."""
        self.below = tree.path.mT.copy()
        ends = [(leaf.pot, leaf.stack) for leaf in tree.leaves]
        self.later = LaterRounds(spot, tree.seats, match, ends) if ends else None
        self.gains, self.regrets = np.zeros((2, 2, size, kinds), np.float32)
        even = np.ones_like(self.gains) / tree.siblings.sum(-1, keepdims=True)
        self.chances, self.reach = list(even), list(self._reach(even))
        self.least = np.zeros_like(even)
        for node in tree.nodes.values():
            self.least[node.side, node.rows] = TREMBLE
            if node.pot_odds and spot.round == ROUNDS:
                self.least[node.side, node.rows.start + 1] += CURIOSITY * (1 - 2 * node.pot_odds)
        self.free = 1 - tree.siblings @ self.least
        self.total = self._reach(even)

    def improve(self, done: int) -> None:
        if done == WARM_UP:
            self.total *= 1e-12
        growth, weight = _WEIGHTS[done]
        for side in 0, 1:
            siblings, regrets = self.tree.siblings[side], self.regrets[side]
            values = self._values(side, self.reach[side], self.reach[1 - side])
            values -= siblings.dot(values * self.chances[side])
            regrets += values * growth
            np.maximum(regrets, _LEAST, out=regrets)
            chances = self.chances[side] = regrets / siblings.dot(regrets)
            chances = chances * self.free[side] + self.least[side]
            reach = self.reach[side] = np.exp(self.tree.path[side].dot(np.log(chances)))
            self.total[side] += reach * weight

    def average(self) -> Array:
        """Of the passes so far, without the least chances, but never quite 0."""
        chances = self.total / (self.tree.siblings @ self.total)
        return np.maximum((chances - self.least) / self.free, np.float32(1e-6))

    def values(self, chances: Array) -> Array:
        reach = self._reach(chances)
        values = np.array([self._values(side, reach[side], reach[1 - side]) for side in (0, 1)])
        masses = (reach * self.ranges)[::-1] @ self.match.apart + 1e-30
        faced = np.zeros((2, self.tree.size), int)
        for node in self.tree.nodes.values():
            faced[node.side, node.rows] = node.other_row
        return values / masses[self.sides, faced] * self.unit + np.reshape(self.put_in, (2, 1, 1))

    def _values(self, side: int, mine: Array, theirs: Array) -> Array:
        """Of each row, weighted by the other side's chance to get there."""
        size = self.tree.size
        sums = self.payoffs[side].dot(theirs.dot(self.results[side]).reshape(2 * size, -1))
        ends = sums[:size] + self.gains[side] * sums[size:] if self.later else sums[:size]
        return self.below[side].dot(ends * mine) / mine

    def _reach(self, chances: Array) -> Array:
        return np.exp(self.tree.path @ np.log(chances))

    def look_ahead(self) -> None:
        if not self.later:
            return
        both = self._reach(np.array([self.average(), self.chances]))
        reach = ((1 - LATEST) * both[0] + LATEST * both[1])[self.sides, self.leaf_rows]
        gains = self.later.gains(self.ranges * doubted(reach, self.ranges), self.network)
        self.gains[self.sides, self.leaf_rows] = gains / self.unit
