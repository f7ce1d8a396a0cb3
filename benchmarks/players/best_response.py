"""A local best response, heads-up. What it wins is a lower bound on a player's exploitability.

The responder knows the player's real strategy and tracks its range by Bayes' rule. It searches the
whole of the current round, with sizes that ``hard`` does not use among its own, and never takes
protection. In the last round that is an exact best response. Before it, it values what follows as
a check-down, or else as ``hard`` itself does. Being greedy early can cost more than it gains, so
it may also hold off until a later round, and until then copy the player or just call.
"""

from functools import lru_cache

import numpy as np

from benchmarks.players.heads_up import playing
from benchmarks.players.opponents import always_call
from engine.events import PROTECT, Action, Verb
from engine.players import hard
from engine.players.holdings import holdings_of
from engine.players.later_rounds import LaterRounds, Match
from engine.players.network import trained
from engine.rules import ROUNDS

MAX_BETS = 7
"""In a round. Past where the player's trees stop."""
ODD_BETS = 0, 0.75, 1.5, 1000
"""Parts of the pot, brought within the least and the most."""
RARE = 0.004
"""It raises no more where the player has so little of its range left."""
WAYS = *[f"from round {at + 1}" for at in range(ROUNDS)], "calling until round 3", "looking ahead"


def responders(player):
    """One for each of the ``WAYS``."""
    return [
        *[_from(at + 1, playing(player)) for at in range(ROUNDS)],
        _from(3, playing(always_call)),
        lambda turn: _search(turn, ahead=True)[1],
    ]


def _from(number, until_then):
    return lambda turn: _search(turn)[1] if turn.deal.round >= number else until_then(turn)


def _search(turn, ahead=False):
    """The value of each of the responder's kinds, and at its turn the best action by holding."""
    if ahead not in turn.memo:
        if turn.deal.to_act is None:
            turn.memo[ahead] = _value(turn, ahead), {}
        elif turn.deal.to_act != turn.seat:
            turn.memo[ahead] = sum(_search(reply, ahead)[0] for reply in turn.replies), {}
        else:
            actions = _actions(turn)
            values = np.array([_search(turn.after(action), ahead)[0] for action in actions])
            best = values.argmax(0)[holdings_of(turn.view).kind_of[turn.seat]]
            turn.memo[ahead] = values.max(0), {it: best == at for at, it in enumerate(actions)}
    return turn.memo[ahead]


def _actions(turn):
    view, bets = turn.view, sum(action.to > 0 for action in turn.line)
    legal = [move.action for move in view.options if move.action != PROTECT]
    passive, raises = [it for it in legal if not it.to], [it for it in legal if it.to]
    if not raises or bets >= MAX_BETS or (bets and turn.theirs.mean() < RARE * turn.start):
        return passive
    if view.amounts:
        parts = ODD_BETS if not bets else [ODD_BETS[sum(view.seats[0].up) % len(ODD_BETS)]]
        raises = [Action(Verb.RAISE, view.amounts.of_pot(part)) for part in parts]
    elif not view.rules.spread:
        return legal
    odd = raises if not bets else raises[:1] if bets == 1 else []
    return list(dict.fromkeys([*hard.read(view).choices().actions, *odd]))


def _value(turn, ahead):
    deal, seat, other = turn.deal, turn.seat, 1 - turn.seat
    street, stake = holdings_of(turn.view), min(player.paid for player in deal.players)
    theirs = np.bincount(street.kind_of[other], turn.theirs * street.live, street.kinds)
    apart = street.apart[seat, other] * theirs
    if len(deal.unfolded) == 1:
        return apart.sum(1) * (stake if seat in deal.unfolded else -stake)
    beats = street.beats[other].reshape(street.kinds, -1)
    beaten = (apart @ beats).reshape(street.finish.shape[1:])
    value = stake * (2 * street.shares(seat, beaten) - apart.sum(1))
    if ahead and deal.cards_due and not deal.running_out:
        value += _later_gains(hard.read(turn.view).spot)[seat] * apart.sum(1)
    return value


def guess(turn):
    """By holding: what ``hard`` takes the later rounds to be worth to the responder."""
    spot = hard.read(turn.view).spot
    return _later_gains(spot)[turn.seat, spot.street.kind_of[turn.seat]]


@lru_cache(maxsize=512)
def _later_gains(spot):
    end = sum(it.paid for it in spot.players), min(it.stack for it in spot.players)
    later = LaterRounds(spot, [0, 1], Match(spot, [0, 1]), [end])
    return later.gains(spot.ranges[:, None], trained("later_rounds"))[:, 0]
