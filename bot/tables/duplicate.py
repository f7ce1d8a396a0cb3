"""Duplicate poker: chooses a hand that many will play against ``hard``, and grades their play.

The functions that ask a computer player or the coach belong in the strategy process.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from bot.core.terms import HOME_BUY_IN
from bot.tables import run_of_turns
from bot.tables.live_deal import Pack, shuffled
from engine.chips import Chips
from engine.deal import Deal
from engine.events import Action, Move
from engine.players import Level, decide
from engine.players.review import costs
from engine.rules import HOME
from engine.view import View

SEAT, RIVAL = 0, 1
MIN_TURNS = 3
FOLDED_SHARE = 0.25
"""Of the hands, about so many are ones that ``hard`` gives up, so that calling down does badly.

With many more, folding at once would beat par.
"""
MAX_TRIES = 25

Player = Callable[[View, Random], Action]


class Line(NamedTuple):
    """One way in which a hand was played."""

    actions: list[Action]
    net: Chips
    cost: Chips
    """What the seat's decisions cost on average, by the review."""


class SetHand(NamedTuple):
    pack: Pack
    par: Line
    """With ``hard`` in the seat."""


def choose_hand(rng: Random) -> SetHand:
    """Shuffle until a pack gives ``hard`` several turns in the seat."""
    folds = rng.random() < FOLDED_SHARE
    for __ in range(MAX_TRIES):
        pack = shuffled(rng)
        actions = play_out(pack, lambda view, rng: decide(view, Level.HARD, rng), rng)
        view = replay(pack, actions).view()
        if len(own_moves(view)) >= MIN_TURNS and view.seats[SEAT].folded == folds:
            break
    return SetHand(pack, grade(pack, actions))


def play_out(pack: Pack, player: Player, rng: Random) -> list[Action]:
    """Have a player take the seat, against the replies that anybody would get there."""
    actions: list[Action] = []
    while not (deal := replay(pack, actions)).result:
        if deal.to_act == SEAT:
            actions.append(player(deal.view(SEAT), rng))
        else:
            chance = run_of_turns.chance_for(pack.secret, len(actions))
            actions += run_of_turns.choose(deal, pack.deck, [None, Level.HARD], chance)
    return actions


def grade(pack: Pack, actions: list[Action]) -> Line:
    view = replay(pack, actions).view(SEAT)
    assert view.result
    return Line(actions, view.result.stacks[SEAT] - HOME_BUY_IN, sum(costs(view, SEAT)))


def replay(pack: Pack, actions: Sequence[Action]) -> Deal:
    return Deal.replay(HOME, [HOME_BUY_IN] * 2, pack.deck, actions)


def own_moves(view: View) -> list[Move]:
    return [it for it in view.events if isinstance(it, Move) and it.seat == SEAT]
