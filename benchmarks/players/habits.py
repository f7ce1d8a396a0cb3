"""How lively a table of computer players is to sit at, in the home game."""

from random import Random

from engine.cards import PACK
from engine.deal import Deal
from engine.players import decide
from engine.players.odds import equity
from engine.rules import HOME, ROUNDS

BLUFF = 0.3
"""A bet is one if it would win less often than this against any hole cards."""


def habits(levels, deals):
    """The part of the deals that reach a showdown, and of the last round's bets that are bluffs."""
    rng, showdowns, bluffs = Random(0), 0, []
    for _ in range(deals):
        deal = Deal(HOME, [50 * HOME.small_bet] * len(levels))
        deck, seated = rng.sample(PACK, len(PACK)), rng.sample(levels, len(levels))
        while not deal.result:
            if (seat := deal.to_act) is None:
                deal.deal_street(deck)
                continue
            view = deal.view(seat)
            deal.act(action := decide(view, seated[seat], rng))
            if action.to and view.round == ROUNDS:
                bluffs.append(equity(view, seat, rng) < BLUFF)
        showdowns += bool(deal.result.showdown)
    return showdowns / deals, sum(bluffs) / len(bluffs)
