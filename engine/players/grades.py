"""The engine's rankings as tables, to grade thousands of five-card hands in one step.

A grade is a hand's place among all the strengths of its ranking, from 0 for the worst.
"""

# mypy: no-warn-return-any
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.cards import PACK, rank_of, suit_of
from engine.games import Game
from engine.rankings import Ranking

Array = NDArray[Any]

HAND = 5
_RANK_KEYS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415])
"""Any five ranks have a sum of their own."""
_KEYS = _RANK_KEYS.repeat(4)
_ODD = np.array(
    [[0 if suit_of(card) == suit else 13 + rank_of(card) for card in PACK] for suit in range(4)],
    np.uint8,
)
"""By suit and card. A hand's sum is 0 for a flush, and tells the rank of a single odd card."""
_MIXED = 26
"""The least sum with two odd cards. Suits then count for nothing in any ranking."""


def grade(ranking: Ranking, *parts: Array) -> Array:
    """Grade hands given in parts, which broadcast together. Each part's last axis is its cards."""
    keys: Any = sum(_KEYS[part].sum(-1, dtype=np.int32) for part in parts)
    odd: Any = sum(_ODD.take(part, axis=1).sum(-1, dtype=np.uint8) for part in parts)
    return _table(ranking).take(_rows().take(keys, mode="clip") + np.minimum(odd.min(0), _MIXED))


@cache
def suited_cards(game: Game) -> int:
    """The fewest cards of one suit that count for something. More than a hand if none do."""
    tables = [_table(ranking) for ranking in game.rankings]
    if any((table[:, 1:] != table[:, -1:]).any() for table in tables):
        return HAND - 1
    return HAND if any((table != table[:, -1:]).any() for table in tables) else HAND + 1


@cache
def _rank_sets() -> Array:
    sets = combinations_with_replacement(range(13), HAND)
    return np.array([ranks for ranks in sets if ranks[0] != ranks[-1]])


@cache
def _rows() -> Array:
    """By the sum of rank keys, where its row of a table starts."""
    keys = _RANK_KEYS[_rank_sets()].sum(1)
    rows = np.zeros(keys.max() + 1, np.int32)
    rows[keys] = np.arange(len(keys)) * (_MIXED + 1)
    return rows


@cache
def _table(ranking: Ranking) -> Array:
    """A row for each set of ranks, and a column for each sum of odd cards."""
    mixed = 4 * _rank_sets() + np.arange(HAND) % 4
    table = np.repeat(list(map(ranking.strength, mixed.tolist())), _MIXED + 1)
    clubs, diamonds = PACK[::4], PACK[1::4]
    four_clubs = [(*four, odd) for four in combinations(clubs, 4) for odd in diamonds]
    suited = [*combinations(clubs, HAND), *four_clubs]
    hands = np.array(suited)
    places = _rows()[_KEYS[hands].sum(1)] + _ODD[0, hands].sum(1, dtype=int)
    table[places] = list(map(ranking.strength, suited))
    grades = np.unique(table, return_inverse=True)[1]
    return grades.astype(np.int16).reshape(-1, _MIXED + 1)
