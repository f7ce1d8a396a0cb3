"""Heads-up results, summed over both hole cards and all the betting within each round.

Only the up-cards and the ways into each next round are sampled. A round counts for what it adds to
the result of a check-down, which takes out the luck of the cards. Each board is played from both
seats, and by several challengers at once, since the player's strategy is the costly part.

A challenger is ``turn -> {action: chance by holding}``.
"""

from collections import defaultdict
from functools import cached_property
from random import Random

import numpy as np

from benchmarks.players.scoring import Worlds, deal_next
from engine.cards import HIDDEN, PACK
from engine.deal import Deal
from engine.events import CALL
from engine.players.grades import HAND
from engine.rules import ROUNDS

RUNOUTS = 3
"""For each pair of hole cards."""
RARE = 1e-5
"""Two players could raise each other for ever. Past this chance, the challenger calls."""


class Turn:
    """A point in a round, with the player's chance to get there by holding."""

    def __init__(self, player, seat, deal, theirs, start, line=()):
        """``seat`` is the challenger's, and ``start`` the mean of ``theirs`` as the round began."""
        self.player, self.seat, self.deal, self.theirs, self.line = player, seat, deal, theirs, line
        self.start, self.memo = start, {}
        """The memo is for challengers to keep their work in."""
        self._after = {}

    @cached_property
    def view(self):
        return self.deal.view()

    @cached_property
    def replies(self):
        """At the player's turn, where each action that it takes leads."""
        choices = by_holding(self.player(self.view)).items()
        reaches = {action: self.theirs * chances for action, chances in choices}
        return [self._next(action, theirs) for action, theirs in reaches.items() if theirs.any()]

    def after(self, action):
        """At the challenger's turn."""
        if action not in self._after:
            self._after[action] = self._next(action, self.theirs)
        return self._after[action]

    def _next(self, action, theirs):
        deal = self.deal.copy()
        deal.act(action)
        return Turn(self.player, self.seat, deal, theirs, self.start, (*self.line, action))


def by_holding(strategy):
    return dict(zip(strategy.actions, strategy.chances[:, strategy.kind_of], strict=True))


def playing(style):
    """A style, ``view -> Strategy``, as a challenger."""
    return lambda turn: by_holding(style(turn.view))


def samples(player, challengers, rules, stack, paths, seed=0, guess=None):
    """What each challenger wins, pack by pack. Paths share a pack, so their luck partly cancels.

    ``guess`` takes the end of a round, and gives by holding what the later rounds will add for the
    challenger. Only its error is then sampled, which leaves the mean as it is.
    """
    rng = Random(f"{seed} {rules}")
    while True:
        cards = rng.sample(PACK, 2 * HAND)
        cards = [card if rules.game.is_up(at % HAND) else HIDDEN for at, card in enumerate(cards)]
        board = _Board(player, challengers, cards, rng.getrandbits(64), guess)
        start = np.ones((len(challengers), len(PACK))), np.ones(len(PACK))
        won = board.play(Deal(rules, [stack] * 2), {0: start, 1: start}, paths)
        yield (won / 2 / rules.small_bet).tolist()


class _Board:
    def __init__(self, player, challengers, cards, luck, guess):
        self.player, self.challengers, self.cards = player, challengers, cards
        self.rng, self.worlds, self.guess = np.random.default_rng(luck), {}, guess

    def play(self, deal, reaches, paths):
        """What each challenger wins from the next street on, by about so many ways to the end."""
        deal = deal.copy()
        deal_next(deal, self.cards)
        played = _Round(self.challengers, self.guess, deal.players[0].paid, *self._worlds(deal))
        for seat, (mine, theirs) in reaches.items():
            if not deal.rules.game.is_up(deal.round):
                mine, theirs = (it.repeat(len(PACK), axis=-1) for it in (mine, theirs))
            played.walk(Turn(self.player, seat, deal, theirs, theirs.mean()), mine)
        won, drawn = played.won + sum(played.guessed.values()), self.rng.random()
        sizes = {line: np.linalg.norm(it) for line, it in played.importance.items()}
        for line, size in sizes.items():
            share = paths * size / sum(sizes.values())
            drawn += min(share, 1)
            if drawn >= 1:
                drawn -= 1
                later = self.play(*played.exits[line], max(share, 1))
                won += (later - played.guessed[line]) / min(share, 1)
        return won

    def _worlds(self, deal):
        """For this street: each seat's holding in each world, and what seat 0 wins of a stake."""
        if deal.round not in self.worlds:
            pairs = np.tile(np.indices([len(PACK)] * 2).reshape(2, -1, 1), (RUNOUTS, 1))
            worlds = Worlds(deal.view(), pairs, self.rng)
            self.worlds[deal.round] = worlds.holdings, 2 * worlds.shares((0, 1))[0] - 1
        return self.worlds[deal.round]


class _Round:
    def __init__(self, challengers, guess, stake, holdings, edge):
        self.challengers, self.guess, self.stake = challengers, guess, stake
        self.holdings, self.edges = holdings, (edge, -edge)
        self.won = np.zeros(len(challengers))
        self.exits, self.importance, self.guessed = {}, defaultdict(int), defaultdict(int)

    def walk(self, turn, mine):
        """``mine`` is each challenger's chance to get here, by holding."""
        if turn.deal.to_act is None:
            self._end(turn, mine)
        elif turn.deal.to_act != turn.seat:
            for reply in turn.replies:
                self.walk(reply, mine)
        elif mine.mean(1).max() * turn.theirs.mean() < RARE and len(turn.line) > 4:
            self.walk(turn.after(CALL), mine)
        else:
            reaches = {}
            for at in np.flatnonzero(mine.any(1)):
                for action, chances in self.challengers[at](turn).items():
                    reaches.setdefault(action, np.zeros_like(mine))[at] = mine[at] * chances
            for action, reach in reaches.items():
                if reach.any():
                    self.walk(turn.after(action), reach)

    def _end(self, turn, mine):
        deal, seat, edge = turn.deal, turn.seat, self.edges[turn.seat]
        stake = min(player.paid for player in deal.players)
        result = edge if len(deal.unfolded) == 2 else 1 if seat in deal.unfolded else -1
        self.won += self._mean(turn, mine, stake * result - self.stake * edge)
        if deal.round < ROUNDS and deal.cards_due and not deal.running_out:
            self.exits.setdefault(turn.line, (deal, {}))[1][seat] = mine, turn.theirs
            at_stake = stake if deal.rules.ranged else (stake * deal.rules.big_bet) ** 0.5
            self.importance[turn.line] += mine.mean(1) * turn.theirs.mean() * at_stake
            if self.guess:
                gains = self.guess(turn)[self.holdings[seat]]
                self.guessed[turn.line] += self._mean(turn, mine, gains)

    def _mean(self, turn, mine, gains):
        """For each challenger, of gains by world, counting the chance that both get here."""
        gains = gains * turn.theirs[self.holdings[1 - turn.seat]]
        return mine @ np.bincount(self.holdings[turn.seat], gains, mine.shape[1]) / len(gains)
