"""How ``hard`` plays where it has no trained strategy: by its equity against the ranges it reads.

It bets the top of its range for value and adds bluffs in proportion to the price that a caller
gets, fewer with each further rival. The thresholds are soft, so that near-equal hands mix.
"""

from collections.abc import Callable, Sequence
from math import tanh

from engine.players.outlook import Range, dot, normalised, outlook
from engine.players.spot import Spot
from engine.players.tree import Mix
from engine.rules import ROUNDS

VALUE = (0.05, 0.0, 0.12, 0.4)
"""By round: how far from a fair share toward certainty a hand must be to bet for value."""
RAISED = 0.8
"""Each bet already made shrinks the distance to certainty by this factor."""
LATER_COST = (0.1, 0.35, 0.2, 0.0)
"""By round: the part of the later rounds' bets that a call should expect to pay."""
CALLERS = 0.7
"""The part of what others still owe that a call should expect to win."""
BLUFFS = (1.5, 1.5, 1.5, 1.0)
"""By round: 1 leaves a caller indifferent. With cards to come, a bluff may yet win."""
CROWD = 0.4
"""Bluffs fall by this factor with each further rival."""
SLOW_PLAY = 0.15
"""How often a good hand passes up the first bet, so that a check is not always weak."""
SOFTNESS = 0.03


def policy(spot: Spot, ranges: Sequence[Range]) -> tuple[Callable[[float], Mix], list[float]]:
    """The chance of each step at any equity, and the equity of each hole rank."""
    table, rivals = outlook(spot.boards), len(spot.rivals)
    field = table.field({at: ranges[at] for at in spot.rivals})
    equities = [dot(finish, field) for finish in table.finishes[spot.seat]]
    weights = normalised([fit * n for fit, n in zip(ranges[spot.seat], table.live, strict=True)])

    fair, more = 1 / (rivals + 1), LATER_COST[spot.round - 1] * spot.later
    to_bet = 1 - (1 - fair) * (1 - VALUE[spot.round - 1]) * RAISED**spot.bets
    to_bluff = 0.7 * fair
    if spot.round == ROUNDS:  # hands that lose to the board will not call, so do not count them
        board = min(equity for equity, live in zip(equities, table.live, strict=True) if live)
        to_bet, to_bluff = (board + (1 - board) * least for least in (to_bet, to_bluff))
    slow_play = SLOW_PLAY if spot.round < ROUNDS and not spot.bets else 0.0
    pot = spot.pot + CALLERS * spot.owed
    to_call = max(spot.price / pot, (spot.price + more) / (pot + more / fair)) if spot.price else 0

    def value(equity: float) -> float:
        return _above(equity, to_bet) * (1 - slow_play) if spot.size else 0.0

    def weak(equity: float) -> float:
        """How well a hand suits a bluff: at the end the worst, before it those with most hope."""
        hope = 1.0 if spot.round == ROUNDS else equity / fair
        return (1 - _above(equity, to_call or to_bluff)) * hope

    bluffs = 0.0
    if spot.can_fold == rivals:
        ratio = BLUFFS[spot.round - 1] * spot.size / (spot.pot + spot.size)
        ratio *= CROWD ** (rivals - 1 + spot.bets)
        wanted = ratio * dot(weights, map(value, equities))
        bluffs = wanted / (dot(weights, map(weak, equities)) + 1e-9)

    def mix(equity: float) -> Mix:
        bet = min(1.0, value(equity) + bluffs * weak(equity))
        stay = _above(equity, to_call) if spot.price else 1.0
        return Mix((1 - bet) * (1 - stay), (1 - bet) * stay, bet)

    return mix, equities


def _above(equity: float, threshold: float) -> float:
    """A step from 0 to 1, which sharpens where the threshold nears either end."""
    width = SOFTNESS * 4 * threshold * (1 - threshold) + 1e-6
    return round((1 + tanh((equity - threshold) / width)) / 2, 2)
