"""Solves a multiway tree for every holding of every seat, by the heads-up solver's method."""

# mypy: no-warn-return-any
import numpy as np

from engine.players.grades import Array
from engine.players.multiway.payoffs import LEAST, Payoffs, meetings, pots_of
from engine.players.multiway.tree import Row, Tree
from engine.players.solver import STRETCH, TREMBLE, WEIGHTS, matched, widened
from engine.players.spot import Spot

WORK, OVERHEAD = 700_000, 3000
"""A pass costs the rows times their outcomes and kinds, and an overhead for each side. Pot
limit and no limit settle more slowly, and get twice the work."""
MIN_PASSES, MAX_PASSES = 32, 120


class Side:
    """One seat's strategy as it improves. Arrays are by row and kind."""

    def __init__(self, rows: list[Row], side: int, start: Array) -> None:
        self.start, self.path = start, np.eye(len(rows), dtype=np.float32)
        for at, row in enumerate(rows[1:], 1):
            self.path[at] += self.path[row.places[side]]
        first_rows = {row.places: at for at, row in enumerate(rows)}
        turns = np.array([first_rows[row.places] for row in rows])
        self.siblings = (turns[:, None] == turns).astype(np.float32)
        actions = self.siblings.sum(1, keepdims=True).repeat(len(start), 1)
        self.free, self.regrets = 1 - TREMBLE * actions, np.zeros_like(actions)
        self.play(1 / actions)
        self.total = self.reach.copy()

    def play(self, chances: Array) -> None:
        self.chances = chances
        self.reach = np.exp(self.path.dot(np.log(chances * self.free + TREMBLE)))

    def ranges(self) -> Array:
        """At each row, by the passes so far."""
        weights = self.total * self.start
        return weights / weights.sum(1, keepdims=True)

    def average(self) -> Array:
        """Of the passes so far, without the least chances, but never quite 0."""
        chances = self.total / (self.siblings @ self.total)
        return np.maximum((chances - TREMBLE) / self.free, np.float32(1e-6))


class Solver:
    def __init__(self, spot: Spot, tree: Tree) -> None:
        ranges = widened(spot.ranges, spot.street.any_cards, spot.bets)[tree.seats]
        self.sides = [Side(rows, at, ranges[at]) for at, rows in enumerate(tree.rows)]
        self.meetings, parts = meetings(spot.street, tree.seats)
        self.work = WORK * (1 + spot.rules.ranged)
        pots = list(pots_of(spot, tree))
        self.payoffs = [Payoffs(spot, tree, pots, at, parts) for at in range(len(tree.seats))]
        self.starts = np.cumsum([1, *map(len, tree.rows)]).tolist()
        self.met = np.zeros((len(ranges), self.starts[-1], *self.meetings.shape[3:]), np.float32)
        """For each side, as its ``Payoffs`` take it."""
        for at in range(len(self.sides)):
            self._publish(at)

    def solve(self) -> list[Array]:
        """Each side's chances."""
        work = self.work / (self.met[0].size + OVERHEAD * len(self.sides))
        for done in range(int(np.clip(work, MIN_PASSES, MAX_PASSES))):
            growth, weight = WEIGHTS[done]
            for at, side in enumerate(self.sides):
                values = self._values(at)
                side.play(matched(side.regrets, values, growth, side.chances, side.siblings))
                side.total = side.reach * weight + side.total * (done != STRETCH)
                self._publish(at)
        return [side.average() for side in self.sides]

    def values(self, chances: list[Array]) -> list[Array]:
        """By side, the chips that each row wins from its turn on, if all play by these chances."""
        for at, side in enumerate(self.sides):
            side.play(chances[at])
            self._publish(at)
        return [
            self._values(at) / (payoffs.reached(self.met[at]) + LEAST)
            for at, payoffs in enumerate(self.payoffs)
        ]

    def _values(self, at: int) -> Array:
        """Of each of a side's rows, weighted by the others' chance to get there."""
        side = self.sides[at]
        at_once = self.payoffs[at].at_once(self.met[at], side.ranges())
        return side.path.T.dot(at_once * side.reach) / side.reach

    def _publish(self, at: int) -> None:
        """Let the other sides see how this one now plays."""
        side, rows = self.sides[at], slice(*self.starts[at : at + 2])
        met = self.met.reshape(*self.met.shape[:2], -1)
        tables = self.meetings[at].reshape(len(met), len(side.start), -1)
        np.matmul(side.reach * side.start, tables, out=met[:, rows])
