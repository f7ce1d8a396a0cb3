"""What a seat would do with each holding that it might have."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np

from engine.cards import Card
from engine.events import Action
from engine.players.grades import Array
from engine.players.holdings import holding


class Strategy(NamedTuple):
    actions: tuple[Action, ...]
    chances: Array
    """By action and kind."""
    kind_of: Array
    """By holding."""

    @classmethod
    def of(cls, choices: Iterable[tuple[Action, Array]], kind_of: Array) -> Self:
        """An action that is named twice gets both chances."""
        merged: dict[Action, Array] = {}
        for action, chances in choices:
            merged[action] = merged.get(action, 0.0) + chances
        return cls(tuple(merged), np.array(list(merged.values())), kind_of)

    def mix(self, holes: Sequence[Card]) -> dict[Action, float]:
        """How often each action is taken with these hole cards."""
        chances = self.chances[:, self.kind_of[holding(holes)]].tolist()
        return {action: it for action, it in zip(self.actions, chances, strict=True) if it > 0}
