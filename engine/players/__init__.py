"""The computer players. They get one seat's view and a random source, and nothing else."""

from enum import StrEnum
from random import Random

from engine.cards import Card
from engine.events import BRING_IN, CALL, FOLD, Action
from engine.players import simple
from engine.view import View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_PLAYERS = {Level.EASY: simple.easy, Level.MEDIUM: simple.medium, Level.HARD: simple.medium}


def decide(view: View, level: Level, rng: Random) -> Action:
    """Choose among the options of the seat to act, whose view this must be."""
    chances = strategy(view, level, view.seats[view.options[0].seat].hole)
    return rng.choices(list(chances), list(chances.values()))[0]


def strategy(view: View, level: Level, hole: Card) -> dict[Action, float]:
    """How often the seat to act takes each action when it holds this card."""
    fold, call, bet = _PLAYERS[level](view, view.options[0].seat, hole)
    offered = [move.action for move in view.options]
    stay = BRING_IN if BRING_IN in offered else CALL
    raised = simple.usual_raise(view)
    chances = {stay: call}
    for action, chance in (FOLD, fold), (raised.action if raised else stay, bet):
        taken = action if action in offered else stay
        chances[taken] = chances.get(taken, 0.0) + chance
    return chances
