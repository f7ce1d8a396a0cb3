"""The rules as data: the game, the limit and its stakes, and the house's profile and rake."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from engine.chips import CHIP, QUARTER, Chips, format_chips
from engine.errors import FinerThanAChip, RuleError
from engine.games import Game

MAX_PLAYERS = 8
ROUNDS = 4
MAX_SPREAD: Chips = 1000 * CHIP

RakeSchedule = tuple[tuple[Chips, Chips], ...]
"""Pot sizes, each with the fee taken when the pot reaches it."""


class Profile(StrEnum):
    HOME = "home"
    CARDROOM = "cardroom"


class Limit(StrEnum):
    FIXED = "fixed"
    """Also spread limit: see ``Rules.spread``."""
    POT = "pot"
    NONE = "none"


@dataclass(frozen=True)
class Rules:
    profile: Profile
    ante: Chips
    bring_in: Chips
    small_bet: Chips
    big_bet: Chips
    spread: bool = False
    """The two bets are then a spread's minimum and maximum."""
    rake: RakeSchedule = ()
    game: Game = Game.CLASSIC
    limit: Limit = Limit.FIXED

    def __post_init__(self) -> None:
        if self.ante < 0:
            raise RuleError("the ante cannot be negative")
        if not 0 < self.bring_in <= self.small_bet <= self.big_bet:
            raise RuleError("the stakes must rise: 0 < bring-in <= small bet <= big bet")
        if self.ranged and self.spread:
            raise RuleError("a spread cannot be played at pot limit or no limit")
        if self.ranged and self.bring_in == self.small_bet:
            raise RuleError("at pot limit and no limit the bring-in must be below the small bet")
        if self.spread and self.big_bet - self.small_bet > MAX_SPREAD:
            raise RuleError(f"a spread can be at most {format_chips(MAX_SPREAD)} wide")
        if self.rake and not self.cardroom:
            raise RuleError("home rules take no rake")
        if any(size < 0 or fee < 0 for size, fee in self.rake):
            raise RuleError("the rake cannot be negative")
        fees = (fee for _, fee in self.rake)
        self.require_whole_chips(self.ante, self.bring_in, self.small_bet, self.big_bet, *fees)

    @cached_property
    def cardroom(self) -> bool:
        """Cardrooms burn cards, muck beaten hands, break ties by seat and allow protection."""
        return self.profile == Profile.CARDROOM

    @cached_property
    def ranged(self) -> bool:
        """At pot limit and no limit, any amount in a range may be bet."""
        return self.limit != Limit.FIXED

    @cached_property
    def pot_limit(self) -> bool:
        return self.limit == Limit.POT

    @cached_property
    def smallest_chip(self) -> Chips:
        return QUARTER if self.cardroom else CHIP

    def require_whole_chips(self, *amounts: Chips) -> None:
        for amount in amounts:
            if amount % self.smallest_chip:
                raise FinerThanAChip(
                    f"{format_chips(amount)} is finer than the smallest chip, "
                    f"{format_chips(self.smallest_chip)}"
                )

    def sizes(self, round_number: int, *, open_pair: bool = False) -> tuple[Chips, ...]:
        """The bet sizes that a round (1 to 4) starts with, smallest first."""
        small, big = self.small_bet, self.big_bet
        if self.ranged:
            return (small,)
        if self.spread:
            return tuple(sorted({small, *range(small + -small % CHIP, big, CHIP), big}))
        if round_number > 2:
            return (big,)
        doubles = open_pair and round_number == 2 and self.game.open_pair and big > small
        return (small, big) if doubles else (small,)

    def rake_on(self, pot: Chips) -> Chips:
        return sum(fee for size, fee in self.rake if pot >= size)


HOME = Rules(Profile.HOME, ante=1 * CHIP, bring_in=1 * CHIP, small_bet=2 * CHIP, big_bet=4 * CHIP)


@dataclass(frozen=True)
class Stakes:
    """One row of the cardroom's list."""

    small_bet: Chips
    big_bet: Chips
    least_buy_in: Chips
    ante: Chips
    bring_in: Chips
    schedule: RakeSchedule
    spread: bool = False

    def rules(
        self, *, raked: bool = False, game: Game = Game.CLASSIC, limit: Limit = Limit.FIXED
    ) -> Rules:
        bets = (self.ante, self.bring_in, self.small_bet, self.big_bet)
        rake = self.schedule if raked else ()
        return Rules(Profile.CARDROOM, *bets, self.spread, rake, game, limit)


_LOW = ((500, 50), (1200, 25), (2000, 25))
_MIDDLE = ((2000, 100), (3000, 50), (4000, 50), (5000, 50), (6000, 50))
_HIGH = ((4000, 100), (5000, 50), (7000, 50), (10000, 100))

STAKES = {
    "0.5-1": Stakes(50, 100, 1000, 0, 25, _LOW),
    "1-2": Stakes(100, 200, 2000, 25, 50, _LOW),
    "2-4": Stakes(200, 400, 2000, 25, 100, _MIDDLE),
    "3-6": Stakes(300, 600, 3000, 25, 100, _MIDDLE),
    "4-8": Stakes(400, 800, 4000, 50, 200, _MIDDLE),
    "5-10": Stakes(500, 1000, 5000, 50, 200, _MIDDLE),
    "6-12": Stakes(600, 1200, 6000, 50, 300, _MIDDLE),
    "8-16": Stakes(800, 1600, 8000, 100, 400, _MIDDLE),
    "10-20": Stakes(1000, 2000, 10000, 100, 500, _HIGH),
    "15-30": Stakes(1500, 3000, 15000, 200, 700, _HIGH),
    "20-40": Stakes(2000, 4000, 20000, 200, 1000, _HIGH),
    "30-60": Stakes(3000, 6000, 30000, 300, 1500, _HIGH),
    "spread 1-3": Stakes(100, 300, 3000, 25, 100, _LOW, spread=True),
    "spread 1-5": Stakes(100, 500, 3000, 25, 100, _LOW, spread=True),
}
