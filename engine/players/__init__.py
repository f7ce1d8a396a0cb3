"""The computer players. They get one seat's view and a random source, and nothing else."""

from enum import StrEnum
from random import Random

from engine.cards import Card
from engine.events import BRING_IN, CALL, FOLD, Action, Verb
from engine.games import Game
from engine.players import hard, simple
from engine.players.spot import usual_raise
from engine.rules import Limit
from engine.view import View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def decide(view: View, level: Level, rng: Random) -> Action:
    """Choose among the options of the seat to act, whose view this must be."""
    chances = strategy(view, level, *view.seats[view.options[0].seat].holes)
    return rng.choices(list(chances), list(chances.values()))[0]


def strategy(view: View, level: Level, *holes: Card) -> dict[Action, float]:
    """How often the seat to act takes each action when it holds this card."""
    trained = view.rules.game is Game.CLASSIC and view.rules.limit is Limit.FIXED
    if level is not Level.HARD or not trained:
        return (simple.easy if level is Level.EASY else simple.medium)(view).mix(holes)
    chances: dict[Action, float] = {}
    for action, chance in zip(_actions(view), hard.hard(view, holes[0]), strict=True):
        if chance:
            chances[action] = chances.get(action, 0.0) + chance
    return chances


def _actions(view: View) -> tuple[Action, Action, Action, Action]:
    """The action for each ``Step``. One that is not on offer becomes a check or a call."""
    offered = [move.action for move in view.options]
    stay = BRING_IN if BRING_IN in offered else CALL
    raises = [action for action in offered if action.verb is Verb.RAISE] or [stay]
    usual = usual_raise(view)
    small = usual.action if usual and view.rules.spread else raises[0]
    return FOLD if FOLD in offered else stay, stay, small, raises[-1]
