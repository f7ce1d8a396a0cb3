"""The CPU time of ``hard``'s decisions, with so many tables that its caches are of little help."""

from random import Random
from time import thread_time

from benchmarks.players.duplicate import STACK
from engine.cards import PACK
from engine.deal import Deal
from engine.players import Level, decide
from engine.rules import HOME, STAKES

TABLES = 40


def decision_times(seats, decisions):
    """In milliseconds. The tables take turns, at home and cardroom stakes, among mixed levels."""
    rng = Random(0)
    tables = [_table(seats, rng) for _ in range(TABLES)]
    times = []
    while len(times) < decisions:
        times += filter(None, map(next, tables))
    return times


def _table(seats, rng):
    while True:
        rules = rng.choice([HOME, rng.choice(list(STAKES.values())).rules()])
        deal = Deal(rules, [STACK * rules.small_bet // HOME.small_bet] * rng.choice(seats))
        deck = rng.sample(PACK, len(PACK))
        levels = [Level.HARD, *rng.choices(list(Level), k=len(deal.players) - 1)]
        while not deal.result:
            if deal.to_act is None:
                deal.deal_street(deck)
                continue
            view, level, start = deal.view(deal.to_act), levels[deal.to_act], thread_time()
            deal.act(decide(view, level, rng))
            yield 1000 * (thread_time() - start) if level is Level.HARD else None
