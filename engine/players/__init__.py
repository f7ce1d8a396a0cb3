"""The computer players. They get one seat's view and a random source, and nothing else.

This file, ``advice``, ``coach`` and ``review`` load numpy only when a function is called. The bot
imports them, and leaves the calls to a child process.
"""

from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING

from engine.events import Action
from engine.view import View

if TYPE_CHECKING:
    from engine.players.mixes import Strategy


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    # The characters. Each has one habit that a learner can find and beat.
    TIGHT = "tight"
    LOOSE = "loose"
    BLUFFER = "bluffer"


def decide(view: View, level: Level, rng: Random) -> Action:
    """Choose a legal action for the seat to act, whose view this must be."""
    mix = strategy(view, level).mix(view.seats[view.options[0].seat].holes)
    return rng.choices(list(mix), list(mix.values()))[0]


def strategy(view: View, level: Level) -> "Strategy":
    """What the seat to act would do with any hole cards. The public's view is enough."""
    from engine.players import characters, hard, simple

    players = {
        Level.EASY: simple.easy,
        Level.MEDIUM: simple.medium,
        Level.HARD: hard.hard,
        Level.TIGHT: characters.tight,
        Level.LOOSE: characters.loose,
        Level.BLUFFER: characters.bluffer,
    }
    return players[level](view)
