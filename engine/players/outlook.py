"""How each hand is likely to finish, given the up-cards of everyone, folded or not.

A *finish* is a list of chances, one for each grade of final hand from the worst to the best.
A *range* is 13 weights: how well each rank of hole card fits a seat's betting. How many cards of
that rank are still live is counted here, not in the range.
Hands draw from the same live cards but not against each other, which keeps this fast.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb
from operator import mul

from engine.cards import PACK, Card, rank_of, suit_of
from engine.ranking import Category, Strength, category_of, strength
from engine.rules import ROUNDS

Boards = tuple[tuple[Card, ...], ...]
Finish = list[float]
Range = Sequence[float]

RANKS = range(13)
ANY_CARD: Range = (1.0,) * 13
_FLUSH: Strength = Category.FLUSH << 20


class Outlook:
    def __init__(self, boards: Boards) -> None:
        self.boards = boards
        self.to_come = ROUNDS - max(map(len, boards))
        self.unseen = set(PACK).difference(*boards)
        self.live = [0] * 13
        for card in self.unseen:
            self.live[rank_of(card)] += 1
        if self.to_come:
            self._scale, self._grades = grades()
        else:  # few hands are left, so each gets a grade of its own
            full = [key_of(map(rank_of, board)) for board in boards if len(board) == ROUNDS]
            keys = [key + 5**rank for key in full for rank in RANKS if self.live[rank]]
            self._scale, self._grades = _graded({key: strengths()[key] for key in keys})
        self._draws = [self._draws_beside(rank) for rank in RANKS]
        self._finishes: dict[int, list[Finish]] = {}
        self._columns: dict[int, list[tuple[float, ...]]] = {}

    def finishes(self, seat: int) -> list[Finish]:
        """For each rank of hole card, leaving flushes out."""
        if seat not in self._finishes:
            board, grade_of, found = key_of(map(rank_of, self.boards[seat])), self._grades, []
            for rank, draws in enumerate(self._draws):
                hand, finish = board + 5**rank, [0.0] * len(self._scale)
                for draw, chance in draws:
                    finish[grade_of[hand + draw]] += chance
                found.append(finish)
            self._finishes[seat] = found
        return self._finishes[seat]

    def field(self, ranges: Mapping[int, Range], hole: Card | None = None) -> list[float]:
        """For each grade, the chance that it beats all these seats. None of them has ``hole``."""
        live = list(self.live)
        if hole is not None:
            live[rank_of(hole)] -= 1
        field = [1.0] * len(self._scale)
        for seat, fits in ranges.items():
            if seat not in self._columns:
                self._columns[seat] = list(zip(*self.finishes(seat), strict=True))
            weights = normalised(list(map(mul, fits, live)))
            finish = [sum(map(mul, weights, column)) for column in self._columns[seat]]
            suited = [rank_of(card) for card in self._suited(seat) if card != hole]
            share = sum([weights[rank] / live[rank] for rank in suited])
            field = list(map(mul, field, beats(self._with_flush(finish, share, len(suited) - 1))))
        return field

    def equity(self, seat: int, hole: Card, ranges: Mapping[int, Range]) -> float:
        """The chance that the seat, holding this card, beats all those ranges."""
        suited = self._suited(seat)
        finish = self.finishes(seat)[rank_of(hole)]
        finish = self._with_flush(finish, hole in suited, len(suited) - 1)
        return dot(finish, self.field(ranges, hole))

    def _suited(self, seat: int) -> list[Card]:
        """The hole cards with which the seat can still make a flush."""
        suits = set(map(suit_of, self.boards[seat]))
        return [card for card in PACK[min(suits) :: 4] if card in self.unseen] * (len(suits) == 1)

    def _with_flush(self, finish: Finish, suited: float, cards_left: int) -> Finish:
        if not suited:
            return finish
        chance = suited * comb(cards_left, self.to_come) / comb(len(self.unseen) - 1, self.to_come)
        finish = [part * (1 - chance) for part in finish]
        finish[self._scale.index(_FLUSH)] += chance
        return finish

    def _draws_beside(self, hole_rank: int) -> list[tuple[int, float]]:
        """The key and the chance of each set of ranks that may still come."""
        if not self.live[hole_rank]:
            return []
        live = [count - (rank == hole_rank) for rank, count in enumerate(self.live)]
        ways = [way for count in live for way in _WAYS[count]]
        each = 1 / comb(sum(live), self.to_come)
        return [
            (key, count * each)
            for key, a, b, c in _rank_sets(self.to_come)
            if (count := ways[a] * ways[b] * ways[c])
        ]


outlook = lru_cache(maxsize=16)(Outlook)


def dot(these: Iterable[float], those: Iterable[float]) -> float:
    total: float = sum(map(mul, these, those))
    return total


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def beats(finish: Finish) -> list[float]:
    """For each grade, the chance that it beats this finish. The same grade counts as half."""
    return [upto - chance / 2 for upto, chance in zip(accumulate(finish), finish, strict=True)]


def key_of(ranks: Iterable[int]) -> int:
    """Ranks counted in base 5, so that keys add up as cards do."""
    return sum([5**rank for rank in ranks])


@cache
def strengths() -> dict[int, Strength]:
    """The strength of any five ranks of mixed suits, by key."""
    return {
        key_of(ranks): strength([4 * rank + at % 4 for at, rank in enumerate(ranks)])
        for ranks in combinations_with_replacement(RANKS, 5)
        if ranks[0] != ranks[4]
    }


@cache
def grades() -> tuple[list[Strength], dict[int, int]]:
    """Grades tell apart two ranks of a high-card hand, one up to trips and none above."""
    unused_bits = [12, 16, 16, 16, 20, 20, 20, 20, 20]
    return _graded(
        {
            key: hand >> (bits := unused_bits[category_of(hand)]) << bits
            for key, hand in strengths().items()
        }
    )


def _graded(hands: dict[int, Strength]) -> tuple[list[Strength], dict[int, int]]:
    scale = sorted({_FLUSH, *hands.values()})
    places = {hand: grade for grade, hand in enumerate(scale)}
    return scale, {key: places[hand] for key, hand in hands.items()}


_WAYS = [[comb(live, drawn) for drawn in range(4)] for live in range(5)]


@cache
def _rank_sets(size: int) -> list[tuple[int, ...]]:
    """Each set's key, then three places of ``4 * rank + how many of it``, padded with 0."""
    return [
        (key_of(ranks), *[4 * rank + n for rank, n in Counter(ranks).items()], 0, 0, 0)[:4]
        for ranks in combinations_with_replacement(RANKS, size)
    ]
