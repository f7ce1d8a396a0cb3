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
from engine.rankings import Category, Strength, category_of, strength
from engine.rules import ROUNDS

Boards = tuple[tuple[Card, ...], ...]
Finish = list[float]
Range = tuple[float, ...]
Draws = dict[int, float]
"""The chance of each set of ranks that may still come, by key."""

RANKS = range(13)
ANY_CARD: Range = (1.0,) * 13
_UNPAIRED = Category.HIGH_CARD, Category.STRAIGHT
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
        self._unpaired = [hand >> 20 in _UNPAIRED for hand in self._scale]
        draws = [self._draws_beside(rank) for rank in RANKS]
        seats = [seat for seat, board in enumerate(boards) if len(board) + self.to_come == ROUNDS]
        self.flush_holes = {seat: self._flush_holes(seat) for seat in seats}
        self._unsuited = {seat: self._finishes_by_rank(seat, draws) for seat in seats}
        self.finishes = {seat: self._with_flushes(seat) for seat in seats}
        """For each seat that got this round's card, and each rank of hole card."""
        self._by_grade = {seat: list(zip(*self.finishes[seat], strict=True)) for seat in seats}
        self._beats: dict[tuple[int, Range, int | None], list[float]] = {}

    def finish(self, seat: int, hole: Card) -> Finish:
        return self._with_flush(seat, rank_of(hole), hole in self.flush_holes[seat])

    def field(self, ranges: Mapping[int, Range], without: int | None = None) -> list[float]:
        """For each grade, its chance to beat all these seats. One card of a rank may be gone."""
        field = [1.0] * len(self._scale)
        for seat, fits in ranges.items():
            if (key := (seat, fits, without)) not in self._beats:
                live = [count - (rank == without) for rank, count in enumerate(self.live)]
                weights = normalised(list(map(mul, fits, live)))
                self._beats[key] = beats([sum(map(mul, weights, g)) for g in self._by_grade[seat]])
            field = list(map(mul, field, self._beats[key]))
        return field

    def equity(self, seat: int, hole: Card, ranges: Mapping[int, Range]) -> float:
        """The chance that the seat, holding this card, beats all those ranges."""
        return dot(self.finish(seat, hole), self.field(ranges, rank_of(hole)))

    def _finishes_by_rank(self, seat: int, draws_by_rank: list[Draws]) -> list[Finish]:
        board, grade_of, found = key_of(map(rank_of, self.boards[seat])), self._grades, []
        for rank, draws in enumerate(draws_by_rank):
            hand, finish = board + 5**rank, [0.0] * len(self._scale)
            for draw, chance in draws.items():
                finish[grade_of[hand + draw]] += chance
            found.append(finish)
        return found

    def _flush_holes(self, seat: int) -> set[Card]:
        """The hole cards with which the seat can still make a flush."""
        suit, *other_suits = set(map(suit_of, self.boards[seat]))
        return set() if other_suits else self.unseen.intersection(PACK[suit::4])

    def _with_flushes(self, seat: int) -> list[Finish]:
        suited = set(map(rank_of, self.flush_holes[seat]))
        shares = [1 / self.live[rank] if rank in suited else 0 for rank in RANKS]
        return [self._with_flush(seat, rank, share) for rank, share in enumerate(shares)]

    def _with_flush(self, seat: int, rank: int, share_suited: float) -> Finish:
        finish = self._unsuited[seat][rank]
        if share_suited and (ways := comb(len(self.flush_holes[seat]) - 1, self.to_come)):
            chance = share_suited * ways / comb(len(self.unseen) - 1, self.to_come)
            kept = 1 - chance / dot(finish, self._unpaired)  # no flush is paired
            finish = [
                part * kept if unpaired else part
                for part, unpaired in zip(finish, self._unpaired, strict=True)
            ]
            finish[self._scale.index(_FLUSH)] += chance
        return finish

    def _draws_beside(self, hole_rank: int) -> Draws:
        if not self.live[hole_rank]:
            return {}
        live = [count - (rank == hole_rank) for rank, count in enumerate(self.live)]
        ways = [way for count in live for way in _WAYS[count]]
        each = 1 / comb(sum(live), self.to_come)
        return {
            key: count * each
            for key, a, b, c in _rank_sets(self.to_come)
            if (count := ways[a] * ways[b] * ways[c])
        }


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
