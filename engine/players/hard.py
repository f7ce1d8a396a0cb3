"""The ``hard`` player.

It reads every seat's range, its own too, by asking what it would have done in their place.
It solves each round at the table, and plays by that plan until the betting leaves it.
Its caches only save work: the view alone determines the strategy.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from engine.chips import Chips
from engine.events import PROTECT, Action, Event, Street
from engine.players import multiway
from engine.players.grades import Array
from engine.players.holdings import normalised
from engine.players.mixes import Strategy
from engine.players.solution import Choices, Solution, solve
from engine.players.solver import TREMBLE
from engine.players.spot import Spot
from engine.players.tree import Line, sizes
from engine.rules import Rules
from engine.view import View


@dataclass(frozen=True, eq=False)
class Reading:
    spot: Spot
    plan: Solution | None = None
    """From earlier in the round, if it covers this turn."""
    line: Line = ()

    @property
    def ranges(self) -> Array:
        """Those that this turn's choice rests on. Within a round, the solver has little doubt."""
        spot = self.spot
        return normalised(spot.start * (spot.reach + TREMBLE)) if self.plan else spot.ranges

    def choices(self, action: Action | None = None) -> Choices:
        """They include this action, even if it is a size of someone else's."""
        solution, line = self._solution_with(action)
        return solution.at(line)

    def after(self, action: Action) -> "Reading":
        spot = self.spot
        if action == PROTECT:
            return Reading(spot.after(action, np.ones(spot.street.kinds)))
        solution, line = self._solution_with(action)
        spot, line = spot.after(action, solution.likelihood(line, action)), (*line, action)
        node = solution.nodes.get(line)
        return Reading(spot, solution, line) if node and not node.cut_short else Reading(spot)

    def _solution_with(self, action: Action | None) -> tuple[Solution, Line]:
        if action and action.to and action not in self._usual():
            return solve(self.spot, action), ()
        return self.plan or self._solution, self.line

    def _usual(self) -> Sequence[Action]:
        """The sizes of bet that it looks at unasked."""
        if self.plan:
            return self.plan.nodes[self.line].actions
        betting, number = self.spot.turn[1], self.spot.round
        heads_up = len(self.spot.unfolded) == 2
        return sizes(betting, number, 0) if heads_up else multiway.first_sizes(betting, number)

    @cached_property
    def _solution(self) -> Solution:
        return solve(self.spot)


def hard(view: View) -> Strategy:
    seat, reading = view.options[0].seat, read(view)
    actions, chances, _ = reading.choices()
    return Strategy(actions, chances, reading.spot.street.kind_of[seat])


def read(view: View, events: int | None = None) -> Reading:
    """The deal as it stands, or after its first few events."""
    first, *later = view.events[:events]
    reading = _first(view.rules, view.starting_stacks, first)
    for event in later:
        reading = _next(reading, event)
    return reading


@lru_cache(maxsize=32)
def _first(rules: Rules, stacks: tuple[Chips, ...], street: Street) -> Reading:
    return Reading(Spot.first(rules, stacks, street))


@lru_cache(maxsize=512)  # some 25 deals, or 10 MB
def _next(reading: Reading, event: Event) -> Reading:
    if isinstance(event, Street):
        return Reading(reading.spot.dealt(event))
    return reading.after(event.action)
