"""Styles that ``hard`` was never trained or tuned against. Keep it so: only measure with them."""

from benchmarks.players.opponents import sized, standing
from engine.players.mixes import Strategy
from engine.players.odds import pot_odds
from engine.players.simple import plain_equity, plain_strategy


def rock(view):
    """Puts in no chip without a good hand that beats every board, and then bets the pot."""
    it = standing(view)
    plays = it.good & it.beats_boards
    return plain_strategy(view, ~plays, plays & (not it.has_bet), sized(view, 1))


def shover(view):
    """Bets the most that it may when well ahead of random cards, and else calls only cheaply."""
    equity = plain_equity(view)
    bets = equity > (0.62 if view.round == 1 else 0.8)
    calls = equity > 1.6 * (pot_odds(view, view.to_act) or 0)
    return plain_strategy(view, ~bets & ~calls, bets, sized(view, 1000))


def sizer(view):
    """Bets big with a good hand or to steal the antes, and the least as a bluff."""
    it = standing(view)
    steals = view.round == 1 and it.shows_best and not it.facing_bet
    big = (it.good & it.beats_boards & (not it.has_bet)) | steals
    if it.facing_bet:
        return plain_strategy(view, ~big & ~it.beats_boards, big, sized(view, 1.5))
    large = plain_strategy(view, it.nothing, big, sized(view, 1.5))
    small = plain_strategy(view, it.nothing, ~it.nothing, sized(view, 0))
    bluffs = ~big & ~it.beats_boards
    choices = [
        *zip(large.actions, large.chances * ~bluffs, strict=True),
        *zip(small.actions, small.chances * bluffs, strict=True),
    ]
    return Strategy.of(choices, large.kind_of)


def stabber(view):
    """Bets a third of the pot whenever nobody else has, and goes on only if it beats the boards."""
    it = standing(view)
    if not it.facing_bet:
        return plain_strategy(view, it.nothing, ~it.nothing, sized(view, 1 / 3))
    return plain_strategy(view, ~it.beats_boards, it.nothing)


def check_raiser(view):
    """Never bets first before the last round. Raises its best hands, and a few of its worst."""
    it, equity = standing(view), plain_equity(view)
    may = (it.facing_bet or view.round == 4) and not it.has_bet
    bets = may * ((equity > 0.7) + 0.15 * (equity < 0.2))
    folds = (1 - bets) * (equity < 1.2 * (pot_odds(view, view.to_act) or 0))
    return plain_strategy(view, folds, bets, sized(view, 0.8))


HELD_OUT = {
    "rock": rock,
    "shover": shover,
    "sizer": sizer,
    "stabber": stabber,
    "check-raiser": check_raiser,
}
