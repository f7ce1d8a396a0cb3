"""The three kinds of trial. Each gives a list of rates, from so many packs."""

from itertools import islice

from benchmarks.players import duplicate
from benchmarks.players.best_response import guess, responders
from benchmarks.players.heads_up import playing, samples
from benchmarks.players.held_out import HELD_OUT
from benchmarks.players.opponents import LEVELS, STYLES
from benchmarks.players.scoring import Rate
from engine.players import Level

DEEP, SHORT = 50, 3.5
"""Stacks, in small bets."""
OPPONENTS = LEVELS | STYLES | HELD_OUT


def response(rules, stack, packs, level=Level.HARD):
    """What each way of responding wins from a level."""
    player, chips = LEVELS[level], int(stack * rules.small_bet)
    won = samples(player, responders(player), rules, chips, paths=4, guess=guess)
    return _rates(won, packs)


def heads_up(rules, packs, *names, level=Level.HARD):
    """What a level wins from each of these opponents."""
    challengers = [playing(OPPONENTS[name]) for name in names]
    lost = samples(LEVELS[level], challengers, rules, DEEP * rules.small_bet, 1 + len(names) / 2)
    return [-rate for rate in _rates(lost, packs)]


def six_handed(rules, packs, name):
    """What ``hard`` wins from five of this opponent."""
    won = duplicate.samples(LEVELS[Level.HARD], OPPONENTS[name], rules, DEEP * rules.small_bet, 6)
    return _rates(([it] for it in won), packs)


def _rates(rows, packs):
    return [Rate.of(column) for column in zip(*islice(rows, packs), strict=True)]
