"""The ``hard`` player.

It reads every seat's range, its own too, by asking what it would have done in their place.
A round that begins heads-up is solved at the table; any other is played by ``multiway``.
Its caches only save work: the view alone determines the strategy.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from engine.chips import Chips
from engine.events import PROTECT, Action, Event, Street
from engine.players import multiway
from engine.players.grades import Array
from engine.players.holdings import normalised
from engine.players.mixes import Strategy
from engine.players.network import trained
from engine.players.solution import Solution
from engine.players.solver import TREMBLE
from engine.players.spot import Spot
from engine.players.tree import Line, sizes
from engine.rules import Rules
from engine.view import View


class Options(NamedTuple):
    """What ``hard`` makes of a turn. Arrays are by action and kind."""

    actions: tuple[Action, ...]
    chances: Array
    values: Array
    """In chips. Only their differences mean anything."""


@dataclass(frozen=True, eq=False)
class Reading:
    spot: Spot
    plan: Solution | None = None
    """From earlier in the round, if it covers this turn."""
    line: Line = ()

    @property
    def heads_up(self) -> bool:
        return len(self.spot.seats) == 2

    @property
    def ranges(self) -> Array:
        """Those that this turn's choice rests on. Within a round, the solver has little doubt."""
        spot = self.spot
        return normalised(spot.start * (spot.reach + TREMBLE)) if self.plan else spot.ranges

    def options(self, action: Action | None = None) -> Options:
        """Heads-up, they include this action even if it is a size of someone else's."""
        if self.heads_up:
            solution, line = self._solution_with(action)
            return Options(*solution.at(line))
        choice = self._choice
        return Options(tuple(choice.actions), choice.chances(multiway.PLAY), choice.values)

    def after(self, action: Action) -> "Reading":
        spot = self.spot
        if action == PROTECT:
            return Reading(spot.after(action, np.ones(spot.street.kinds)))
        if not self.heads_up:
            return Reading(spot.after(action, self._choice.likelihood(action)))
        solution, line = self._solution_with(action)
        spot, line = spot.after(action, solution.likelihood(line, action)), (*line, action)
        node = solution.nodes.get(line)
        return Reading(spot, solution, line) if node and not node.cut_short else Reading(spot)

    def _solution_with(self, action: Action | None) -> tuple[Solution, Line]:
        spot = self.spot
        if self.plan:
            usual = list(self.plan.nodes[self.line].actions)
        else:
            usual = sizes(spot.turn[1], spot.round, 0)
        if action and action.to and action not in usual:
            return Solution(spot, trained("later_rounds"), action), ()
        return self.plan or self._solution, self.line

    @cached_property
    def _solution(self) -> Solution:
        return Solution(self.spot, trained("later_rounds"))

    @cached_property
    def _choice(self) -> multiway.Choice:
        return multiway.choice(self.spot, trained("multiway"))


def hard(view: View) -> Strategy:
    seat, reading = view.options[0].seat, read(view)
    actions, chances, _ = reading.options()
    return Strategy(actions, chances, reading.spot.street.kind_of[seat])


def read(view: View, events: int | None = None) -> Reading:
    """The deal as it stands, or after its first few events."""
    first, *later = view.events[:events]
    reading = _first(view.rules, view.starting_stacks, first)
    for event in later:
        reading = _next(reading, event)
    return reading


@lru_cache(maxsize=512)
def _first(rules: Rules, stacks: tuple[Chips, ...], street: Street) -> Reading:
    return Reading(Spot.first(rules, stacks, street))


@lru_cache(maxsize=4096)
def _next(reading: Reading, event: Event) -> Reading:
    if isinstance(event, Street):
        return Reading(reading.spot.dealt(event))
    return reading.after(event.action)
