"""Trains the multiway network against itself and against straightforward players.

With several opponents, self-play alone gives no edge over players who never bluff.

Only up-cards are dealt. Each action is drawn from the whole of its seat's range, and what follows
gives a value for every kind of holding at once (Retrace). The luck of each street is taken out.
"""

from random import Random

import numpy as np

from engine.cards import PACK
from engine.events import FOLD, Action, Verb
from engine.players import multiway
from engine.players.spot import Spot
from engine.players.straightforward import Style
from engine.rules import ROUNDS
from training.learner import Learner
from training.tables import random_game, random_rules, random_stacks, street

WIDTHS = 56, 96, 96, 3
EXPLORE = 0.04
TRACE = 0.7
"""How far a value rests on what followed, and not on the network's own estimate."""
DEALS_A_PACK = 6
"""They share the work on the first street."""
KINDS_A_TURN = 8
STRAIGHTFORWARD = 0, 0.6, 1
"""At each kind of table, the chance that a seat has such a player. One seat never does."""


def train(deals, seed):
    """Yields the learner after each deal."""
    rng = Random(seed)
    learner = Learner(WIDTHS, 1_000_000, np.random.default_rng(seed))
    for done in range(deals):
        if done % DEALS_A_PACK == 0:
            game, cards = random_game(rng), rng.sample(PACK, 32)
            seats = rng.choice([3, 3, 4, 4, 5, 6, 6, 6, 7, 8])
        rules = random_rules(rng, game)
        first = street(game, 1, range(seats), cards)
        spot = Spot.first(rules, random_stacks(rng, rules, seats), first)
        share, learning = rng.choice(STRAIGHTFORWARD), rng.randrange(seats)
        styles = {
            at: _some_style(rng) for at in range(seats) if at != learning and rng.random() < share
        }
        _Deal(cards, styles, learner, rng).play(spot, spot)
        if learner.seen > 10_000:
            learner.step(0.00005 + 0.0015 * (1 - done / deals) ** 2)
        yield learner


def _some_style(rng):
    bluffs = rng.choice([0, 0, 0.3 * rng.random()])
    return Style(rng.uniform(0.6, 1.5), rng.uniform(0.55, 1), bluffs, blur=0.02)


class _Deal:
    """A position comes twice: as the table reads it, and with the ranges that the seats have."""

    def __init__(self, cards, styles, learner, rng):
        self.cards, self.styles, self.learner, self.rng = cards, styles, learner, rng

    def play(self, spot, true):
        """Play on, and give the values by kind of each seat whose play was seen to its end."""
        if self.styles.keys() >= set(spot.unfolded):
            return {}
        if spot.to_act is None:
            return self._next_street(spot, true)
        choice = multiway.choice(spot, self.learner.network)
        turn = self._style_acts if spot.to_act in self.styles else self._network_acts
        return turn(spot, true, choice)

    def _style_acts(self, spot, true, choice):
        chances = choice.chances_in(self.styles[spot.to_act])
        [at] = self.rng.choices(range(len(chances)), chances @ true.ranges[spot.to_act])
        action = choice.actions[at]
        if action.to and spot.rules.spread:
            action = self.rng.choice([it for it in spot.turn[1].legal() if it.to])
        return self.play(
            spot.after(action, choice.likelihood(action)), true.after(action, chances[at])
        )

    def _network_acts(self, spot, true, choice):
        (seat, betting), rng = spot.turn, self.rng
        chances = choice.chances(multiway.READ)
        shares = chances @ true.ranges[seat]
        exploring = rng.random() < EXPLORE
        action = (
            _explore(betting, choice, rng) if exploring else rng.choices(choice.actions, shares)[0]
        )
        likelihood = choice.likelihood(action)
        taken = likelihood if exploring else chances[choice.actions.index(action)]
        values = self.play(spot.after(action, likelihood), true.after(action, taken))
        estimate = (chances * choice.values).sum(0)
        if seat in values and action in choice.scales:
            at, (output, scale) = choice.actions.index(action), choice.scales[action]
            value = values[seat] - betting.move(seat, action).price
            likely = np.cumsum(true.ranges[seat] + spot.street.any_cards[seat])
            kinds = likely.searchsorted(
                likely[-1] * (np.arange(KINDS_A_TURN) + rng.random()) / (KINDS_A_TURN + 0.001)
            )
            targets = (value - choice.plain_value) / scale
            self.learner.remember(choice.inputs.of(kinds), output, targets[kinds])
            trace = TRACE * np.minimum(1, chances[at] / (shares[at] + EXPLORE / 4))
            estimate += trace * (value - choice.values[at])
        # The others learn nothing from an action that the seat would not have chosen.
        return {seat: estimate} if exploring else values | {seat: estimate}

    def _next_street(self, spot, true):
        values = {at: true.showdown(at) for at in spot.unfolded if at not in self.styles}
        active = [seat for seat in spot.unfolded if spot.players[seat].active]
        if spot.round == ROUNDS or len(active) < 2:
            return values
        cards = street(spot.rules.game, spot.round + 1, spot.unfolded, self.cards)
        after = true.dealt(cards)
        later = self.play(spot.dealt(cards), after)
        return {
            seat: values[seat] + earlier(true, after, seat, later[seat] - after.showdown(seat))
            for seat in active
            if seat in later
        }


def _explore(betting, choice, rng):
    """Any of the seat's actions but the fold, or a size that it never uses."""
    sizes = [action.to for action in betting.legal() if action.to]
    if not sizes or rng.random() < 0.7:
        return rng.choice([action for action in choice.actions if action != FOLD])
    amounts = betting.amounts()
    return Action(
        Verb.RAISE, amounts.of_pot(0.2 * 100 ** rng.random()) if amounts else rng.choice(sizes)
    )


def earlier(spot, after, seat, values):
    """Values by the kinds of one street, averaged by the kinds of the street before."""
    now, then = after.street, spot.street
    live = np.flatnonzero(now.live)
    kinds = then.kind_of[seat, live * len(PACK) // len(now.live)]
    sums = np.bincount(kinds, values[now.kind_of[seat, live]], then.kinds)
    return sums / np.maximum(np.bincount(kinds, minlength=then.kinds), 1)
