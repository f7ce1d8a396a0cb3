"""Matches at a full table. Each pack is dealt once for each seat, with the player in that seat.

A result is what the player could expect from all that was played in the open, whatever the hole
cards were. What each street's cards added to that by luck is taken off. Neither changes the mean.
"""

from random import Random

import numpy as np

from benchmarks.players.scoring import Worlds, deal_next
from engine.cards import PACK
from engine.deal import Deal
from engine.players.grades import HAND

WORLDS = 600


def samples(player, field, rules, stack, seats, seed=0):
    """What the player wins with the field in every other seat, pack by pack."""
    rng = Random(f"{seed} {rules}")
    while True:
        cards, luck, won = rng.sample(PACK, HAND * seats), rng.getrandbits(64), 0
        for seat in range(seats):
            players = [player if at == seat else field for at in range(seats)]
            won += _play(Deal(rules, [stack] * seats), players, seat, cards, luck)
        yield float(won / seats / rules.small_bet)


def _play(deal, players, hero, cards, luck):
    rng, game = np.random.default_rng(luck), deal.rules.game
    dice = [Random(luck + seat) for seat in range(len(players))]
    weights, lucky = np.ones((len(players), len(PACK))), 0

    deal_next(deal, cards)
    while hero in deal.unfolded and len(deal.unfolded) > 1:
        if (seat := deal.to_act) is not None:
            strategy = players[seat](deal.view())
            mix = strategy.mix(game.holes(deal.players[seat].cards))
            [action] = dice[seat].choices(list(mix), list(mix.values()))
            weights[seat] *= strategy.chances[strategy.actions.index(action), strategy.kind_of]
            deal.act(action)
        elif deal.result or deal.running_out:
            return _expected(deal, hero, weights, rng) - lucky
        else:
            lucky -= _expected(deal, hero, weights, rng)
            deal_next(deal, cards)
            if not game.is_up(deal.round):
                weights = weights.repeat(len(PACK), axis=1)
            lucky += _expected(deal, hero, weights, rng)
    paid = [player.paid for player in deal.players]
    return sum(paid) * (hero in deal.unfolded) - paid[hero] - lucky


def _expected(deal, hero, weights, rng):
    """What the hero wins if nobody bets again, with hole cards drawn as the betting suggests."""
    holes = []
    for player, fits in zip(deal.players, weights, strict=True):
        real = deal.rules.game.holes(player.cards)
        fits = fits.reshape(len(PACK) ** len(real), -1).sum(1).cumsum()
        drawn = fits.searchsorted(fits[-1] * rng.random(WORLDS), side="right")
        drawn = np.transpose(np.unravel_index(drawn, [len(PACK)] * len(real)))
        holes.append(np.vstack([real, drawn]))  # as likely as any other, and sure not to clash
    view = deal.view()
    return Worlds(view, holes, rng).showdown(view, hero)
