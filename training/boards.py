"""Random heads-up boards, and each pair of hole ranks' equity on them. Flushes are left out."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numba import njit

from engine.cards import rank_of
from engine.players.outlook import RANKS, grades, key_of, strengths
from engine.rankings import Category, category_of, strength
from engine.rules import ROUNDS

compiled = njit(fastmath=True, error_model="numpy")


class Hands(NamedTuple):
    """Every set of up to five ranks, numbered from the empty one."""

    plus: np.ndarray
    """The set with one more rank."""
    strength: np.ndarray
    grade: np.ndarray
    grades: int
    paired: np.ndarray
    edge: np.ndarray
    """For two sets of equal size, the first one's exact chance to win less its chance to lose."""


class Board(NamedTuple):
    """The first index is the round, from 0."""

    up: np.ndarray
    live: np.ndarray
    wins: np.ndarray
    """By seat, its hole rank and the other's; as ``engine.players.outlook`` estimates it."""
    pairs: np.ndarray
    """The chance of each two hole ranks."""
    edges: np.ndarray
    """By the other seat's hole rank and then its own, a seat's exact edge times ``pairs``."""
    opener: np.ndarray
    open_pair: bool


def all_hands():
    sets = [ranks for size in range(6) for ranks in combinations_with_replacement(RANKS, size)]
    keys = [key_of(ranks) if max(map(ranks.count, RANKS)) < 5 else -1 for ranks in sets]
    number = {key: at for at, key in enumerate(keys)}
    scale, grade_of = grades()
    ranked = [
        strengths().get(key, 0) if len(ranks) in (0, 5) else strength([4 * r for r in ranks])
        for key, ranks in zip(keys, sets, strict=True)
    ]
    plus = np.array([[number.get(key + 5**rank, 0) for rank in RANKS] for key in keys])
    counts = np.array([[ranks.count(rank) for rank in RANKS] for ranks in sets])
    return Hands(
        plus,
        np.array(ranked),
        np.array([grade_of.get(key, 0) for key in keys]),
        len(scale),
        np.array([category_of(hand) is Category.PAIR for hand in ranked]),
        _edges(plus, np.array(ranked), counts),
    )


@compiled
def _edges(plus, ranked, counts):
    sizes = counts.sum(axis=1)
    unfinished = (sizes < 5).sum()
    edge = np.zeros((unfinished, unfinished), np.float32)
    for mine in range(unfinished - 1, 0, -1):
        for theirs in np.flatnonzero(sizes == sizes[mine]):
            live, total = 4 - counts[mine] - counts[theirs], 0.0
            if live.min() < 0:
                continue
            for a in range(13):
                for b in range(13):
                    x, y = plus[mine, a], plus[theirs, b]
                    then = np.sign(ranked[x] - ranked[y]) if sizes[mine] == 4 else edge[x, y]
                    total += live[a] * (live[b] - (a == b)) * then
            edge[mine, theirs] = total / (live.sum() * (live.sum() - 1))
    return edge


_rank_of = njit(rank_of)


@compiled
def random_board(hands):
    cards = np.random.permutation(52)[: 2 * ROUNDS].copy().reshape(ROUNDS, 2)
    up, live = np.zeros((ROUNDS, 2), np.int64), np.full((ROUNDS, 13), 4)
    wins, opener = np.zeros((ROUNDS, 2, 13, 13)), np.zeros(ROUNDS, np.int64)
    pairs, edges = np.zeros((ROUNDS, 13, 13)), np.zeros((ROUNDS, 2, 13, 13))
    shown, open_pair = np.zeros(2, np.int64), False
    for at in range(ROUNDS):
        for seat in range(2):
            up[at, seat] = _rank_of(cards[at, seat])
            live[at:, up[at, seat]] -= 1
            shown[seat] = hands.plus[shown[seat], up[at, seat]]
        _weigh_holes(hands, shown, live[at], at == ROUNDS - 1, pairs[at], edges[at])
        if at == 0:
            opener[at] = cards[0, 1] < cards[0, 0]
            continue
        opener[at] = hands.strength[shown[1]] > hands.strength[shown[0]]  # seat 0 on a tie
        open_pair |= at == 1 and hands.paired[shown[opener[at]]]
        if at == ROUNDS - 1:
            wins[at, 0] = (1 + np.sign(edges[at, 0].T)) / 2
        else:
            wins[at, 0] = _wins(hands, shown, live[at], ROUNDS - 1 - at)
        wins[at, 1] = 1 - wins[at, 0].T
    return Board(up, live, wins, pairs, edges, opener, open_pair)


@compiled
def _weigh_holes(hands, shown, live, finished, pairs, edges):
    ways = live.sum() * (live.sum() - 1)
    for a in range(13):
        for b in range(13):
            x, y = hands.plus[shown[0], a], hands.plus[shown[1], b]
            edge = np.sign(hands.strength[x] - hands.strength[y]) if finished else hands.edge[x, y]
            pairs[a, b] = live[a] * (live[b] - (a == b)) / ways
            edges[0, b, a], edges[1, a, b] = edge * pairs[a, b], -edge * pairs[a, b]


@compiled
def _wins(hands, shown, live, to_come):
    wins = np.zeros((13, 13))
    mine, theirs = (
        _finishes(hands, shown[0], live, to_come),
        _finishes(hands, shown[1], live, to_come),
    )
    for b in range(13):
        beaten = np.cumsum(theirs[b]) - theirs[b] / 2
        for a in range(13):
            total = 0.0
            for grade in range(hands.grades):
                total += mine[a, grade] * beaten[grade]
            wins[a, b] = total
    return wins


@compiled
def _finishes(hands, shown, live, to_come):
    finishes, cards = np.zeros((13, hands.grades)), live.sum() - 1
    for hole in range(13):
        for first in range(13):
            chance = (live[first] - (first == hole)) / cards
            if not live[hole] or chance <= 0:
                continue
            hand = hands.plus[hands.plus[shown, hole], first]
            if to_come == 1:
                finishes[hole, hands.grade[hand]] += chance
                continue
            for second in range(13):
                ways = live[second] - (second == hole) - (second == first)
                finishes[hole, hands.grade[hands.plus[hand, second]]] += chance * ways / (cards - 1)
    return finishes
