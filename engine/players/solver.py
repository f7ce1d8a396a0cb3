"""Solves the rest of a heads-up round, for every holding of both seats at once.

The method is discounted CFR in sequence form, so that a pass over the tree is a few products of
small matrices. Arrays are by side, row of the tree and kind of holding.
"""

# mypy: no-warn-return-any
import numpy as np

from engine.players.grades import Array
from engine.players.last_round import pointless
from engine.players.later_rounds import LaterRounds, Match
from engine.players.network import Network
from engine.players.spot import Spot, doubted, undoubted
from engine.players.tree import Tree
from engine.rules import ROUNDS

WORK, OVERHEAD = 105_000, 300
"""A pass costs the tree's rows times its kinds, and an overhead. So much work takes some 12 ms."""
MIN_PASSES, MAX_PASSES = 48, 192
STRETCH = 12
"""Passes between two checks of the strategy. The first stretch is left out of it, since it would
decide the lines that later passes never take."""
ENOUGH = 0.0015
"""The part of the pot that a solved round may still leave to be gained."""
LOOK_AHEAD = 3
"""After so many passes the later rounds are valued afresh, from the ranges as they stand."""
LATEST = 0.2
"""The latest pass's part in those ranges. The average alone lags, and the latest alone swings."""
TREMBLE, LOOSE = 0.0003, 0.05
"""While solving, the least chance of any action, so that a mistake gets a sound answer; and of a
loose side's cheap call, so that a hand that sound players would not pay off is still bet."""
WILD = 0, 0.02, 0.1, 0.25
"""By the bets made in this round: the part of each range that is taken to be any cards at all.
A range with nothing to bluff with would be given way to, and anybody could then bluff."""
_LEAST = np.float32(1e-20)
_AGES = np.arange(1, MAX_PASSES + 1, dtype=np.float32)
WEIGHTS = list(zip(np.cumprod(1 + _AGES**-1.6) / (1 + _AGES**-1.6), _AGES**3.5, strict=True))
"""Of each pass's regrets and of its strategy: early passes count for less."""


def widened(ranges: Array, any_cards: Array, bets: int) -> Array:
    """The ranges to solve with, after so many bets in this round."""
    wild = WILD[min(bets, len(WILD) - 1)]
    return (1 - wild) * ranges + wild * any_cards


def matched(
    regrets: Array,
    values: Array,
    growth: float,
    chances: Array,
    siblings: Array,
    allowed: Array | int = 1,
) -> Array:
    """Add one pass to a side's regrets, and give the chances that match them."""
    regrets += (values - siblings.dot(values * chances)) * growth
    np.maximum(regrets, _LEAST, out=regrets)
    odds = regrets * np.sqrt(regrets) * allowed  # the power settles it sooner
    return odds / siblings.dot(odds)


class Solver:
    def __init__(self, spot: Spot, tree: Tree, network: Network, loose: int | None = None) -> None:
        """``loose`` is a side that is taken to call a little too much. The other makes no slip."""
        self.tree, self.network = tree, network
        ranges, any_cards = spot.ranges[tree.seats], spot.street.any_cards[tree.seats]
        if loose is not None:
            ranges[1 - loose] = undoubted(ranges[1 - loose], any_cards[1 - loose])
        self.ranges = widened(ranges, any_cards, spot.bets)[:, None]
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
        self.chances, self.reach = list(even), list(tree.reach(even))
        self.least = np.zeros_like(even)
        for node in tree.nodes.values():
            self.least[node.side, node.rows] = TREMBLE
            if node.pot_odds and node.side == loose:
                self.least[node.side, node.rows.start + 1] += LOOSE * (1 - 2 * node.pot_odds)
        self.free = 1 - tree.siblings @ self.least
        self.total, self.allowed = tree.reach(even), np.ones_like(even)

    def solve(self, effort: float) -> Array:
        """The best strategy that was checked. They get better only by fits and starts."""
        work = effort * WORK / (OVERHEAD + self.total[0].size)
        passes = int(np.clip(work, MIN_PASSES, MAX_PASSES))
        tried = []
        for done in range(passes):
            if done in (0, STRETCH):
                self._start()
            if done % LOOK_AHEAD == 0 and self.later:
                self._look_ahead(self._average(), LATEST)
            self._improve(done)
            if (passes - done) % STRETCH == 1 and done >= MIN_PASSES - STRETCH:
                tried.append((self._to_gain(chances := self._average()), chances))
                if tried[-1][0] < ENOUGH:
                    break
        return min(tried, key=lambda it: it[0])[1]

    def values(self, chances: Array) -> Array:
        """In chips, of each row where both sides play by these chances."""
        self._look_ahead(chances)
        reach = self.tree.reach(chances.astype(float))  # a deep line's is too small for float32
        masses = (reach * self.ranges)[::-1] @ self.match.apart + 1e-99
        faced = np.zeros((2, self.tree.size), int)
        for node in self.tree.nodes.values():
            faced[node.side, node.rows] = node.other_row
        values = self._both_values(reach) / masses[self.sides, faced]
        return values * self.unit + np.reshape(self.put_in, (2, 1, 1))

    def _start(self) -> None:
        """Begin the average afresh."""
        if self.tree.number == ROUNDS:
            self.allowed[:] = ~pointless(self.tree, self.match, self.total * self.ranges)
        self.total *= 1e-12

    def _improve(self, done: int) -> None:
        growth, weight = WEIGHTS[done]
        for side in 0, 1:
            siblings, regrets = self.tree.siblings[side], self.regrets[side]
            values = self._values(side, self.reach[side], self.reach[1 - side])
            chances = self.chances[side] = matched(
                regrets, values, growth, self.chances[side], siblings, self.allowed[side]
            )
            chances = chances * self.free[side] + self.least[side]
            reach = self.reach[side] = np.exp(self.tree.path[side].dot(np.log(chances)))
            self.total[side] += reach * weight

    def _average(self) -> Array:
        """Of the passes so far, without the least chances, but never quite 0."""
        chances = self.total / (self.tree.siblings @ self.total)
        return np.maximum((chances - self.least) / self.free, np.float32(1e-6))

    def _to_gain(self, chances: Array) -> float:
        """As a part of the pot, what other actions would gain, added up over all turns."""
        self._look_ahead(chances)
        values = self._both_values(self.tree.reach(chances * self.free + self.least))
        values -= self.tree.siblings @ (values * chances)
        return float((np.maximum(values, 0) * self.ranges).sum())

    def _both_values(self, reach: Array) -> Array:
        return np.array([self._values(side, reach[side], reach[1 - side]) for side in (0, 1)])

    def _values(self, side: int, mine: Array, theirs: Array) -> Array:
        """Of each row, weighted by the other side's chance to get there."""
        size = self.tree.size
        sums = self.payoffs[side].dot(theirs.dot(self.results[side]).reshape(2 * size, -1))
        ends = sums[:size] + self.gains[side] * sums[size:] if self.later else sums[:size]
        return self.below[side].dot(ends * mine) / mine

    def _look_ahead(self, chances: Array, latest: float = 0) -> None:
        if not self.later:
            return
        both = self.tree.reach(np.maximum(np.array([chances, self.chances]), _LEAST))
        reach = ((1 - latest) * both[0] + latest * both[1])[self.sides, self.leaf_rows]
        gains = self.later.gains(self.ranges * doubted(reach, self.ranges), self.network)
        self.gains[self.sides, self.leaf_rows] = gains / self.unit
