"""The ``hard`` player.

It reads every seat's range, its own too, by asking what it would have done in their place.
In a round that began with three or more, it gives half the weight to ``by_the_cards``.
It solves each round at the table, and plays by that plan until the betting leaves it.
Its cache only saves work: the view alone determines the strategy.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.events import PROTECT, Action, Event, Street
from engine.players import by_the_cards, multiway
from engine.players.grades import Array
from engine.players.holdings import normalised
from engine.players.mixes import Strategy
from engine.players.solution import Choices, Solution, solve
from engine.players.solver import TREMBLE
from engine.players.spot import Spot
from engine.players.tree import Line, sizes
from engine.view import View

MAX_READINGS = 128
"""Enough for some 20 tables that take turns, in about 4 MB."""
_READINGS: dict[Hashable, "Reading"] = {}
"""By the deal and its events so far. The one that was used longest ago comes first."""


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
        likelihood = solution.likelihood(line, action)
        if len(spot.seats) > 2:
            likelihood = (likelihood + by_the_cards.likelihood(spot, action)) / 2
        spot, line = spot.after(action, likelihood), (*line, action)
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


def read(view: View, count: int | None = None) -> Reading:
    """The deal as it stands, or after its first few events. It goes on from the last one read."""
    deal, events = (view.rules, view.starting_stacks), view.events[:count]
    known = next((at for at in range(len(events), 0, -1) if (deal, events[:at]) in _READINGS), 0)
    reading = _READINGS.pop((deal, events[:known])) if known else _first(view)
    for at in range(known or 1, len(events)):
        _READINGS[deal, events[:at]] = reading
        reading = _next(reading, events[at])
    _READINGS[deal, events] = reading
    while len(_READINGS) > MAX_READINGS:
        del _READINGS[next(iter(_READINGS))]
    return reading


def _first(view: View) -> Reading:
    street = view.events[0]
    assert isinstance(street, Street)
    return Reading(Spot.first(view.rules, view.starting_stacks, street))


def _next(reading: Reading, event: Event) -> Reading:
    if isinstance(event, Street):
        return Reading(reading.spot.dealt(event))
    return reading.after(event.action)
