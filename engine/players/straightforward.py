"""How straightforward players act: by their chance against random cards, whatever was bet."""

# mypy: no-warn-return-any
from typing import NamedTuple

import numpy as np

from engine.players.grades import Array


class Style(NamedTuple):
    tightness: float = 1
    """Above 1, it wants more than the price to call."""
    aggression: float = 0.8
    """Towards 0, it bets only what cannot lose."""
    bluffs: float = 0.03
    blur: float = 0.05
    """The difference in equity over which it changes its mind."""


class Odds(NamedTuple):
    """What such a player sees of a turn."""

    equity: Array
    """By kind."""
    needed: float
    """The equity at which a call breaks even. 0 with nothing to call."""
    rivals: int
    bets: int

    def chances(self, style: Style) -> Array:
        """Of a fold, a call and a bet, by kind."""
        to_bet = 1 - self.rivals / (self.rivals + 1) * style.aggression * 0.6**self.bets
        bet = self._above(to_bet, style) * (1 - style.bluffs) + style.bluffs * 0.3**self.bets
        stay = self._above(self.needed * style.tightness, style) if self.needed else 1
        return np.array([(1 - bet) * (1 - stay), (1 - bet) * stay, bet])

    def _above(self, equity: float, style: Style) -> Array:
        return (1 + np.tanh((self.equity - equity) / style.blur)) / 2
