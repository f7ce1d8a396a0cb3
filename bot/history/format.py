"""How a finished deal is written in the database."""

from enum import StrEnum, auto

from pydantic import TypeAdapter

from engine.events import Action
from engine.pots import Result
from engine.rules import Rules

RULES = TypeAdapter(Rules)
ACTIONS = TypeAdapter(list[Action])
RESULT = TypeAdapter(Result)
UNCHOSEN = TypeAdapter(dict[int, str])
"""The index of each action that was played for a player, and the cause."""


class Kind(StrEnum):
    CASH = auto()
    """The only kind whose stacks are in the ledger."""
    PRACTICE = auto()
    TOURNAMENT = auto()
