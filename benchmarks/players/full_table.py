"""What a challenger wins at a table of three or more, with one player in every other seat.

Only the up-cards and one line of betting are sampled. Along it the challenger is scored in every
seat at once, with every hole card. A turn counts for what all its actions add to the result of a
check-down, which takes out the luck of the cards. If the challenger plays much as the player does,
it is *paired*: what the player would make in its seat is taken off. That is 0 over all seats, and
shares most of the luck. None of this changes the mean.

A challenger is ``turn -> Strategy``.
"""

from functools import cached_property
from math import perm
from random import Random

import numpy as np

from benchmarks.players.heads_up import by_holding
from benchmarks.players.scoring import Worlds, deal_next
from engine.cards import HIDDEN, PACK
from engine.deal import Deal
from engine.players.grades import HAND
from engine.players.holdings import holdings_of

WORLDS = 600
STILL_TO_DIFFER = 0.2
"""A guess at how often a paired challenger will yet play otherwise than the player."""


class Turn:
    """A point in a deal. ``reach`` is by seat: the chance to get there by holding, first of the
    player and then of each challenger."""

    def __init__(self, player, deal, reach):
        self.player, self.deal, self.reach = player, deal, reach
        self.memo = {}
        """For challengers to keep their work in."""

    @cached_property
    def view(self):
        return self.deal.view()

    def after(self, action, chances=1):
        deal, reach = self.deal.copy(), list(self.reach)
        reach[deal.to_act] = reach[deal.to_act] * chances
        deal.act(action)
        return Turn(self.player, deal, reach)

    def dealt(self, cards):
        deal, reach = self.deal.copy(), list(self.reach)
        deal_next(deal, cards)
        for seat in () if deal.rules.game.is_up(deal.round) else deal.unfolded:
            reach[seat] = reach[seat].repeat(len(PACK), axis=1)
        return Turn(self.player, deal, reach)


def samples(player, challengers, rules, stack, seats, seed=0, paired=False):
    """What each challenger wins, pack by pack."""
    rng = Random(f"{seed} {rules}")
    start = [np.ones((1 + len(challengers), len(PACK)))] * seats
    while True:
        cards = rng.sample(PACK, HAND * seats)
        cards = [card if rules.game.is_up(at % HAND) else HIDDEN for at, card in enumerate(cards)]
        turn = Turn(player, Deal(rules, [stack] * seats), start)
        won = _play(turn, challengers, cards, paired, np.random.default_rng(rng.getrandbits(64)))
        yield (won / seats / rules.small_bet).tolist()


def _play(turn, challengers, cards, paired, rng):
    won, chance = np.zeros(len(challengers)), 1
    while True:
        if turn.deal.cards_due:
            turn = turn.dealt(cards)
        choices = [
            by_holding(turn.player(turn.view)),
            *[by_holding(it(turn)) for it in challengers],
        ]
        never = np.zeros(turn.reach[turn.deal.to_act].shape[1])
        turns = [
            turn.after(action, np.array([it.get(action, never) for it in choices]))
            for action in dict.fromkeys(action for it in choices for action in it)
        ]
        score = _scorer(turn, paired, rng)
        won += (sum(map(score, turns)) - score(turn)) / chance
        odds = np.array([_importance(it, paired) for it in turns])
        if not odds.any():
            return won
        at = rng.choice(len(turns), p=odds / odds.sum())
        turn, chance = turns[at], chance * odds[at] / odds.sum()


def _importance(turn, paired):
    """Roughly, how much may still be won or lost from here."""
    deal = turn.deal
    if deal.result or deal.running_out:
        return 0
    chances, either = [it[0].mean() for it in turn.reach], 0
    for seat in deal.unfolded:
        own, others = turn.reach[seat][0], np.delete(chances, seat).prod()
        so_far = np.abs(turn.reach[seat][1:] - paired * own).mean()
        either += others * (so_far + paired * own.mean() * STILL_TO_DIFFER)
    pot = sum(player.paid for player in deal.players)
    return either * (pot if deal.rules.ranged else pot**0.5)


def _scorer(turn, paired, rng):
    """A function of this turn or the next: by challenger, what it gains in a check-down there."""
    unseen = np.flatnonzero(holdings_of(turn.view).live.reshape(len(PACK), -1).any(1))
    holes, drawn, odds = [], [], 1
    for seat, reach in zip(turn.view.seats, turn.reach, strict=True):
        shape = [len(PACK)] * len(seat.holes)
        live = np.isin(np.indices(shape), unseen).all(0).ravel()
        fits = live * (reach[0] / (reach[0].mean() + 1e-30) + _shares(reach[1:]) + 0.01)
        drawn.append(rng.choice(len(fits), WORLDS, p=fits / fits.sum()))
        holes.append(np.transpose(np.unravel_index(drawn[-1], shape)))
        odds = odds * fits.sum() / fits[drawn[-1]]
    worlds = Worlds(turn.view, holes, rng)
    odds = odds[worlds.kept] / WORLDS / perm(len(unseen), sum(it.shape[1] for it in holes))

    def score(at):
        reach = [it[:, held[worlds.kept]] for it, held in zip(at.reach, drawn, strict=True)]
        own = np.array([it[0] for it in reach])
        return sum(
            (reach[seat][1:] - paired * own[seat])
            @ (odds * np.delete(own, seat, 0).prod(0) * result)
            for seat, result in enumerate(worlds.results(at.deal))
        )

    return score


def _shares(reach):
    return (reach / (reach.mean(1, keepdims=True) + 1e-30)).mean(0)
