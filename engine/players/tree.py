"""The rest of a heads-up betting round, as the engine plays it, with a few sizes of bet.

A *line* is the actions since the root. Side 0 acts at the root. Each side's possible actions, one
for each place in the tree, are its *rows*; row 0 stands for not having acted yet.
"""

# mypy: no-warn-return-any
from statistics import median_low
from typing import NamedTuple

import numpy as np

from engine.betting import Round
from engine.chips import Chips
from engine.events import FOLD, PROTECT, Action, Verb
from engine.players.grades import Array
from engine.players.spot import played
from engine.rules import ROUNDS

Line = tuple[Action, ...]

MAX_BETS = 6
"""Looked ahead to. The last one cannot be raised, so with fewer the solver raises too readily."""


class Node(NamedTuple):
    side: int
    actions: tuple[Action, ...]
    rows: slice
    other_row: int = 0
    """Heads-up, the other side's last action."""
    pot_odds: float = 0
    """Heads-up, of a call; 0 with nothing to call."""
    cut_short: bool = False
    """A raise is legal here, but lies too deep."""


class Leaf(NamedTuple):
    """An end of the round with cards to come and chips behind."""

    line: Line
    rows: tuple[int, int]
    pot: Chips
    stack: Chips


class Tree:
    def __init__(self, number: int, root: Round, extra: Action | None) -> None:
        """``extra`` is a bet that was really made at the root."""
        self.number, self.extra = number, extra
        self.seats = sorted(
            [seat for seat, player in enumerate(root.players) if not player.folded],
            key=lambda seat: seat != root.to_act,
        )
        self.dead = sum([player.paid for player in root.players if player.folded])
        self.nodes: dict[Line, Node] = {}
        self.leaves: list[Leaf] = []
        self.parents = [0], [0]
        """By side and row: the side's action before it."""
        self._ends: list[tuple[int, int, float, float]] = []
        self._grow((), root, (0, 0), 0)

        self.size = size = max(map(len, self.parents))
        self.path = np.array([np.eye(size, dtype=np.float32)] * 2)
        """By side and two rows: whether the second is on the way to the first."""
        self.siblings = self.path.copy()
        for side, parents in enumerate(self.parents):
            for row in range(1, len(parents)):
                self.path[side, row] += self.path[side, parents[row]]
        for node in self.nodes.values():
            self.siblings[node.side, node.rows, node.rows] = 1
        self.stakes = np.zeros((2, size, size, 2), np.float32)
        """By side, its row and the other's: its stake in a showdown, and what a fold wins it."""
        for mine, theirs, shown, won in self._ends:
            self.stakes[0, mine, theirs] = shown, won
            self.stakes[1, theirs, mine] = shown, -won

    def reach(self, chances: Array) -> Array:
        """By side, row and kind: the side's chance to take every action on the way."""
        return np.exp(self.path @ np.log(chances))

    def _grow(self, line: Line, betting: Round, rows: tuple[int, int], bets: int) -> None:
        players = [betting.players[seat] for seat in self.seats]
        stake = min(players[0].paid, players[1].paid) + self.dead / 2
        if betting.to_act is None:
            self._ends.append((*rows, stake, 0))
            if self.number < ROUNDS and (stack := min(players[0].stack, players[1].stack)):
                self.leaves.append(Leaf(line, rows, int(2 * stake), stack))
            return
        side, legal = self.seats.index(betting.to_act), betting.legal()
        raises = sizes(betting, self.number, bets)
        if not line and self.extra and self.extra not in raises:
            raises.append(self.extra)
        actions = *[it for it in legal if not it.to and it != PROTECT], *raises
        first = len(self.parents[side])
        self.parents[side].extend([rows[side]] * len(actions))
        cut_short = bool(legal[-1].to and not raises)
        price = min(betting.level - players[side].bet, players[side].stack) * (FOLD in legal)
        pot_odds = price / (2 * (stake + price)) if price else 0
        own = slice(first, first + len(actions))
        self.nodes[line] = Node(side, actions, own, rows[1 - side], pot_odds, cut_short)
        for row, action in enumerate(actions, first):
            after = (rows[0], row) if side else (row, rows[1])
            if action == FOLD:
                self._ends.append((*after, 0, stake if side else -stake))
            else:
                self._grow((*line, action), played(betting, action), after, bets + (action.to > 0))


def sizes(betting: Round, number: int, bets: int) -> list[Action]:
    """The bets or raises to look at, when so many have been made since the root."""
    legal = [action.to for action in betting.legal() if action.to]
    if not legal or bets >= MAX_BETS:
        return []
    if amounts := betting.amounts():
        others = [it for at, it in enumerate(betting.players) if it.active and at != betting.to_act]
        covers = max(amounts.least, min(amounts.most, max([it.bet + it.stack for it in others])))
        near = number == ROUNDS or covers <= amounts.of_pot(4)
        parts = (0.5, 1, 2) if not bets else (1,) if bets == 1 or not near else ()
        chosen = [to for part in parts if (to := amounts.of_pot(part)) < 0.75 * covers]
        chosen = [*chosen[:2], covers] if near else chosen
    elif bets:  # with every size of raise, the tree is too large to solve well in time
        chosen = legal[-1:]
    else:
        chosen = [legal[0], median_low(legal), legal[-1]]
    return [Action(Verb.RAISE, to) for to in sorted(set(chosen))]
