"""The kinds of trial. Each gives a row of winnings for each of so many packs."""

from itertools import islice

from benchmarks.players import full_table, table_response
from benchmarks.players.best_response import guess, responders
from benchmarks.players.heads_up import playing, samples
from benchmarks.players.held_out import HELD_OUT
from benchmarks.players.opponents import LEVELS, STYLES
from engine.players import Level

DEEP, VERY_DEEP = 50, 200
"""Stacks, in small bets."""
OPPONENTS = LEVELS | STYLES | HELD_OUT
HARD = LEVELS[Level.HARD]


def response(rules, stack, packs):
    """What each way of responding wins from ``hard``, heads-up."""
    won = samples(HARD, responders(HARD), rules, stack * rules.small_bet, paths=4, guess=guess)
    return list(islice(won, packs))


def response_at_table(rules, stack, packs, seats):
    """What each way of responding wins with ``hard`` in every other seat."""
    ways, chips = list(table_response.WAYS.values()), stack * rules.small_bet
    return list(islice(full_table.samples(HARD, ways, rules, chips, seats, paired=True), packs))


def shover(rules, packs, seats):
    """What is won by playing as ``hard``, but betting the most on the best board."""
    won = full_table.samples(HARD, [table_response.shover], rules, DEEP * rules.small_bet, seats)
    return list(islice(won, packs))


def heads_up(rules, packs, *names, level=Level.HARD):
    """What a level wins from each of these opponents."""
    challengers = [playing(OPPONENTS[name]) for name in names]
    lost = samples(LEVELS[level], challengers, rules, DEEP * rules.small_bet, 1 + len(names) / 2)
    return [[-it for it in row] for row in islice(lost, packs)]


def at_table(rules, packs, name, seats):
    """What ``hard`` wins with this opponent in every other seat."""
    hard, chips = [lambda turn: HARD(turn.view)], DEEP * rules.small_bet
    return list(islice(full_table.samples(OPPONENTS[name], hard, rules, chips, seats), packs))
