"""What the betting of the later rounds adds to a holding's share of a pot, by a short formula.

The network in ``later_rounds`` is for two players, and too slow to ask at every end of a larger
tree. ``python -m training`` fits the formula to it, for each round and each sort of limit.
"""

# mypy: no-warn-return-any
import numpy as np

from engine.players.grades import Array
from engine.players.network import trained
from engine.players.spot import Spot

TERMS = 6


def gains(spot: Spot, shares: Array, rivals: Array, ranges: Array) -> Array:
    """By end and kind, as a part of the holding's share times the later bets."""
    [weights] = trained("playing_on")
    own = weights[int(spot.rules.ranged), spot.round - 1]
    return own.dot(terms(shares, rivals, ranges).reshape(len(own), -1)).reshape(shares.shape)


def terms(shares: Array, rivals: Array | int, ranges: Array) -> Array:
    """What the formula adds up, for holdings with these shares against so many rivals.

    A holding's strength is what its share would be heads-up, so that a fair share is one half. Its
    lead is how much stronger it is than it looks.
    """
    strength = shares * rivals / (shares * (rivals - 1) + 1)
    lead = strength - np.vecdot(strength, ranges)[..., None]
    return np.array([np.ones_like(lead), strength, strength**2, lead, np.abs(lead), lead**2])
