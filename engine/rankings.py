"""The three ways to rank hands and boards: high, ace-to-five low and Sökö.

A strength is one number, higher for better within its ranking. From the top bits down it holds the
ranking, the category's place in it, and the ranks that break ties, four bits each. So a stored
strength can be named without its cards. Histories store them: never change the numbers.

Fewer than five cards make no straight or flush, which is how boards are ranked.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

from engine.cards import PACK, Card, parse_cards, rank_of, suit_of

Strength = int


class Category(IntEnum):
    """Numbered in the order of high hands. Each ranking has its own order."""

    HIGH_CARD = 0
    """In a low, no pair."""
    PAIR = 1
    TWO_PAIRS = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    FOUR_STRAIGHT = 9
    FOUR_FLUSH = 10


@dataclass(frozen=True, slots=True)
class Ranking:
    key: str
    strength: Callable[[Sequence[Card]], Strength] = field(repr=False)
    """Of one to five cards."""
    categories: Mapping[Category, tuple[Card, ...]] = field(repr=False, compare=False)
    """From the best, each with an example hand."""
    low: bool = False
    """Lower cards are better, and aces are the lowest."""
    heights: tuple[int, ...] = field(default=PACK, repr=False, compare=False)
    """For each card, its place from the lowest to the highest: by rank and then by suit."""


def ranking_of(hand: Strength) -> Ranking:
    return RANKINGS[hand >> 24]


def category_of(hand: Strength) -> Category:
    return _CATEGORIES[hand >> 20]


def ranks_of(hand: Strength) -> tuple[int, ...]:
    """The ranks that break ties, the weightiest first, with 12 for an ace even in a low.

    A straight has only its top rank, and a four-straight its top rank and then the fifth card's.
    """
    ranks = _LOW_RANKS if ranking_of(hand).low else _HIGH_RANKS
    return tuple(ranks[digit - 1] for shift in (16, 12, 8, 4, 0) if (digit := hand >> shift & 15))


def strength(cards: Sequence[Card]) -> Strength:
    """The strength of one to five cards as a high hand."""
    key = 0
    for card in cards:
        key += _KEYS[card]
    return (_suited if key >> 32 in _FLUSHES else _plain)(key & _RANK_BITS)


def _low_strength(cards: Sequence[Card]) -> Strength:
    key = 0
    for card in cards:
        key += _KEYS[card]
    return _low(key & _RANK_BITS)


def _soko_strength(cards: Sequence[Card]) -> Strength:
    key = 0
    for card in cards:
        key += _KEYS[card]
    hand = _plain_soko(key & _RANK_BITS)
    if not key >> 32 & _FOUR_OF_A_SUIT:
        return hand
    if key >> 32 in _FLUSHES:
        return _as_soko(_suited(key & _RANK_BITS))
    suit = sorted(map(suit_of, cards))[2]
    suited_first = sorted(cards, key=lambda card: (suit_of(card) == suit, card), reverse=True)
    return max(hand, _encode(SOKO, Category.FOUR_FLUSH, map(rank_of, suited_first)))


# Summing keys counts each rank in base 5 (the low 32 bits) and each suit in base 8 (above them).
# The functions below take the count of ranks, of which there are only some 8,500.
_KEYS = [5 ** rank_of(card) + (8 ** suit_of(card) << 32) for card in PACK]
_RANK_BITS = 0xFFFFFFFF
_FLUSHES = {5 * 8**suit for suit in range(4)}
_FOUR_OF_A_SUIT = 0o4444

_ACE = 12
_HIGH_RANKS = tuple(range(13))
_LOW_RANKS = (*range(11, -1, -1), _ACE)
"""Each from the worst rank to the best."""
_BY_GROUPS = {
    (): Category.HIGH_CARD,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIRS,
    (3,): Category.TRIPS,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.QUADS,
}


@cache
def _plain(key: int) -> Strength:
    ranks = _counts(key)
    if run := _run(ranks, 5):
        return _encode(HIGH, Category.STRAIGHT, run[:1])
    return _encode(HIGH, *_groups(ranks, reversed(_HIGH_RANKS)))


@cache
def _suited(key: int) -> Strength:
    hand = _plain(key)
    straight = category_of(hand) is Category.STRAIGHT
    return _encode(HIGH, Category.STRAIGHT_FLUSH if straight else Category.FLUSH, ranks_of(hand))


@cache
def _low(key: int) -> Strength:
    return _encode(LOW, *_groups(_counts(key), _LOW_RANKS))


@cache
def _plain_soko(key: int) -> Strength:
    hand, ranks = _as_soko(_plain(key)), _counts(key)
    if run := _run(ranks, 4):
        fifth = ranks - Counter(run)
        return max(hand, _encode(SOKO, Category.FOUR_STRAIGHT, [run[0], *fifth]))
    return hand


def _as_soko(high: Strength) -> Strength:
    return _encode(SOKO, category_of(high), ranks_of(high))


def _counts(key: int) -> Counter[int]:
    return Counter({rank: count for rank in range(13) if (count := key // 5**rank % 5)})


def _groups(ranks: Counter[int], from_the_top: Iterable[int]) -> tuple[Category, list[int]]:
    """What the equal ranks make, and the ranks with the larger groups first."""
    order = sorted([rank for rank in from_the_top if rank in ranks], key=lambda it: -ranks[it])
    return _BY_GROUPS[tuple(ranks[rank] for rank in order if ranks[rank] > 1)], order


def _run(ranks: Counter[int], length: int) -> tuple[int, ...]:
    """The highest ranks in a row, from the top. An ace plays at either end."""
    row = (_ACE, *_LOW_RANKS)
    runs = (row[at : at + length] for at in range(len(row) - length + 1))
    return next((run for run in runs if ranks.keys() >= set(run)), ())


def _encode(ranking: Ranking, category: Category, ranks: Iterable[int]) -> Strength:
    digits = _LOW_RANKS if ranking.low else _HIGH_RANKS
    ties = sum((digits.index(rank) + 1) << (16 - 4 * at) for at, rank in enumerate(ranks))
    return _PREFIXES[ranking.key, category] << 20 | ties


def _examples(**hands: str) -> dict[Category, tuple[Card, ...]]:
    return {Category[name]: parse_cards(cards) for name, cards in hands.items()}


_ABOVE_A_PAIR = _examples(
    STRAIGHT_FLUSH="9h8h7h6h5h",
    QUADS="QsQhQdQc4d",
    FULL_HOUSE="TsThTd6c6h",
    FLUSH="KdJd8d5d2d",
    STRAIGHT="8c7d6s5h4c",
    TRIPS="7s7h7cKd2s",
    TWO_PAIRS="JsJd4h4cAs",
)
_UP_TO_A_PAIR = _examples(PAIR="KsKh9d5c3h", HIGH_CARD="AhJc8s6d2c")
_FOUR_CARD_HANDS = _examples(FOUR_FLUSH="AsTs7s3sQh", FOUR_STRAIGHT="Td9c8h7s2d")
_LOWS = _examples(
    HIGH_CARD="5h4c3d2sAh",
    PAIR="AsAd7c4h2c",
    TWO_PAIRS="6s6h3d3c9h",
    TRIPS="4s4h4cTd2s",
    FULL_HOUSE="8s8h8d5c5h",
    QUADS="QsQhQdQc4d",
)

HIGH = Ranking("high", strength, _ABOVE_A_PAIR | _UP_TO_A_PAIR)
LOW = Ranking("low", _low_strength, _LOWS, low=True, heights=(*PACK[4:], *PACK[:4]))
SOKO = Ranking("soko", _soko_strength, _ABOVE_A_PAIR | _FOUR_CARD_HANDS | _UP_TO_A_PAIR)
RANKINGS = (HIGH, LOW, SOKO)

_PREFIXES = {
    (ranking.key, category): number << 4 | place
    for number, ranking in enumerate(RANKINGS)
    for place, category in enumerate(reversed(list(ranking.categories)))
}
_CATEGORIES = {prefix: category for (_, category), prefix in _PREFIXES.items()}
