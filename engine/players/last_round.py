"""The last round heads-up, solved at the table by discounted CFR over both ranges.

Each side has one turn for each number of bets that it can face: turn 0 checks or makes the first
bet, and turn k folds to the k-th bet, calls it or makes the next. A side reaches turn k by betting
at turn k - 2. Hole cards that fare alike for both sides are solved as one *kind*.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from operator import itemgetter

from engine.cards import PACK, Card, rank_of
from engine.chips import Chips
from engine.players.outlook import Boards, Range, normalised
from engine.players.tree import Mix
from engine.rankings import strength

WORK = 4200
"""Shared out over the turns and kinds as iterations, so that each solution takes equally long."""

Kinds = dict[tuple[int, int], list[Card]]
Vector = Sequence[float]
"""An entry for each kind, from the side's worst hand to its best."""

_NEVER = -1e30
"""The value of a step that is not offered."""


@lru_cache(maxsize=32)
def solve(
    boards: Boards, seats: tuple[int, int], ranges: tuple[Range, Range], stakes: tuple[Chips, ...]
) -> list[dict[Card, list[Mix]]]:
    """For the opener and then the other seat: each hole card's mix at each turn.

    ``stakes[k]`` is what a showdown after k bets wins or loses.
    """
    kinds = _kinds(boards, seats)
    sides = [_Side(kinds, side, ranges[side], stakes) for side in (0, 1)]
    iterations = WORK // ((len(kinds) + 3) * len(stakes))
    for age in range(1, iterations + 1):
        for side, other in sides, sides[::-1]:
            side.answer(other, age**1.2 / (age**1.2 + 1))
            if age > iterations / 2:
                side.history.append(side.reach)
    return [side.average() for side in sides]


def _kinds(boards: Boards, seats: tuple[int, int]) -> Kinds:
    """Hole cards, by the place that they give each side. Places that the other side cannot tell
    apart are merged."""
    holes = sorted(set(PACK).difference(*boards))
    mine, theirs = ([strength((hole, *boards[seat])) for hole in holes] for seat in seats)
    held = set(mine), set(theirs)
    runs = groupby(
        sorted(held[0] | held[1]),
        key=lambda hand: hand if hand in held[0] and hand in held[1] else hand in held[0],
    )
    place = {hand: at for at, (_, run) in enumerate(runs) for hand in run}
    kinds: Kinds = {}
    for hole, my, their in zip(holes, mine, theirs, strict=True):
        kinds.setdefault((place[my], place[their]), []).append(hole)
    return kinds


class _Side:
    def __init__(self, kinds: Kinds, side: int, fits: Range, stakes: Sequence[Chips]) -> None:
        mine, theirs = (sorted(kinds, key=itemgetter(at)) for at in (side, 1 - side))
        their_places = [kind[1 - side] for kind in theirs]
        self.opens, self.stakes = side == 0, [float(stake) for stake in stakes]
        self.cards = [kinds[kind] for kind in mine]
        self.weights: Vector = [sum([fits[rank_of(c)] for c in cards]) for cards in self.cards]
        self.matches = [
            (
                bisect_left(their_places, kind[side]),
                bisect_right(their_places, kind[side]),
                theirs.index(kind),
                part := 1 / len(kinds[kind]),
                part * ((kind[side] > kind[1 - side]) - (kind[side] < kind[1 - side])),
            )
            for kind in mine
        ]
        """How many of their kinds are worse, and no better; which of them is the same kind; the
        part of that one that my own card takes away; and that part's worth at a showdown."""
        self.regrets = [[(0.0, 0.0, 0.0)] * len(kinds) for _ in stakes]
        self.mixes = [[(0.0, 1.0, 0.0)] * len(kinds) for _ in stakes]
        self.history: list[list[tuple[Vector, ...]]] = []
        self._spread()

    def answer(self, other: "_Side", discount: float) -> None:
        """One iteration against the other side. Its inner loop is written out, for speed."""
        stakes, nothing = self.stakes, [0.0] * len(self.weights)
        values = [nothing] * (len(stakes) + 2)
        for turn in reversed(range(len(stakes))):
            facing = other.reach[turn - 1][2] if turn else other.reach[0][1]
            if turn and not any(facing):
                continue
            may_bet = turn + 1 < len(stakes)
            folding, calling, _ = other.reach[turn + 1] if may_bet else (nothing,) * 3
            faced, called = [0.0, *accumulate(facing)], [0.0, *accumulate(calling)]
            all_faced, all_called, all_folded = faced[-1], called[-1], sum(folding)
            lost, stake, raised = -stakes[turn - 1], stakes[turn], stakes[turn + may_bet]
            after_check = values[1] if self.opens and not turn else nothing
            worth, regrets, mixes = [], [], []
            for (worse, no_better, same, part, edge), (f, c, b), (rf, rc, rb), call, bet in zip(
                self.matches,
                self.mixes[turn],
                self.regrets[turn],
                after_check,
                values[turn + 2],
                strict=True,
            ):
                fold = lost * (all_faced - facing[same] * part) if turn else _NEVER
                call += stake * (faced[worse] + faced[no_better] - all_faced - facing[same] * edge)
                if may_bet:
                    shown = called[worse] + called[no_better] - all_called - calling[same] * edge
                    bet += stake * (all_folded - folding[same] * part) + raised * shown
                else:
                    bet = _NEVER
                value = f * fold + c * call + b * bet
                rf = rf * discount + fold - value
                rc = rc * discount + call - value
                rb = rb * discount + bet - value
                rf = rf if rf > 0.0 else 0.0
                rc = rc if rc > 0.0 else 0.0
                rb = rb if rb > 0.0 else 0.0
                total = rf + rc + rb
                worth.append(value)
                regrets.append((rf, rc, rb))
                mixes.append((rf / total, rc / total, rb / total) if total else (f, c, b))
            values[turn], self.regrets[turn], self.mixes[turn] = worth, regrets, mixes
        self._spread()

    def average(self) -> dict[Card, list[Mix]]:
        """Over the remembered iterations. At a turn that a kind never reached, the latest mix."""
        by_kind: list[list[Mix]] = [[] for _ in self.cards]
        for mixes, reaches in zip(self.mixes, zip(*self.history, strict=True), strict=True):
            steps = [map(sum, zip(*step, strict=True)) for step in zip(*reaches, strict=True)]
            for turns, latest, *sums in zip(by_kind, mixes, *steps, strict=True):
                turns.append(Mix(*normalised(sums if any(sums) else latest)))
        return {card: by_kind[at] for at, cards in enumerate(self.cards) for card in cards}

    def _spread(self) -> None:
        """Work out how much of each kind folds, calls and bets at each turn."""
        self.reach: list[tuple[Vector, ...]] = []
        for turn, mixes in enumerate(self.mixes):
            if turn > 1:
                here = self.reach[turn - 2][2]
            else:
                here = self.reach[0][1] if turn and self.opens else self.weights
            folds, calls, bets = [], [], []
            for at, (f, c, b) in enumerate(mixes):
                part = here[at]
                folds.append(part * f)
                calls.append(part * c)
                bets.append(part * b)
            self.reach.append((folds, calls, bets))
