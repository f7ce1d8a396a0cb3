"""How hands and boards compare.

A strength is one number, higher for better: the category, then the ranks that break ties,
four bits each. Fewer than five cards make no straight or flush, which is how boards are ranked.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations_with_replacement

from engine.cards import PACK, Card, rank_of, suit_of

Strength = int


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIRS = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


_CATEGORIES = tuple(Category)
_BY_GROUPS = {
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIRS,
    (3,): Category.TRIPS,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.QUADS,
}
_WHEEL = [12, 3, 2, 1, 0]


def strength(cards: Sequence[Card]) -> Strength:
    """The strength of one to five cards."""
    key = 0
    for card in cards:
        key += _KEYS[card]
    return (_SUITED if key >> 32 in _FLUSHES else _PLAIN)[key & 0xFFFFFFFF]


def category_of(hand: Strength) -> Category:
    return _CATEGORIES[hand >> 20]


def ranks_of(hand: Strength) -> tuple[int, ...]:
    """The ranks that break ties, the weightiest first. A straight has only its top rank."""
    return tuple(digit - 1 for shift in (16, 12, 8, 4, 0) if (digit := hand >> shift & 15))


def _weigh(ranks: tuple[int, ...], *, suited: bool) -> Strength:
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    order = [rank for _, rank in groups]
    if len(order) == 5 and (order[0] - order[4] == 4 or order == _WHEEL):
        category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
        order = [order[1] if order == _WHEEL else order[0]]
    elif suited:
        category = Category.FLUSH
    else:
        category = _BY_GROUPS.get(tuple(n for n, _ in groups if n > 1), Category.HIGH_CARD)
    return category << 20 | sum((rank + 1) << (16 - 4 * at) for at, rank in enumerate(order))


# Summing keys counts each rank in base 5 (the low 32 bits) and each suit in base 8 (above them).
_KEYS = [5 ** rank_of(card) + (8 ** suit_of(card) << 32) for card in PACK]
_FLUSHES = {5 * 8**suit for suit in range(4)}
_HANDS = {
    sum(5**rank for rank in ranks): ranks
    for size in range(1, 6)
    for ranks in combinations_with_replacement(range(13), size)
    if size < 5 or ranks[0] != ranks[4]
}
_PLAIN = {key: _weigh(ranks, suited=False) for key, ranks in _HANDS.items()}
_SUITED = {key: _weigh(ranks, suited=True) for key, ranks in _HANDS.items() if len(set(ranks)) == 5}
