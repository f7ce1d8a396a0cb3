"""The heads-up betting rounds that ``hard`` is trained on, as the engine plays them.

The rules put no cap on heads-up raising; these trees stop at ``MAX_BETS``.
Seat 0 opens the round.
"""

from copy import copy
from enum import IntEnum, StrEnum
from functools import cache
from typing import NamedTuple

from engine.betting import Player
from engine.chips import MAX_CHIPS, Chips
from engine.events import Action, Verb
from engine.limits import SizedRound
from engine.rules import HOME, STAKES, Rules

MAX_BETS = 4
SMALL_ANTE = STAKES["4-8"].rules()
"""Stands for all stakes where the ante is a small part of the bet."""


class Stage(StrEnum):
    """A round with a strategy of its own."""

    FIRST = "first"
    FIRST_SMALL_ANTE = "first-small-ante"
    SECOND = "second"
    OPEN_PAIR = "open-pair"
    THIRD = "third"
    LAST = "last"


FIRST_STAGES = Stage.FIRST, Stage.FIRST_SMALL_ANTE


class Step(IntEnum):
    """An action without its amount."""

    FOLD = 0
    CALL = 1
    RAISE = 2
    DOUBLE = 3
    """The big bet on an open pair."""


class Mix(NamedTuple):
    """The chance of each step."""

    fold: float = 0.0
    call: float = 0.0
    bet: float = 0.0
    double: float = 0.0


Line = tuple[Step, ...]


class Node(NamedTuple):
    to_act: int | None
    place: int
    """Among the nodes where the same seat is to act."""
    bets: tuple[Chips, ...]


def stage_of(rules: Rules, round_number: int, sizes: tuple[Chips, ...]) -> Stage:
    if round_number == 1:
        return Stage.FIRST if rules.ante > 0.3 * rules.small_bet else Stage.FIRST_SMALL_ANTE
    if round_number == 2:
        return Stage.OPEN_PAIR if len(sizes) == 2 and not rules.spread else Stage.SECOND
    return Stage.THIRD if round_number == 3 else Stage.LAST


def step_of(action: Action, betting: SizedRound, rules: Rules, stage: Stage) -> Step:
    if action.verb is not Verb.RAISE:
        return Step.FOLD if action.verb is Verb.FOLD else Step.CALL
    doubled = stage is Stage.OPEN_PAIR and action.to - betting.full > rules.small_bet
    return Step.DOUBLE if doubled else Step.RAISE


@cache
def tree(stage: Stage, rules: Rules = HOME) -> dict[Line, Node]:
    """Every line of the round, parents first. Its shape is the same at any fixed limit."""
    number = dict(zip(Stage, (1, 1, 2, 2, 3, 4), strict=True))[stage]
    sizes = rules.sizes(number, open_pair=stage is Stage.OPEN_PAIR)
    nodes: dict[Line, Node] = {}

    def grow(line: Line, betting: SizedRound) -> None:
        seat = betting.to_act
        place = sum(node.to_act == seat for node in nodes.values())
        nodes[line] = Node(seat, place, tuple(player.bet for player in betting.players))
        for action in betting.legal():
            if seat is not None and (action.verb is not Verb.RAISE or betting.bets < MAX_BETS):
                after = betting.copy([copy(player) for player in betting.players])
                after.play(after.move(seat, action))
                grow((*line, step_of(action, betting, rules, stage)), after)

    bring_in = rules.bring_in if number == 1 else 0
    grow(
        (),
        SizedRound([Player(MAX_CHIPS), Player(MAX_CHIPS)], 2, 0, sizes, bring_in, protection=False),
    )
    return nodes


@cache
def turns(stage: Stage) -> int:
    """How many nodes each seat has, at most."""
    return 1 + max(node.place for node in tree(stage).values() if node.to_act is not None)
