"""A point in a deal as the whole table can read it: the betting, and each seat's range."""

# mypy: no-warn-return-any
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine import pots
from engine.betting import Player, Round
from engine.cards import HIDDEN, PACK
from engine.chips import Chips
from engine.events import Action, Street
from engine.limits import open_round
from engine.players.grades import Array
from engine.players.holdings import Holdings, holdings, normalised
from engine.rules import ROUNDS, Limit, Rules

SLIP, DOUBT = 0.015, 0.01
"""People play in many ways. Any holding is taken to make any play with the first chance, so that a
rare play says little; and also with the second part of the chance of an average holding."""


@dataclass(frozen=True, eq=False)
class Spot:
    rules: Rules
    round: int
    players: list[Player]
    betting: Round | None
    """None in a round without any."""
    seats: tuple[int, ...]
    """Those that were dealt this street."""
    weights: Array
    """By seat and holding: how well it fits the seat's betting."""
    ranges: Array
    bets: int = 0
    """Bets and raises in this round."""
    last_bettor: int | None = None
    """In this round or an earlier one."""

    @classmethod
    def first(cls, rules: Rules, stacks: Sequence[Chips], street: Street) -> Self:
        players = [Player(stack, (HIDDEN,)) for stack in stacks]
        for player in players:
            player.pay(min(rules.ante, player.stack))
        weights = np.ones((len(stacks), len(PACK)), np.float32)
        return cls(rules, 0, players, None, (), weights, weights).dealt(street)

    @property
    def street(self) -> Holdings:
        return _street(self.rules, self.players, self.seats, self.round)

    @property
    def to_act(self) -> int | None:
        return self.betting.to_act if self.betting and len(self.unfolded) > 1 else None

    @property
    def turn(self) -> tuple[int, Round]:
        """The seat to act and its round, where there is one."""
        assert self.betting and self.betting.to_act is not None
        return self.betting.to_act, self.betting

    @property
    def unfolded(self) -> list[int]:
        return [seat for seat in self.seats if not self.players[seat].folded]

    def dealt(self, street: Street) -> Self:
        players, weights = [replace(player, bet=0) for player in self.players], self.weights
        for seat, card in street.cards:
            players[seat].cards += (card,)
        if street.cards[0][1] == HIDDEN:
            weights = weights.repeat(len(PACK), axis=1)
        seats = tuple([seat for seat, _ in street.cards])
        ranges = _street(self.rules, players, seats, street.round).ranges(weights)
        betting = open_round(self.rules, players, street.round)
        return replace(
            self,
            round=street.round,
            players=players,
            betting=betting,
            seats=seats,
            weights=weights,
            ranges=ranges,
            bets=0,
        )

    def after(self, action: Action, chances: Array) -> Self:
        """Bayes' rule, for an action that the seat's kinds take with these chances."""
        seat, betting = self.turn
        betting, weights, ranges = played(betting, action), self.weights.copy(), self.ranges.copy()
        fit = doubted(chances, ranges[seat])
        weights[seat] *= fit[self.street.kind_of[seat]]
        ranges[seat] = normalised(ranges[seat] * fit)
        bets, bettor = (self.bets + 1, seat) if action.to else (self.bets, self.last_bettor)
        return replace(
            self,
            players=betting.players,
            betting=betting,
            weights=weights,
            ranges=ranges,
            bets=bets,
            last_bettor=bettor,
        )

    def rivals(self, seat: int) -> list[int]:
        return [at for at in self.unfolded if at != seat]

    def pots(self, seat: int, price: Chips = 0) -> list[pots.Pot]:
        """Those that the seat can win once it has paid a price."""
        paid = [player.paid + price * (at == seat) for at, player in enumerate(self.players)]
        claims = {
            at: paid[seat] if self.players[at].active else min(paid[at], paid[seat])
            for at in self.unfolded
        }
        return pots.cut(paid, claims)

    def showdown(self, seat: int, price: Chips = 0, against: Array | None = None) -> Array:
        """By kind: the chips that the seat wins if it pays a price and nobody bets again."""
        street, rivals = self.street, self.rivals(seat)
        if not rivals:
            return np.full(street.kinds, sum([player.paid for player in self.players]), float)
        if against is None:
            against = street.against(seat, rivals, self.ranges)
        parts = [
            pot.amount * street.shares(seat, against[[at in pot.eligible for at in rivals]].prod(0))
            for pot in self.pots(seat, price)
        ]
        return sum(parts[1:], parts[0])


def doubted(chances: Array, ranges: Array) -> Array:
    """By kind: what its chance in a range is multiplied by, after play with these chances."""
    fits = chances + SLIP + DOUBT * np.vecdot(chances, ranges)[..., None]
    return fits / np.vecdot(fits, ranges)[..., None]


def played(betting: Round, action: Action) -> Round:
    """A copy of a round after one more action."""
    seat, players = betting.to_act or 0, list(betting.players)
    it = players[seat]
    players[seat] = Player(it.stack, it.cards, it.paid, it.bet)
    after = betting.copy(players)
    after.play(after.move(seat, action))
    return after


def later_bets(rules: Rules, number: int, pot: Chips, stack: Chips) -> list[Chips]:
    """The most that a pot-sized bet could be in the next round, and in the last."""
    if number == ROUNDS:
        return [0, 0]
    if rules.limit is Limit.FIXED:
        return [min(rules.sizes(later)[-1], stack) for later in (number + 1, ROUNDS)]
    return [min(max(pot, rules.small_bet), stack), min(3 * pot, stack)]


def _street(rules: Rules, players: list[Player], seats: tuple[int, ...], number: int) -> Holdings:
    up = slice(1, 1 + rules.game.up_cards)
    return holdings(rules.game, tuple([player.cards[up] for player in players]), seats, number)
