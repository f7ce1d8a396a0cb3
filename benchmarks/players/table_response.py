"""A local best response at a table of three or more. What it wins is a lower bound.

The responder knows the player's real strategy and tracks every range by Bayes' rule. It looks at
the player's own sizes and, until somebody has bet, at one that the player does not use. It values
a bet by how the others really answer it, and what follows as a check-down.
"""

from typing import NamedTuple

import numpy as np

from benchmarks.players.opponents import standing
from engine.events import CALL, FOLD, Action, Verb
from engine.players import hard
from engine.players.holdings import holdings_of
from engine.players.mixes import Strategy
from engine.players.odds import pot_after_call

ODD_BETS = 0, 1.5, 3, 1000, 1000
"""Parts of the pot, brought within the least and the most. The cards pick one for each turn."""
CLEAR = 0.02
"""The part of the pot that it must expect to gain, or it plays as the player does."""


class Worth(NamedTuple):
    """Of a bet, in chips by kind."""

    in_all: np.ndarray
    as_a_bluff: np.ndarray
    """If it always loses when called."""


def greedy(turn):
    """From the third round on, takes the action that is worth most."""
    own = turn.player(turn.view)
    if turn.view.round < 3:
        return own
    values = {it: _staying(turn) * (it != FOLD) for it in own.actions if not it.to}
    values |= {bet: worth.in_all for bet, worth in _bets(turn).items()}
    return _improved(turn, own, values, values)


def bluffer(turn):
    """Bluffs in place of a fold or a check, wherever the folds alone pay for it."""
    own = turn.player(turn.view)
    giving_up = {FOLD: 0} if FOLD in own.actions else {own.actions[0]: _staying(turn)}
    bluffs = {bet: worth.as_a_bluff for bet, worth in _bets(turn).items()}
    return _improved(turn, own, giving_up, bluffs)


def looking_ahead(turn):
    """Takes the action that is worth most by the values that ``hard`` itself works out."""
    own, reading = turn.player(turn.view), hard.read(turn.view)
    options = reading.choices()
    values = dict(zip(options.actions, options.values - options.values[0], strict=True))
    for bet in set(_bets(turn)) - set(values):
        options = reading.choices(bet)
        values[bet] = options.values[options.actions.index(bet)] - options.values[0]
    return _improved(turn, own, values, values)


def shover(turn):
    """Bets the most with any hole card, when nobody has bet and its board is the best."""
    own, it = turn.player(turn.view), standing(turn.view)
    most = turn.view.options[-1].action
    if it.facing_bet or not it.shows_best or not most.to:
        return own
    return Strategy.of([(most, 1.0 - it.nothing)], own.kind_of)


WAYS = {
    "greedy from round 3": greedy,
    "bluffing": bluffer,
    "looking ahead": looking_ahead,
}


def _improved(turn, own, old, new):
    """The player's strategy, with the best new action wherever that clearly beats an old one."""
    if not new:
        return own
    values = np.array(list(new.values()))
    choices, moved = [], 0
    for action, chances in zip(own.actions, own.chances, strict=True):
        worse = values.max(0) > old.get(action, np.inf) + CLEAR * turn.view.pot
        choices.append((action, chances * ~worse))
        moved = moved + chances * worse
    choices += [(action, moved * (values.argmax(0) == at)) for at, action in enumerate(new)]
    return Strategy.of(choices, own.kind_of)


def _bets(turn):
    if "bets" not in turn.memo:
        view = turn.view
        bets = [action for action in turn.player(view).actions if action.to]
        if bets and not standing(view).facing_bet:
            pick = sum(sum(seat.up) for seat in view.seats) + view.to_act
            if view.amounts:
                bets.append(Action(Verb.RAISE, view.amounts.of_pot(ODD_BETS[pick % len(ODD_BETS)])))
            else:
                raises = [move.action for move in view.options if move.action.to]
                bets.append(raises[pick % len(raises)])
        turn.memo["bets"] = {bet: _worth(turn, bet) for bet in dict.fromkeys(bets)}
    return turn.memo["bets"]


def _staying(turn):
    """By kind: the worth of a check or a call, if nobody bets again."""
    view, seat = turn.view, turn.view.to_act
    street = holdings_of(view)
    rivals = [at for at in turn.deal.unfolded if at != seat]
    share = street.equity(seat, rivals, _ranges(turn))
    return share * pot_after_call(view, seat) - view.to_call(seat)


def _worth(turn, bet):
    """Each rival's answer is taken from the line in which those before it have folded."""
    view, seat = turn.view, turn.view.to_act
    street, ranges, price = holdings_of(view), _ranges(turn), view.move(bet).price
    folds, beaten, paid = 1, 1, 0
    turn = turn.after(bet)
    while turn.deal.round == view.round and (rival := turn.deal.to_act) is not None:
        answer = turn.player(turn.view)
        chances = dict(zip(answer.actions, answer.chances, strict=True))
        theirs = street.apart[seat, rival] * ranges[rival]
        theirs /= theirs.sum(1, keepdims=True) + 1e-12
        fold = theirs @ chances.get(FOLD, 0 * ranges[rival])
        calls = np.tensordot(theirs * chances.get(CALL, 0), street.beats[rival], 1)
        either = calls + fold[:, None, None] + 1e-12  # it gives up to a raise
        folds, beaten = folds * fold, beaten * either
        paid = paid + calls / either * turn.view.to_call(rival)
        turn = turn.after(FOLD)
    pot = view.pot + price
    return Worth(street.shares(seat, beaten * (pot + paid)) - price, folds * pot - price)


def _ranges(turn):
    street = holdings_of(turn.view)
    weights = np.ones(street.kind_of.shape)
    for seat in turn.deal.unfolded:
        weights[seat] = turn.reach[seat][0] + 1e-9
    return street.ranges(weights)
