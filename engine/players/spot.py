"""A point in a deal as the whole table can read it: the betting, and each seat's range."""

# mypy: no-warn-return-any
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from engine import pots
from engine.betting import Player, Round
from engine.cards import HIDDEN, PACK
from engine.chips import Chips
from engine.events import Action, Street
from engine.limits import open_round
from engine.players.grades import Array
from engine.players.holdings import TINY, Holdings, holdings, normalised
from engine.rules import ROUNDS, Limit, Rules

SLIP = 0.006
"""People play in many ways: any holding is taken to have this chance of playing a round like the
holding that fits the play best. Rather more, if even that one seldom plays so."""


@dataclass(frozen=True, eq=False)
class Spot:
    rules: Rules
    round: int
    players: list[Player]
    betting: Round | None
    """None in a round without any."""
    seats: tuple[int, ...]
    """Those that were dealt this street."""
    prior: Array
    """By seat and holding: how well it fits the seat's betting in the earlier rounds."""
    start: Array
    """The ranges as this round began."""
    reach: Array
    """By seat and kind: the chance of playing this round as the seat has."""
    bets: int = 0
    """Bets and raises in this round."""

    @classmethod
    def first(cls, rules: Rules, stacks: Sequence[Chips], street: Street) -> Self:
        players = [Player(stack, (HIDDEN,)) for stack in stacks]
        for player in players:
            player.pay(min(rules.ante, player.stack))
        weights = np.ones((len(stacks), len(PACK)), np.float32)
        return cls(rules, 0, players, None, (), weights, weights, weights).dealt(street)

    @property
    def street(self) -> Holdings:
        return _street(self.rules, self.players, self.seats, self.round)

    @cached_property
    def ranges(self) -> Array:
        return self.start * doubted(self.reach, self.start)

    @property
    def weights(self) -> Array:
        """By seat and holding: how well it fits all of the seat's betting."""
        if not self.round:
            return self.prior
        fits = doubted(self.reach, self.start)
        return self.prior * np.take_along_axis(fits, self.street.kind_of, 1)

    @property
    def to_act(self) -> int | None:
        return self.betting.to_act if self.betting and len(self.unfolded) > 1 else None

    @property
    def turn(self) -> tuple[int, Round]:
        """The seat to act and its round, where there is one."""
        assert self.betting and self.betting.to_act is not None
        return self.betting.to_act, self.betting

    @property
    def price(self) -> Chips:
        """Of a call, for the seat to act. The bring-in is not a call."""
        seat, betting = self.turn
        player = betting.players[seat]
        return 0 if betting.bring_in_owed else min(betting.level - player.bet, player.stack)

    @property
    def pot(self) -> Chips:
        return sum([player.paid for player in self.players])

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
            prior=weights,
            start=ranges,
            reach=np.ones_like(ranges),
            bets=0,
        )

    def after(self, action: Action, chances: Array) -> Self:
        """Bayes' rule, for an action that the seat's kinds take with these chances."""
        seat, betting = self.turn
        betting, reach = played(betting, action), self.reach.copy()
        reach[seat] *= chances
        bets = self.bets + (action.to > 0)
        return replace(self, players=betting.players, betting=betting, reach=reach, bets=bets)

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
            return np.full(street.kinds, self.pot, float)
        if against is None:
            against = street.against(seat, rivals, self.ranges)
        parts = [
            pot.amount * street.shares(seat, against[[at in pot.eligible for at in rivals]].prod(0))
            for pot in self.pots(seat, price)
        ]
        return sum(parts[1:], parts[0])


def doubted(chances: Array, ranges: Array) -> Array:
    """By kind: what its chance in a range is multiplied by, after play with these chances."""
    fits = chances + SLIP * np.sqrt((chances * (ranges > 0)).max(-1, keepdims=True) + 1e-4)
    return fits / (np.vecdot(fits, ranges)[..., None] + TINY)


def undoubted(chances: Array, any_cards: Array) -> Array:
    """A range, without most of what ``SLIP`` has added to it."""
    fits = chances / (any_cards + TINY)
    return normalised(np.maximum(fits - 0.7 * SLIP * fits.max(), fits / 100) * any_cards)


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
