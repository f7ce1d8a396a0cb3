"""Finds the plainly pointless moves of a last round.

The solver would make them where it takes the other side to be loose, or never to make them matter.
"""

import numpy as np

from engine.players.grades import Array
from engine.players.holdings import normalised
from engine.players.later_rounds import Match
from engine.players.tree import Tree

FEW = 0.04
"""With fewer better hands than this to drive out, a bet is no bluff."""


def pointless(tree: Tree, match: Match, reached: Array) -> Array:
    """By side, row and kind. So is ``reached``, which is each range as it gets to that row."""
    possible = (match.apart > 0) & (match.finish[::-1].sum((2, 3))[..., None] > 0)
    wins = ((match.shares > 0.9999) | ~possible).all(1)
    loses = ((match.shares < 0.0001) | ~possible).all(1) & ~wins
    gets_paid = (possible & (match.shares > 0.5) & ~loses[::-1, :, None]).any(1)
    found = np.zeros(reached.shape, bool)
    for side, _, rows, other_row, pot_odds, _ in tree.nodes.values():
        if pot_odds:
            fold, call, *raises = found[side, rows]
            fold[:], call[:] = wins[side], loses[side] | (wins[side] & bool(raises))
        else:
            not_beaten = normalised(reached[1 - side, other_row]) @ (match.shares[side] <= 0.5)
            found[side, rows][1:] = ~wins[side] & ~gets_paid[side] & (not_beaten < FEW)
    return found
