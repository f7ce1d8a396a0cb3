"""One round of betting. A list of sizes covers fixed limit, the open pair and spread limit.

Invariants:
- ``full <= level``, and ``level`` is less than a unit above ``full``.
- Only a seat that is not in ``acted`` may raise; a full bet empties ``acted``.
- ``to_act`` is an active seat, or None once the round is over.
"""

from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, partial

from engine.cards import Card
from engine.chips import Chips
from engine.events import BRING_IN, CALL, FOLD, PROTECT, Action, Move, MoveKind, Verb
from engine.rules import MAX_PLAYERS

CAP = 4
"""One bet and three raises."""

_CLOCKWISE = [
    [(*range(seat + 1, seats), *range(seat)) for seat in range(seats)]
    for seats in range(MAX_PLAYERS + 1)
]
"""For a table's size and a seat, the other seats from its left."""
_GIVING_UP = {FOLD: MoveKind.FOLD, PROTECT: MoveKind.PROTECT}
# The same few actions come up in every deal, and finding one is quicker than building it.
_move = lru_cache(4096)(Move)
_raise_to = lru_cache(4096)(partial(Action, Verb.RAISE))


@dataclass(slots=True)
class Player:
    stack: Chips
    cards: tuple[Card, ...] = field(default=(), repr=False)
    """The hole card, then the up-cards."""
    paid: Chips = 0
    """Put in during the whole deal."""
    bet: Chips = 0
    """Put in during this round."""
    folded: bool = False
    protected: bool = False
    active: bool = True
    """Has not folded, has chips left and is not protected."""

    def pay(self, amount: Chips) -> None:
        self.stack -= amount
        self.paid += amount
        if not self.stack:
            self.active = False


class Round:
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
        self.full = 0
        """The level of the last full bet or raise."""
        self.bets = 0
        self.acted: set[int] = set()
        self.active = active
        self.capped = self.active > 2
        self.bring_in_owed = bring_in > 0
        self.to_act: int | None = opener
        if not players[opener].active:
            self._count_bring_in()
            self.to_act = self._next(opener)
        self.shows_first = self.to_act or 0

    def legal(self) -> list[Action]:
        seat = self.to_act
        if seat is None:
            return []
        player = self.players[seat]
        if self.bring_in_owed:
            actions = [BRING_IN]
        elif player.bet == self.level:
            actions = [CALL]
        elif self.protection and player.paid:
            actions = [FOLD, CALL, PROTECT]
        else:
            actions = [FOLD, CALL]
        most = player.bet + player.stack
        if most > self.level and self._may_raise(seat):
            for size in self.sizes:
                if self.full + size >= most:
                    actions.append(_raise_to(most))
                    break
                if self.full + size > self.level:
                    actions.append(_raise_to(self.full + size))
        return actions

    def why_not(self, seat: int, action: Action) -> str:
        """The cause for refusing an action that is not legal."""
        if action.verb is Verb.RAISE:
            player = self.players[seat]
            if self.capped and self.bets == CAP:
                return "the cap of three raises is reached"
            if seat in self.acted:
                return "an all-in for under half a bet does not reopen raising"
            if not self._may_raise(seat):
                return "nobody could answer a bet"
            short = action.to > player.bet + player.stack
            return "the stack does not cover that" if short else "that is not a size on offer"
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
        if action.to:
            price = action.to - player.bet
            if self.bring_in_owed or not self.level:
                word = MoveKind.BET
            else:
                word = MoveKind.COMPLETE if self.level > self.full else MoveKind.RAISE
        elif action in _GIVING_UP:
            price, word = 0, _GIVING_UP[action]
        else:
            owed = self.level - player.bet
            price = owed if owed < player.stack else player.stack
            word = (
                MoveKind.BRING_IN
                if self.bring_in_owed
                else MoveKind.CALL
                if price
                else MoveKind.CHECK
            )
        return _move(seat, action, word, price, price == player.stack)

    def play(self, move: Move) -> None:
        seat, action, price = move.seat, move.action, move.price
        player = self.players[seat]
        if price:
            player.pay(price)
            player.bet += price
        if action.to:
            self._raise(action.to)
            self.shows_first = seat
        elif self.bring_in_owed:
            self._count_bring_in()
        elif action == FOLD:
            player.folded, player.active = True, False
        elif action == PROTECT:
            player.protected, player.active = True, False
        if not player.active:
            self.active -= 1
        self.acted.add(seat)
        self.to_act = self._next(seat)

    def copy(self, players: list[Player]) -> "Round":
        twin = copy(self)
        twin.players, twin.acted = players, set(self.acted)
        return twin

    def _may_raise(self, seat: int) -> bool:
        if seat in self.acted or (self.capped and self.bets == CAP):
            return False
        raiser = self.players[seat]
        for other in self.players:
            if other.active and other is not raiser and other.bet + other.stack > self.level:
                return True
        return False

    def _count_bring_in(self) -> None:
        self.bring_in_owed = False
        if self.bring_in == self.sizes[0]:
            self.full, self.bets = self.bring_in, 1

    def _raise(self, to: Chips) -> None:
        unit, increase = self.sizes[0], to - self.full
        if increase >= unit or 2 * (to - (self.full or self.bring_in)) >= unit:
            if increase > unit:
                self.sizes = tuple(size for size in self.sizes if size >= increase)
            self.full = to
            self.bets += 1
            self.acted.clear()
        self.level = to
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
