"""Linear CFR in vector form: one random board an iteration, all hole ranks at once.

Beside each seat's true reach runs its *range*: what ``hard`` would read from the same betting,
by the average strategy so far. The ranges choose the buckets, here as at the table.
Within a round, index 0 of a pair is the opener; between rounds it is seat 0.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

from engine.players import buckets
from engine.players.buckets import DOUBT, first_bucket, later_buckets
from engine.players.tree import SMALL_ANTE, Stage, Step, stage_of, tree, turns
from engine.rules import HOME, ROUNDS
from training.boards import compiled, random_board

for _function in first_bucket, later_buckets, buckets._spread, buckets._extend:
    register_jitable(fastmath=True, error_model="numpy")(_function)

STAKES = HOME, SMALL_ANTE
SMALL_ANTE_SHARE = 0.15
LOOSE_SHARE = 0.02
"""Of boards with a loose seat, so that the other learns to answer lines that are mistakes."""
STEPS, FOLD, CALL, RAISE = len(Step), int(Step.FOLD), int(Step.CALL), int(Step.RAISE)
ROWS, ENTRIES = 1 << 23, 1 << 24
"""Room for each stage's rows, and for all the turns that are met."""
NOBODY = -1
GO_ON = (0.7, 0.5, 0.3)
"""After each round, how many lines to follow for each one that is played."""


class Game(NamedTuple):
    """The betting trees as arrays."""

    stage: np.ndarray
    """By stakes, round and open pair; so are ``unit`` and ``bets``."""
    unit: np.ndarray
    bets: np.ndarray
    ante: np.ndarray
    size: np.ndarray
    """By stage; so are the rest."""
    turns: np.ndarray
    to_act: np.ndarray
    place: np.ndarray
    child: np.ndarray
    """0 for a step that is not offered."""


class Tables(NamedTuple):
    start: np.ndarray
    """Where the entries of a stage's row start, or 0 before it is met."""
    used: np.ndarray
    entries: np.ndarray
    """For one turn of one row: each step's regret, then each step's sum of strategies."""


def new_game():
    stages, most = list(Stage), max(len(tree(stage)) for stage in Stage)
    shape = len(STAKES), ROUNDS, 2
    game = Game(
        np.zeros(shape, int),
        np.zeros(shape),
        np.zeros((*shape, most, 2)),
        np.array([rules.ante / rules.small_bet for rules in STAKES]),
        np.array([len(tree(stage)) for stage in stages]),
        np.array([turns(stage) for stage in stages]),
        np.zeros((len(stages), most), int),
        np.zeros((len(stages), most), int),
        np.zeros((len(stages), most, STEPS), int),
    )
    for where in np.ndindex(shape):
        rules, number = STAKES[where[0]], where[1] + 1
        sizes = rules.sizes(number, open_pair=bool(where[2]))
        stage = stage_of(rules, number, sizes)
        nodes, at = tree(stage, rules), stages.index(stage)
        game.stage[where], game.unit[where] = at, sizes[0] / rules.small_bet
        for index, (line, node) in enumerate(nodes.items()):
            game.bets[where][index] = np.array(node.bets) / rules.small_bet
            game.to_act[at, index] = NOBODY if node.to_act is None else node.to_act
            game.place[at, index] = node.place
            if line:
                game.child[at, list(nodes).index(line[:-1]), line[-1]] = index
    return game


def new_tables():
    start = np.zeros((len(Stage), ROWS), np.int32)
    return Tables(start, np.ones(1, int), np.zeros((ENTRIES, 2 * STEPS)))


class Sample(NamedTuple):
    """What holds for a whole iteration."""

    stakes: int
    age: float
    """The iteration's number. Later ones count for more."""
    loose: int
    """The seat, if any, that ignores its cards and never folds."""
    wildness: float
    """How often that seat raises."""


@compiled
def train(game, hands, tables, seed, first, last):
    np.random.seed(seed * 1_000_003 + first)
    for age in range(first + 1, last + 1):
        stakes = int(np.random.random() < SMALL_ANTE_SHARE)
        loose = np.random.randint(2) if np.random.random() < LOOSE_SHARE else NOBODY
        sample = Sample(stakes, float(age), loose, np.random.random() ** 6)
        board, even = random_board(hands), np.ones((2, 13))
        _play_round(game, tables, board, sample, 0, game.ante[stakes], even, even, 1.0)


