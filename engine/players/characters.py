"""Three players who each overdo one thing. Otherwise they think as ``medium`` does."""

import numpy as np

from engine.players.holdings import holdings_of
from engine.players.mixes import Strategy
from engine.players.odds import rivals_of
from engine.players.simple import (
    bets_this_round,
    equity_to_call,
    equity_to_raise,
    plain_equity,
    plain_strategy,
)
from engine.view import View


def tight(view: View) -> Strategy:
    """Folds unless its hand is better than the average one at the table, and never bluffs."""
    equity, price = plain_equity(view), equity_to_call(view)
    bet = equity >= equity_to_raise(view)
    wanted = max(price, 1.1 / (1 + len(rivals_of(view, view.options[0].seat))))
    return plain_strategy(view, ~bet & (equity < wanted), bet)


def loose(view: View) -> Strategy:
    """Calls with a sixth of the chance that it needs, and bets only a very good hand."""
    equity = plain_equity(view)
    bet = equity >= (1 + equity_to_raise(view)) / 2
    return plain_strategy(view, ~bet & (equity < equity_to_call(view) / 6), bet)


def bluffer(view: View) -> Strategy:
    """Bets its good hands, and most others if its up-cards could be a winner's. Hates to fold."""
    equity, seat = plain_equity(view), view.options[0].seat
    could_win = equity @ holdings_of(view).any_cards[seat] > 0
    bluffs = {0: 0.6, 1: 0.1}.get(bets_this_round(view), 0) * could_win
    bet = np.where(equity >= equity_to_raise(view), 1, bluffs)
    return plain_strategy(view, (1 - bet) * (equity < equity_to_call(view) / 5), bet)
