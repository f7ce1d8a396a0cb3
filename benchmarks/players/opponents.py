"""Simple styles to play against, in any game. Each is ``view -> Strategy``."""

from functools import partial
from typing import NamedTuple

import numpy as np

from engine.events import PROTECT, Action, Verb
from engine.players import Level, strategy
from engine.players.holdings import holdings_of
from engine.players.mixes import Strategy
from engine.players.odds import rivals_of
from engine.players.simple import plain_strategy
from engine.rankings import Category, category_of, ranks_of

LEVELS = {level: partial(strategy, level=level) for level in Level}
_EIGHT, _ACE = 6, 12


class Standing(NamedTuple):
    """Of the seat to act. The first two are by kind."""

    good: np.ndarray
    """A pair or better; for low, no pair and nothing above an eight."""
    beats_boards: np.ndarray
    shows_best: bool
    has_bet: bool
    """In this round, beyond the bring-in."""
    facing_bet: bool

    @property
    def nothing(self):
        return np.zeros_like(self.good)


def standing(view):
    seat, game, street = view.to_act, view.rules.game, holdings_of(view)
    hands = np.zeros((street.kinds, len(game.rankings)), int)
    hands[: len(street.examples[seat])] = list(map(game.strengths, street.examples[seat]))
    boards = np.max([game.strengths(view.seats[at].up) for at in rivals_of(view, seat)], axis=0)
    good = [any(map(_is_good, game.rankings, hand)) for hand in hands.tolist()]
    bring_in = view.rules.bring_in if view.round == 1 else 0
    return Standing(
        np.array(good),
        (hands > boards).any(1),
        game.strengths(view.seats[seat].up)[0] > boards[0],
        view.seats[seat].bet > bring_in,
        view.level > bring_in,
    )


def _is_good(ranking, hand):
    unpaired = category_of(hand) is Category.HIGH_CARD
    if ranking.low:
        return unpaired and all(rank <= _EIGHT or rank == _ACE for rank in ranks_of(hand))
    return not unpaired


def sized(view, part):
    """A bet of a part of the pot; from a list of sizes, the least if the part is under a half."""
    if view.amounts:
        return Action(Verb.RAISE, view.amounts.of_pot(part))
    raises = [move.action for move in view.options if move.action.to]
    return raises[0 if part < 0.5 else -1] if raises else None


def always_call(view):
    nothing = np.zeros(holdings_of(view).kinds)
    return plain_strategy(view, nothing, nothing)


def always_raise(view):
    nothing = np.zeros(holdings_of(view).kinds)
    return plain_strategy(view, nothing, 1 - nothing, sized(view, 1))


def book(view, first_bet=1):
    """Plays a good hand, or one that beats every board. With both, it bets or raises once."""
    it = standing(view)
    bets = it.good & it.beats_boards & (not it.has_bet and view.round >= first_bet)
    return plain_strategy(view, ~(it.good | it.beats_boards), bets)


def trapper(view):
    """Plays the book's hands, but only checks and calls until the last two rounds."""
    return book(view, first_bet=3)


def bully(view):
    """Bets whenever its board is the best, whatever it holds, and folds when beaten on board."""
    it = standing(view)
    bets = it.beats_boards & (it.good | it.shows_best) & (not it.has_bet)
    return plain_strategy(view, ~it.beats_boards & (view.round > 1), bets)


def coin(view):
    street = holdings_of(view)
    actions = [move.action for move in view.options if move.action != PROTECT]
    chance = np.full(street.kinds, 1 / len(actions))
    return Strategy.of([(action, chance) for action in actions], street.kind_of[view.to_act])


STYLES = {
    "always-call": always_call,
    "always-raise": always_raise,
    "book": book,
    "trapper": trapper,
    "bully": bully,
    "random": coin,
}