@compiled
def _play_round(game, tables, board, sample, at, paid, seat_reach, seat_ranges, weight):
    """Learn from this round and those after it. Returns each seat's counterfactual values."""
    where, opener = (sample.stakes, at, int(board.open_pair)), board.opener[at]
    stage, bets = game.stage[where], game.bets[where]
    size = game.size[stage]
    rows = _rows(game, tables, board, stage, at, seat_ranges, 2 * paid / game.unit[where])
    reach, ranges = np.empty((size, 2, 13)), np.empty((size, 2, 13))
    values, mixes = np.zeros((size, 2, 13)), np.zeros((size, STEPS, 13))
    for side in range(2):
        reach[0, side], ranges[0, side] = seat_reach[side ^ opener], seat_ranges[side ^ opener]
    _spread_reach(game, tables, sample, stage, opener, rows, reach, ranges, mixes, at < ROUNDS - 1)

    to_act, pairs, edges = game.to_act[stage], board.pairs[at], board.edges[at]
    for node in range(size):
        if to_act[node] != NOBODY:
            continue
        stake, lead = paid + min(bets[node, 0], bets[node, 1]), bets[node, 0] - bets[node, 1]
        for side in range(2):
            if lead:
                _add(values, reach, node, side, pairs, stake * np.sign(lead) * (1 - 2 * side))
            else:
                _add(values, reach, node, side, edges[side ^ opener], stake)
        if lead or at == ROUNDS - 1:
            continue
        # The value of checking down is exact. Only what later betting adds to it is sampled,
        # and on rare lines only now and then.
        mass = max(reach[node, 0].sum(), reach[node, 1].sum()) / 13
        chance = min(1.0, GO_ON[at] * weight * mass)
        if np.random.random() < chance:
            by_seat = _flip(reach[node], opener), _flip(ranges[node], opener)
            later = _play_round(
                game, tables, board, sample, at + 1, stake, by_seat[0], by_seat[1], weight / chance
            )
            for side in range(2):
                seat = side ^ opener
                _add(values, reach, node, side, board.edges[at + 1, seat], -stake / chance)
                for a in range(13):
                    values[node, side, a] += later[seat, a] / chance
    _learn(game, tables, sample, stage, opener, rows, reach, mixes, values, board.live[at], weight)
    return _flip(values[0], opener)


@compiled
def _flip(pair, opener):
    return (pair[::-1] if opener else pair).copy()


@compiled
def _rows(game, tables, board, stage, at, ranges, pot_in_bets):
    """Where each side's entries start, by hole rank."""
    rows, up, live = np.zeros((2, 13), np.int64), board.up[0], board.live[at]
    for side in range(2):
        seat = side ^ board.opener[at]
        if at == 0:
            found = [first_bucket(up[seat], up[1 - seat], hole) for hole in range(13)]
        else:
            wins = board.wins[at, seat]
            found = later_buckets(wins, ranges[seat], ranges[1 - seat], live, pot_in_bets)
        for hole in range(13):
            row = 2 * found[hole] + side
            if live[hole] and not tables.start[stage, row]:
                tables.start[stage, row] = tables.used[0]
                tables.used[0] += game.turns[stage]
            rows[side, hole] = tables.start[stage, row]
    return rows


@compiled
def _spread_reach(game, tables, sample, stage, opener, rows, reach, ranges, mixes, reading):
    entries, child = tables.entries, game.child[stage]
    for node in range(game.size[stage]):
        side = game.to_act[stage, node]
        if side == NOBODY:
            continue
        for a in range(13):
            entry = rows[side, a] + game.place[stage, node]
            regrets = sums = 0.0
            for step in range(STEPS):
                if child[node, step]:
                    regrets += max(entries[entry, step], 1e-20)
                    sums += entries[entry, STEPS + step] + 1e-20
            for step in range(STEPS):
                to = child[node, step]
                if to:
                    mix = max(entries[entry, step], 1e-20) / regrets
                    if side ^ opener == sample.loose:
                        raises = sample.wildness if child[node, RAISE] else 0.0
                        mix = raises if step == RAISE else 1 - raises if step == CALL else 0.0
                    mixes[node, step, a] = mix
                    reach[to, side, a] = reach[node, side, a] * mix
                    reach[to, 1 - side, a] = reach[node, 1 - side, a]
                    if reading:
                        usual = (entries[entry, STEPS + step] + 1e-20) / sums
                        ranges[to, side, a] = ranges[node, side, a] * (usual + DOUBT)
                        ranges[to, 1 - side, a] = ranges[node, 1 - side, a]


@njit(inline="always")
def _add(values, reach, node, side, payoffs, stake):
    for b in range(13):
        theirs = reach[node, 1 - side, b] * stake
        for a in range(13):
            values[node, side, a] += theirs * payoffs[b, a]


@compiled
def _learn(game, tables, sample, stage, opener, rows, reach, mixes, values, live, weight):
    entries, child = tables.entries, game.child[stage]
    for node in range(game.size[stage] - 1, -1, -1):
        side = game.to_act[stage, node]
        if side == NOBODY:
            continue
        for step in range(STEPS):
            to = child[node, step]
            if to:
                for a in range(13):
                    values[node, side, a] += mixes[node, step, a] * values[to, side, a]
                    values[node, 1 - side, a] += values[to, 1 - side, a]
        if side ^ opener == sample.loose:
            continue
        met = reach[node, 1 - side].sum() / 13
        for a in range(13):
            entry, share = rows[side, a] + game.place[stage, node], weight * sample.age
            # A trace of weight keeps an answer for lines that the seat itself has given up.
            played = share * live[a] * sample.age * (reach[node, side, a] + 1e-3) * met
            for step in range(STEPS):
                to = child[node, step]
                if to:
                    entries[entry, step] += share * (values[to, side, a] - values[node, side, a])
                    entries[entry, STEPS + step] += played * mixes[node, step, a]
