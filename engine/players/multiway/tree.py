"""The rest of a betting round among three or more players, cut down to a few hundred endings.

Once two seats have bet, only they may raise again. A line ends when a bet is called, or when a call
of the bring-in is followed by anything but a fold. Those who still owe chips then fold or call
without seeing each other, so that one ending stands for every set of callers. After a real call,
or a raise that the tree lacks, the round is solved afresh.
"""

from typing import NamedTuple

from engine.betting import Round
from engine.chips import Chips
from engine.events import CALL, FOLD, Action
from engine.players.spot import Spot, played
from engine.players.tree import Line, Node, sizes

MAX_BETS = 4
FEW, MANY = 3, 5
"""With more active players than these, a bet has only one size: after the root, and at it."""
CROWD = 6
"""With more players than this, a raise of a bet ends its line too."""

Places = tuple[int, ...]
"""By side: the row of its last action. A side is a place among the unfolded seats."""


class Row(NamedTuple):
    """One action of one side, at one place in the tree. Row 0 stands for not having acted yet."""

    places: Places
    """Just before it."""
    paid: Chips
    """In the whole deal, after it."""
    folds: bool = False
    unseen: bool = False
    """A call that stands for the fold in the row before it too."""


class Tree:
    def __init__(self, spot: Spot, extra: Action | None) -> None:
        """``extra`` is a bet that was really made at the root."""
        self.number, self.extra, self.seats = spot.round, extra, spot.unfolded
        self.rows = [[Row((), spot.players[seat].paid)] for seat in self.seats]
        """By side."""
        self.nodes: dict[Line, Node] = {}
        """The turns that come before any call."""
        self.ends: list[Places] = []
        self._grow((), spot.turn[1], (0,) * len(self.seats), (), limped=False)

    def _grow(
        self, line: Line, betting: Round, places: Places, bettors: tuple[int, ...], limped: bool
    ) -> None:
        if (seat := betting.to_act) is None:
            self.ends.append(places)
            return
        side, paid = self.seats.index(seat), betting.players[seat].paid
        actions = *betting.passive(seat)[:2], *self._raises(line, betting, bettors, limped)
        rows, first = self.rows[side], len(self.rows[side])
        rows += [Row(places, paid + betting.move(seat, it).price, it == FOLD) for it in actions]
        if not limped:
            too_deep = len(bettors) == MAX_BETS and betting.legal()[-1].to > 0
            self.nodes[line] = Node(side, actions, slice(first, len(rows)), cut_short=too_deep)
        for row, action in enumerate(actions, first):
            after, moved = played(betting, action), (*places[:side], row, *places[side + 1 :])
            calls = action == CALL and FOLD in actions
            last_raise = action.to and bettors and len(self.seats) > CROWD
            closes = calls and betting.level > betting.bring_in
            if closes or last_raise or (limped and action != FOLD):
                self._close(after, moved)
            else:
                bet = (*bettors, seat) if action.to else bettors
                self._grow((*line, action), after, moved, bet, limped or calls)

    def _raises(
        self, line: Line, betting: Round, bettors: tuple[int, ...], limped: bool
    ) -> list[Action]:
        if len(bettors) == MAX_BETS or (bettors[1:] and betting.to_act not in bettors):
            return []
        if not line:
            extra = [self.extra] if self.extra else []
            return list(dict.fromkeys(first_sizes(betting, self.number) + extra))
        raises = sizes(betting, self.number, len(bettors))
        return _one_size(betting, raises) if bettors or limped or betting.active > FEW else raises

    def _close(self, betting: Round, places: Places) -> None:
        """End a line. Those who still owe chips fold or call."""
        end = list(places)
        for side, seat in enumerate(self.seats):
            player = betting.players[seat]
            if player.active and (price := min(betting.level - player.bet, player.stack)):
                self.rows[side] += [
                    Row(places, player.paid, folds=True),
                    Row(places, player.paid + price, unseen=True),
                ]
                end[side] = len(self.rows[side]) - 1
        self.ends.append(tuple(end))


def first_sizes(betting: Round, number: int) -> list[Action]:
    """The bets or raises to look at from the root."""
    raises = sizes(betting, number, 0)
    return _one_size(betting, raises) if betting.active > MANY else raises


def _one_size(betting: Round, raises: list[Action]) -> list[Action]:
    """The nearest to the pot where any amount may be bet, and else the largest."""
    if amounts := betting.amounts():
        return sorted(raises, key=lambda it: abs(it.to - amounts.pot))[:1]
    return raises[-1:]
