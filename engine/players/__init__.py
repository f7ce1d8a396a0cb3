"""The computer players. They get one seat's view and a random source, and nothing else."""

from enum import StrEnum
from random import Random

from engine.events import Action
from engine.players import hard, simple
from engine.players.mixes import Strategy
from engine.view import View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_PLAYERS = {Level.EASY: simple.easy, Level.MEDIUM: simple.medium, Level.HARD: hard.hard}


def decide(view: View, level: Level, rng: Random) -> Action:
    """Choose a legal action for the seat to act, whose view this must be."""
    mix = strategy(view, level).mix(view.seats[view.options[0].seat].holes)
    return rng.choices(list(mix), list(mix.values()))[0]


def strategy(view: View, level: Level) -> Strategy:
    """What the seat to act would do with any hole cards. The public's view is enough."""
    return _PLAYERS[level](view)
