"""Takes the plainly pointless moves out of a solved last round.

The solver leaves them in where it expects the other side never to make them matter.
"""

from engine.players.grades import Array
from engine.players.holdings import normalised
from engine.players.later_rounds import Match
from engine.players.tree import Tree

FEW = 0.04
"""With fewer better hands than this to drive out, a bet is no bluff."""


def drop_pointless(chances: Array, tree: Tree, match: Match, reached: Array) -> None:
    """Both arrays are by side, row and kind. ``reached`` is each range as it gets to that row."""
    possible = (match.apart > 0) & (match.finish[::-1].sum((2, 3))[..., None] > 0)
    wins = ((match.shares > 0.9999) | ~possible).all(1)
    loses = ((match.shares < 0.0001) | ~possible).all(1)
    gets_paid = (possible & (match.shares > 0.5) & ~loses[::-1, :, None]).any(1)
    for side, _, rows, other_row, pot_odds, _ in tree.nodes.values():
        if pot_odds:
            fold, call, *raises = chances[side, rows]
            _shift(call, fold, loses[side])
            _shift(fold, call, wins[side])
            for least in raises[:1]:
                _shift(call, least, wins[side])
        else:
            check, *bets = chances[side, rows]
            not_beaten = normalised(reached[1 - side, other_row]) @ (match.shares[side] <= 0.5)
            for bet in bets:
                _shift(bet, check, ~wins[side] & ~gets_paid[side] & (not_beaten < FEW))


def _shift(source: Array, target: Array, kinds: Array) -> None:
    target += source * kinds
    source *= ~kinds
