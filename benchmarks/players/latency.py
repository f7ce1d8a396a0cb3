"""The CPU time of a decision, at many tables that take turns."""

from random import Random
from time import thread_time

from engine.cards import PACK
from engine.deal import Deal
from engine.events import Action, Verb
from engine.games import Game
from engine.players import Level, decide
from engine.players.grades import suited_cards
from training.tables import random_rules, random_stacks

TABLES = 20
ODD_SIZES = 0.15
"""How often another seat bets an amount at random, which costs ``hard`` a fresh solution."""


def decision_times(seats, people, decisions):
    """Those of ``hard`` in milliseconds, in every game and limit, with up to so many people in
    the other seats. It has their actions to read as well."""
    for game in Game:
        suited_cards(game)  # builds the game's tables, once for the life of a process
    rng = Random(0)
    tables = [_table(seats, people, rng) for _ in range(TABLES)]
    times = []
    while len(times) < decisions:
        times += filter(None, map(next, tables))
    return times


def _table(seats, people, rng):
    while True:
        rules = random_rules(rng, rng.choice(list(Game)))
        deal = Deal(rules, random_stacks(rng, rules, rng.choice(seats)))
        deck, count = rng.sample(PACK, len(PACK)), len(deal.players)
        timed = set(rng.sample(range(count), max(1, count - people)))
        while timed.intersection(deal.unfolded) and not deal.result:
            if (seat := deal.to_act) is None:
                deal.deal_street(deck)
            elif seat in timed:
                view, start = deal.view(seat), thread_time()
                deal.act(decide(view, Level.HARD, rng))
                yield 1000 * (thread_time() - start)
            else:
                deal.act(_any_action(deal, rng))
                yield None


def _any_action(deal, rng):
    """Mostly a call. It uses no computer player, which would do some of the timed one's work."""
    amounts = deal.amounts()
    if amounts and rng.random() < ODD_SIZES:
        return Action(Verb.RAISE, amounts.of_pot(1.5 * rng.random()))
    legal = [it for it in deal.legal() if it.verb is not Verb.PROTECT][: 3 if amounts else None]
    return rng.choices(legal, [1 if it.to or it.verb is Verb.FOLD else 3 for it in legal])[0]
