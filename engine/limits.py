"""Opens a round of betting at its limit: with a list of sizes, or with a range of amounts."""

from engine.betting import Player, Round
from engine.cards import rank_of
from engine.chips import Chips
from engine.events import Amounts
from engine.rules import Rules

CAP = 4
"""One bet and three raises."""


def open_round(rules: Rules, players: list[Player], number: int) -> Round | None:
    """None where fewer than two players are active. It reads no hole card."""
    game, active, seats, boards = rules.game, 0, [], []
    end = 1 + game.up_cards
    for seat, player in enumerate(players):
        if not player.folded:
            active += player.active
            seats.append(seat)
            boards.append(player.cards[1:end])
    if active < 2:
        return None
    if number == 1:
        opener, bring_in = game.bring_in_seat([board[0] for board in boards]), rules.bring_in
    else:
        opener, bring_in = seats[game.best_board(boards, by_suit=not rules.cardroom)], 0
    if rules.ranged:
        return RangedRound(players, active, opener, rules, bring_in)
    pair = number == 2 and True in [rank_of(one) == rank_of(two) for one, two in boards]
    sizes = rules.sizes(number, open_pair=pair)
    return SizedRound(players, active, opener, sizes, bring_in, rules.cardroom)


class SizedRound(Round):
    """Fixed and spread limit. A list of sizes covers both, and the open pair.

    Invariants:
    - ``full <= level``, and ``level`` is less than a unit above ``full``.
    - Only a seat that is not in ``acted`` may raise; a full bet empties ``acted``.
    """

    full: Chips = 0
    """The level of the last full bet or raise."""
    bets = 0

    def _raises(self, seat: int, stack: Chips) -> list[Chips]:
        if seat in self.acted or (self.bets == CAP and self.starters > 2):
            return []
        amounts = []
        for size in self.sizes:
            if self.full + size >= stack:
                amounts.append(stack)
                break
            if self.full + size > self.level:
                amounts.append(self.full + size)
        return amounts

    def _why_no_raise(self, seat: int, to: Chips) -> str:
        if self.bets == CAP and self.starters > 2:
            return "the cap of three raises is reached"
        if seat in self.acted:
            return "an all-in for under half a bet does not reopen raising"
        return "that is not a size on offer"

    def completes_to(self) -> Chips:
        return self.full + self.sizes[-1] if self.level > self.full else 0

    def _raise(self, to: Chips) -> None:
        unit, increase = self.sizes[0], to - self.full
        if increase >= unit or 2 * (to - (self.full or self.bring_in)) >= unit:
            if increase > unit:
                self.sizes = tuple(size for size in self.sizes if size >= increase)
            self.full = to
            self.bets += 1
            self.acted.clear()

    def _count_bring_in(self) -> None:
        self.bring_in_owed = False
        if self.bring_in == self.sizes[0]:
            self.full, self.bets = self.bring_in, 1


class RangedRound(Round):
    """Pot limit and no limit. The one entry of ``sizes`` is the step: the least raise."""

    def __init__(
        self, players: list[Player], active: int, opener: int, rules: Rules, bring_in: Chips
    ) -> None:
        self.rules = rules
        super().__init__(players, active, opener, (rules.small_bet,), bring_in, rules.cardroom)

    def amounts(self) -> Amounts | None:
        ends = [action.to for action in self.legal() if action.to]
        if self.to_act is None or not ends:
            return None
        player = self.players[self.to_act]
        stack, chip = player.bet + player.stack, self.rules.smallest_chip
        return Amounts(ends[0], ends[-1], chip, stack, *self._level_and_pot(player))

    def _raises(self, seat: int, stack: Chips) -> list[Chips]:
        """The two ends of the range."""
        if seat in self.acted and not self._is_reopened(seat):
            return []
        unraised = self.level == self.bring_in
        least = self.rules.small_bet if unraised else self.level + self.sizes[0]
        if least >= stack:
            return [stack]
        most = stack
        if self.rules.pot_limit:
            most = min(stack, sum(self._level_and_pot(self.players[seat])))
        return [least, most] if most > least else [least]

    def _why_no_raise(self, seat: int, to: Chips) -> str:
        amounts = self.amounts()
        if seat in self.acted and not self._is_reopened(seat):
            return "an all-in for less than a full raise does not reopen raising"
        if amounts and to > amounts.most:
            return "that is over the pot limit"
        if amounts and to >= amounts.least:
            return "that is finer than the smallest chip"
        return "that is too small a bet or raise"

    def completes_to(self) -> Chips:
        return self.rules.small_bet if self.level == self.bring_in else 0

    def _raise(self, to: Chips) -> None:
        lift = to if self.bring_in_owed else to - self.level
        if lift > self.sizes[0]:
            self.sizes = (lift,)

    def _is_reopened(self, seat: int) -> bool:
        then = self.acted[seat]
        if self.level - then >= self.sizes[0]:
            return True
        return then == self.bring_in and self.level >= self.rules.small_bet

    def _level_and_pot(self, player: Player) -> tuple[Chips, Chips]:
        """The level, and the pot once the player has called it."""
        level = 0 if self.bring_in_owed else self.level
        return level, sum([other.paid for other in self.players]) + level - player.bet
