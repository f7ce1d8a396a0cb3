"""One round of betting: whose turn it is, and what each action costs. Sizes are in limits.py.

``to_act`` is an active seat, or None once the round is over.
"""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Self

from engine.cards import Card
from engine.chips import Chips
from engine.events import BRING_IN, CALL, FOLD, PROTECT, Action, Amounts, Move, MoveKind, Verb
from engine.rules import MAX_PLAYERS

_CLOCKWISE = [
    [(*range(seat + 1, seats), *range(seat)) for seat in range(seats)]
    for seats in range(MAX_PLAYERS + 1)
]
"""For a table's size and a seat, the other seats from its left."""
# Looking up an enum's member is slow.
_BRING_IN, _CHECK, _CALL = MoveKind.BRING_IN, MoveKind.CHECK, MoveKind.CALL
_BET, _COMPLETE, _RAISE = MoveKind.BET, MoveKind.COMPLETE, MoveKind.RAISE
_FOLD, _PROTECT = MoveKind.FOLD, MoveKind.PROTECT
_GIVING_UP = {Verb.FOLD: _FOLD, Verb.PROTECT: _PROTECT}
# The same few actions come up in every deal, and finding one is quicker than building it.
_move = lru_cache(4096)(Move)
_raise_to = lru_cache(4096)(partial(Action, Verb.RAISE))


@dataclass(slots=True)
class Player:
    stack: Chips
    cards: tuple[Card, ...] = field(default=(), repr=False)
    """In the order dealt."""
    paid: Chips = 0
    """Put in during the whole deal."""
    bet: Chips = 0
    """Put in during this round."""
    folded: bool = False
    protected: bool = False
    active: bool = True
    """Has not folded, has chips left and is not protected."""

    def copy(self) -> "Player":
        return Player(
            self.stack, self.cards, self.paid, self.bet, self.folded, self.protected, self.active
        )

    def pay(self, amount: Chips) -> None:
        self.stack -= amount
        self.paid += amount
        if not self.stack:
            self.active = False


class Round(ABC):
    def __init__(
        self,
        players: list[Player],
        active: int,
        opener: int,
        sizes: tuple[Chips, ...],
        bring_in: Chips,
        protection: bool,
    ) -> None:
        """Start a round among two or more active players. Only the first has a bring-in."""
        self.players = players
        self.sizes = sizes
        self.bring_in = bring_in
        self.protection = protection
        self.level = bring_in
        """What a player must have bet to stay in."""
        self.acted: dict[int, Chips] = {}
        """The seats that have acted, each with the level just after its last action."""
        self.starters = self.active = active
        self.bring_in_owed = bring_in > 0
        self.to_act: int | None = opener
        if not players[opener].active:
            self._count_bring_in()
            self.to_act = self._next(opener)
        self.shows_first = self.to_act or 0

    def legal(self) -> list[Action]:
        """Fold, call, protection and each size, or both ends of the range, as far as allowed."""
        seat = self.to_act
        if seat is None:
            return []
        player = self.players[seat]
        actions = self.passive(seat)
        stack = player.bet + player.stack
        if stack > self.level and self._can_be_answered(player):
            for to in self._raises(seat, stack):
                actions.append(_raise_to(to))
        return actions

    def passive(self, seat: int) -> list[Action]:
        """The legal actions that are no bet or raise."""
        if self.bring_in_owed:
            return [BRING_IN]
        player = self.players[seat]
        if player.bet == self.level:
            return [CALL]
        return [FOLD, CALL, PROTECT] if self.protection and player.paid else [FOLD, CALL]

    def amounts(self) -> Amounts | None:
        """The range that the seat to act may bet or raise to, where the limit gives one."""
        return None

    @abstractmethod
    def completes_to(self) -> Chips:
        """Up to what amount a raise is said to complete the bet. 0 if none is."""

    def why_not(self, seat: int, action: Action) -> str:
        """The cause for refusing an action that is not legal."""
        if action.verb is Verb.RAISE:
            player = self.players[seat]
            if not self._can_be_answered(player):
                return "nobody could answer a bet"
            if action.to > player.bet + player.stack:
                return "the stack does not cover that"
            return self._why_no_raise(seat, action.to)
        if self.bring_in_owed:
            return "the bring-in is owed"
        if action.verb is Verb.BRING_IN:
            return "no bring-in is owed"
        if self.players[seat].bet == self.level:
            return "there is nothing to call"
        return "protection needs cardroom rules and chips in the pot"

    def move(self, seat: int, action: Action) -> Move:
        """Name and price a legal action."""
        player = self.players[seat]
        verb, to = action
        if to:
            price = to - player.bet
            if self.bring_in_owed or not self.level:
                word = _BET
            else:
                word = _COMPLETE if to <= self.completes_to() else _RAISE
        elif verb in _GIVING_UP:
            price, word = 0, _GIVING_UP[verb]
        else:
            owed = self.level - player.bet
            price = owed if owed < player.stack else player.stack
            word = _BRING_IN if self.bring_in_owed else _CALL if price else _CHECK
        return _move(seat, action, word, price, price == player.stack)

    def play(self, move: Move) -> None:
        seat, (_, to), word, price, _ = move
        player = self.players[seat]
        if price:
            player.pay(price)
            player.bet += price
        if to:
            self._raise(to)
            self.level, self.bring_in_owed, self.shows_first = to, False, seat
        elif self.bring_in_owed:
            self._count_bring_in()
        elif word is _FOLD:
            player.folded, player.active = True, False
        elif word is _PROTECT:
            player.protected, player.active = True, False
        if not player.active:
            self.active -= 1
        self.acted[seat] = self.level
        self.to_act = self._next(seat)

    def copy(self, players: list[Player]) -> Self:
        twin = copy(self)
        twin.players, twin.acted = players, dict(self.acted)
        return twin

    @abstractmethod
    def _raises(self, seat: int, stack: Chips) -> list[Chips]:
        """What a seat may raise to. Its stack, with this round's bet, is above the level."""

    @abstractmethod
    def _why_no_raise(self, seat: int, to: Chips) -> str: ...

    @abstractmethod
    def _raise(self, to: Chips) -> None:
        """Note a bet or raise, before the level moves."""

    def _can_be_answered(self, raiser: Player) -> bool:
        for other in self.players:
            if other.active and other is not raiser and other.bet + other.stack > self.level:
                return True
        return False

    def _count_bring_in(self) -> None:
        self.bring_in_owed = False

    def _next(self, after: int) -> int | None:
        players = self.players
        for seat in _CLOCKWISE[len(players)][after]:
            player = players[seat]
            if player.active and (player.bet < self.level or seat not in self.acted):
                return seat if self.active > 1 or self._is_outbet(player) else None
        return None

    def _is_outbet(self, player: Player) -> bool:
        return any(other.bet > player.bet and not other.folded for other in self.players)
