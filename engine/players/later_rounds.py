"""What the betting of the later rounds adds to each holding's share of a heads-up pot.

A hidden pair will win more than its share, and a hand that can only call less. How much depends
on both ranges. A network that was trained on solved rounds gives it.
"""

# mypy: no-warn-return-any
from collections.abc import Sequence
from math import log1p

import numpy as np

from engine.chips import Chips
from engine.players.grades import Array
from engine.players.holdings import TINY, normalised
from engine.players.network import Inputs, Network, run, setting
from engine.players.spot import Spot, later_bets


class Match:
    """Two seats' kinds against each other. Arrays are by side, the other's kind and its own."""

    def __init__(self, spot: Spot, seats: list[int]) -> None:
        street, others = spot.street, seats[::-1]
        self.finish, self.beats = street.finish[seats], street.beats[others]
        self.apart, self.ahead = street.apart[others, seats], street.ahead[seats, others].mT
        self.halves = self.beats.swapaxes(1, 2) @ self.finish.transpose(0, 2, 3, 1)
        """First by side and ranking."""
        self.shares = self.halves.mean(1)


class LaterRounds:
    def __init__(
        self, spot: Spot, seats: list[int], match: Match, ends: Sequence[tuple[Chips, Chips]]
    ) -> None:
        """For ends of this round, each with its pot and the shorter stack."""
        rules, street, shares = spot.rules, spot.street, match.shares
        tables = [1, shares, shares * shares, match.halves[:, 0], match.ahead]
        self._tables = np.stack([match.apart * table for table in tables])
        self._beats = match.beats.reshape(2, street.kinds, -1)
        self._finish = match.finish.reshape(2, street.kinds, -1).mT / len(rules.game.rankings)
        self._any_cards = street.any_cards[seats, None]
        mass, *plain = self._any_cards[::-1] @ self._tables[[0, 1, 4]]
        self._plain = np.array(plain) / (mass + TINY)

        boards = [street.boards[seat] for seat in seats]
        opener = rules.game.best_board(boards, by_suit=True)
        public, scales = [], []
        for pot, stack in ends:
            bets = later_bets(rules, spot.round, pot, stack)
            parts = [log1p(min(chips / pot, 30)) for chips in (*bets, stack, rules.small_bet)]
            public.append([*setting(rules, spot.round), *parts])
            scales.append([sum(bets) / 2])
        self._public = np.array(
            [[[*row, side == opener] for row in public] for side in (0, 1)], np.float32
        )
        self.scales = np.array(scales, np.float32)
        """By end: the chips that a unit of the network's output stands for."""

    def gains(self, ranges: Array, network: Network) -> Array:
        """By side, end and kind, in chips. What one side gains, the other loses."""
        gains = run(network, self.inputs(ranges)).T.reshape(ranges.shape)
        return (gains - np.vecdot(gains, ranges).sum(0)[:, None] / 2) * self.scales

    def inputs(self, ranges: Array) -> Inputs:
        """``ranges`` is by side, end and kind. Each kind gets a row for each side and end."""
        theirs = ranges[::-1]
        sums = theirs @ self._tables
        own = np.empty((15, *ranges.shape), np.float32)
        own[:4] = sums[1:] / (sums[0] + TINY)
        equity = own[0]
        lead = own[4] = equity - np.vecdot(equity, ranges)[..., None]
        best = normalised(ranges * (np.maximum(lead, 0) + 0.001))
        mass, share = best[::-1] @ self._tables[:2]
        own[5] = share / (mass + TINY)
        beaten = theirs @ self._beats
        fourth = np.square(np.square(beaten)) + 1e-6
        own[6], own[7] = fourth @ self._finish, np.square(np.square(fourth)) @ self._finish
        own[8] = np.square(np.square(1 - beaten)) @ self._finish
        own[9], own[10] = np.abs(lead), np.abs(equity - 0.5)
        own[11:13] = self._plain
        own[13] = np.sqrt(ranges / (self._any_cards + TINY)) / 3
        own[14] = np.maximum(own[3] - 0.8, 0) * 5
        own = 4 * own - 1.5
        means = np.vecdot(own, ranges).transpose(1, 2, 0)
        _, ends, kinds = ranges.shape
        public = np.concatenate([means, means[::-1], self._public], -1)
        return Inputs(own.reshape(-1, 2 * ends, kinds).T.copy(), public.reshape(2 * ends, -1))
