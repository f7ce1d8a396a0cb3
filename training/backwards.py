"""Trains the network for the later rounds of a heads-up deal, from the last round backwards.

Each solved round tells what the betting from there on was worth at the end of the round before.
The last round's solutions rest on no estimate. Earlier ones rest on the network, and improve
with it; those from the start of training are forgotten by the end.
"""

from random import Random

import numpy as np

from engine.cards import PACK
from engine.players import multiway
from engine.players.later_rounds import LaterRounds, Match
from engine.players.solution import Solution
from engine.players.spot import Spot
from engine.rules import ROUNDS
from training import self_play
from training.learner import Learner
from training.tables import random_game, random_rules, random_stacks, street

WIDTHS = 64, 64, 48, 1
BRANCHES = {1: 2, 2: 2, 3: 5}
"""By round: the ends of it that are played on. The last round is cheap, and hardest to value."""
EFFORT = 0.35
"""Values settle sooner than a strategy does."""
KINDS_A_SIDE = 6
STEPS_A_START = 8
SELF_PLAY_DEALS = 10_000
"""Enough to bring believable ranges to the heads-up rounds of a larger table."""


def train(starts, seed):
    """Yields the learner after each start, from which some 25 rounds are solved."""
    rng = Random(seed)
    *_, several = self_play.train(min(starts, SELF_PLAY_DEALS), seed)
    learner = Learner(WIDTHS, 24 * KINDS_A_SIDE * starts, np.random.default_rng(seed))
    for done in range(starts):
        _play_on(*_start(rng, learner.network, several.network), learner, rng)
        for _ in range(STEPS_A_START * (done > starts // 100)):
            learner.step(0.00003 + 0.002 * (1 - done / starts) ** 2)
        yield learner


def _play_on(spot, solution, learner, rng):
    if solution and not solution.leaves:
        return
    for _ in range(BRANCHES[spot.round]):
        end = _some_end(spot, solution, rng) if solution else spot
        after = _next_street(end, rng)
        solved = Solution(after, learner.network, effort=EFFORT)
        _remember(end, after, solved, learner, rng)
        _play_on(after, solved, learner, rng)


def _start(rng, heads_up, several):
    """A solved first round, or the end of a round that left two of several players."""
    while True:
        rules, seats = random_rules(rng, random_game(rng)), rng.choice([2, 2, 2, 3, 4, 6, 8])
        first = street(rules.game, 1, range(seats), rng.sample(PACK, 32))
        spot = Spot.first(rules, random_stacks(rng, rules, seats), first)
        if seats == 2:
            return spot, Solution(spot, heads_up, effort=2 * EFFORT)
        while spot.round < ROUNDS and sum(spot.players[at].active for at in spot.unfolded) > 1:
            if spot.to_act is not None:
                choice = multiway.choice(spot, several)
                shares = choice.chances(multiway.READ) @ spot.ranges[spot.to_act]
                [action] = rng.choices(choice.actions, shares)
                spot = spot.after(action, choice.likelihood(action))
            elif len(spot.unfolded) == 2:
                return spot, None
            else:
                spot = _next_street(spot, rng)


def _some_end(spot, solution, rng):
    """The solver asks about rare ends too, so they are drawn more often than they happen."""
    chances = []
    for leaf in solution.leaves:
        ranges = spot.ranges[solution.seats]
        for at, action in enumerate(leaf.line):
            side = solution.nodes[leaf.line[:at]].side
            ranges[side] *= solution.likelihood(leaf.line[:at], action) + 0.005
        chances.append(ranges.sum(1).prod() ** 0.6)
    [leaf] = rng.choices(solution.leaves, chances)
    for at, action in enumerate(leaf.line):
        spot = spot.after(action, solution.likelihood(leaf.line[:at], action))
    return spot


def _next_street(spot, rng):
    unseen = sorted(set(PACK).difference(*spot.street.boards))
    cards = np.repeat(rng.sample(unseen, len(spot.players)), 4).tolist()
    return spot.dealt(street(spot.rules.game, spot.round + 1, spot.unfolded, cards))


def _remember(end, spot, solution, learner, rng):
    seats, players = solution.seats, end.players
    sizes = sum(player.paid for player in players), min(players[seat].stack for seat in seats)
    later = LaterRounds(end, seats, Match(end, seats), [sizes])
    inputs = later.inputs(end.ranges[seats, None])
    for side, seat in enumerate(seats):
        gains = self_play.earlier(end, spot, seat, solution.values[side, 0] - spot.showdown(seat))
        live = self_play.earlier(end, spot, seat, np.ones(spot.street.kinds))
        likely = np.cumsum((end.ranges[seat] + end.street.any_cards[seat]) * live)
        spaced = (np.arange(KINDS_A_SIDE) + rng.uniform(0.01, 0.99)) / KINDS_A_SIDE
        kinds = likely.searchsorted(likely[-1] * spaced)
        learner.remember(inputs.of(kinds)[:, side], 0, gains[kinds] / later.scales[0])
