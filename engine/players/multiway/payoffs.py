"""What each of a side's rows wins at once, given how often the other sides reach theirs.

The others' cards are taken to be independent of each other, though not of the side's own. The
chance to beat them all is then a product, with a factor for each: it folds, or it calls and loses.
Chances come by *outcome*. Outcome 0 beats everything, and so gives the plain chance to get there.
The others are the side's poor, fair and good draws under each ranking.
"""

# mypy: no-warn-return-any
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.chips import Chips
from engine.players.grades import Array
from engine.players.holdings import Holdings
from engine.players.multiway import playing_on
from engine.players.multiway.tree import Places, Tree
from engine.players.spot import Spot, later_bets

DRAWS = 0, 0.6, 0.88, 1
"""With cards to come, the quantiles that cut a kind's final hands into poor, fair and good."""
LEAST = np.float32(1e-30)


class Pot(NamedTuple):
    """A main or side pot at one end of the round. Lists are by side."""

    places: Places
    eligible: list[bool]
    least: Chips
    """Its size if no unseen call is made."""
    calls: list[Chips]
    """What each unseen call adds."""
    later: float
    """The chips that the later rounds may put at stake."""


def meetings(street: Holdings, seats: list[int]) -> tuple[Array, Array]:
    """By a side, a rival, the side's kind, and the rival's outcome and kind: the chance that the
    two share no card and the rival wins. Then each outcome's part of the pot."""
    cuts = np.array(DRAWS if street.to_come else (0, 1), np.float32)[:, None]
    finish, widths = street.finish[seats][..., None, :], np.diff(cuts, axis=0)
    upto = finish.cumsum(-1)
    draws = np.diff(np.minimum(upto, cuts) - np.minimum(upto - finish, cuts), axis=-2) / widths
    wins = np.einsum("qjrs,pkrds->qpjrdk", street.beats[seats], draws, optimize=True)
    wins = wins.reshape(*wins.shape[:3], -1, street.kinds).clip(0, 1)
    apart, rankings = street.apart[np.ix_(seats, seats)][..., None, :], len(street.game.rankings)
    parts = np.array([0, *np.tile(widths[:, 0] / rankings, rankings)], np.float32)
    return np.concatenate([apart, apart * wins], 3), parts


def pots_of(spot: Spot, tree: Tree) -> Iterator[Pot]:
    dead = [player.paid for player in spot.players if player.folded]
    players = [spot.players[seat] for seat in tree.seats]
    tops = [player.paid + player.stack * player.active for player in players]
    for places in tree.ends:
        rows = [own[at] for own, at in zip(tree.rows, places, strict=True)]
        sure = [own[at - own[at].unseen].paid for own, at in zip(tree.rows, places, strict=True)]
        claims = [-1 if row.folds else row.paid for row in rows]
        stacks = sorted([top - it for top, it in zip(tops, claims, strict=True) if it >= 0])
        for low, high in pairwise(sorted({0, *claims} - {-1})):
            least = sum([min(paid, high) - low for paid in sure + dead if paid > low])
            calls = [
                max(min(claim, high) - max(paid, low), 0)
                for claim, paid in zip(claims, sure, strict=True)
            ]
            behind = stacks[-2] if high == max(claims) and stacks[1:] else 0
            later = later_bets(spot.rules, spot.round, sum(sure + dead), behind) if behind else [0]
            yield Pot(places, [claim >= high for claim in claims], least, calls, sum(later) / 2)


class Payoffs:
    """Of one side. Its methods take ``met``, which is by row, outcome and the side's kind: the
    chance that a rival reaches the row and loses. It has each side's rows, after one of zeros."""

    def __init__(self, spot: Spot, tree: Tree, pots: list[Pot], side: int, parts: Array) -> None:
        self.spot, self.parts, rows = spot, parts, tree.rows[side]
        rivals = [at for at in range(len(tree.seats)) if at != side]
        starts = np.cumsum([1, *map(len, tree.rows)])[rivals, None]
        root = (0,) * len(tree.seats)
        self.turns = np.array([row.places or root for row in rows]).T[rivals] + starts
        prices = [row.paid - rows[(row.places or root)[side]].paid for row in rows]
        self.prices = np.array(prices, np.float32)[:, None]

        pots = [pot for pot in pots if pot.eligible[side]]
        places, eligible, least, calls, later = map(np.array, zip(*pots, strict=True))
        self.own, theirs = places[:, side], places.T[rivals] + starts
        self.to_rows = np.eye(len(rows), dtype=np.float32)[:, self.own].copy()
        flags = [(False, False), *[(it.folds, it.unseen) for own in tree.rows for it in own]]
        folds, unseen = np.array(flags).T[:, theirs]
        self.stays, self.leaves = theirs * ~folds, theirs * folds + (theirs - 1) * unseen
        """By rival and pot: the row by which it stays in, and that by which it folds."""
        self.short = np.nonzero(~eligible.T[rivals] & ~folds)
        """Where a rival is all-in for less, and need not be beaten."""
        self.least = np.array(least + calls[:, side], np.float32)[:, None, None]
        self.calls = np.array(calls.T[rivals], np.float32)
        self.later = np.array(later, np.float32)[:, None]

    def reached(self, met: Array) -> Array:
        """By row and kind: the chance that the others play to the row's turn."""
        return met[:, 0].take(self.turns, 0).prod(0)

    def at_once(self, met: Array, ranges: Array) -> Array:
        """By row and kind, in chips, weighted by the others' chance to get there.

        ``ranges`` is the side's own at each of its rows, on which the later rounds depend.
        """
        stay, leave = met.take(self.stays, 0), met[:, 0].take(self.leaves, 0)
        stay[self.short] = stay[self.short][:, :1]
        either = stay + (leave + LEAST)[:, :, None]
        wins, calling = either.prod(0), stay / either
        won = self.parts @ (wins * (self.least + np.einsum("qtok,qt->tok", calling, self.calls)))
        if self.later.any():
            unopposed = leave.prod(0)
            contested = np.maximum(self.parts @ wins - unopposed, 0)
            shares = contested / (np.maximum(wins[:, 0] - unopposed, contested) + LEAST)
            rivals = np.maximum(calling[:, :, 0].sum(0), 1)
            gains = self.later * playing_on.gains(self.spot, shares, rivals, ranges[self.own])
            won += contested * np.maximum(gains, -self.least[:, 0])
        return self.to_rows.dot(won) - self.prices * self.reached(met)
