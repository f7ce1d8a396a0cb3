"""How somebody plays who goes by their cards alone: they bet good hands, and call at a fair price.

``hard`` reads a larger table's actions partly as such a player's. Its own strategy often checks a
good hand to the bettor and folds a fair one, so by that alone it misreads most people.
"""

# mypy: no-warn-return-any
import numpy as np

from engine.events import FOLD, Action
from engine.players.grades import Array
from engine.players.simple import well_ahead
from engine.players.spot import Spot

BLUFFS = 0.03
BLUR = 0.1
"""People differ, so a choice changes gradually over about this much equity."""


def likelihood(spot: Spot, action: Action) -> Array:
    """By kind, for the seat to act. The size of a bet tells nothing."""
    seat, street, price = spot.turn[0], spot.street, spot.price
    equity = street.equity(seat, spot.rivals(seat), street.any_cards)
    bets = BLUFFS + (1 - BLUFFS) * _above(equity, well_ahead(len(spot.unfolded), spot.bets))
    if action.to:
        return bets
    stays = _above(equity, price / (spot.pot + price)) if price else 1
    return (1 - bets) * (1 - stays if action == FOLD else stays)


def _above(equity: Array, needed: float) -> Array:
    return (1 + np.tanh((equity - needed) / BLUR)) / 2
