"""How the stakes rise, fitted to the size of the field and the agreed length."""

from dataclasses import dataclass
from math import ceil, log, sqrt

from engine.chips import CHIP, Chips
from engine.errors import RuleError
from engine.games import Game
from engine.rules import Limit, Profile, Rules

STARTING_STACK: Chips = 10_000 * CHIP
DEALS_PER_HOUR = 60
MAX_ENTRANTS = 64
MIN_DEALS = 5
MAX_DEALS = 24 * DEALS_PER_HOUR

_LEVELS = 12
# Wild tables finish at a small part of the ante that timid ones need. A steep rise puts the two
# only a few levels apart, and a steeper one cuts overtime short.
_RISE = 1.5
_OVERTIME_RISE = 2.0
_BIG_BETS = {Limit.POT: 0.6, Limit.NONE: 0.4}
_SPLIT_POTS = 5
_ROUND_DIGITS = (10, 15, 20, 25, 30, 40, 50, 60, 75)
_ROUND_ANTES = [
    ante * CHIP
    for ante in (1, 2, 3, 4, 5, 6, 8, *(n * 10**zeros for zeros in range(5) for n in _ROUND_DIGITS))
]


@dataclass(frozen=True)
class Ladder:
    deals_per_level: int
    planned_levels: int
    """The levels that fill the agreed length. More follow if they are needed."""
    antes: tuple[Chips, ...]
    game: Game = Game.CLASSIC
    limit: Limit = Limit.FIXED

    @property
    def late_levels(self) -> int:
        """Late entry lasts this many levels."""
        return self.planned_levels // 4

    def rules(self, level: int) -> Rules:
        """The home game's proportions. The last ante puts every stack all-in, and stays."""
        ante = self.antes[min(level, len(self.antes) - 1)]
        return Rules(Profile.HOME, ante, ante, 2 * ante, 4 * ante, game=self.game, limit=self.limit)


def ladder(
    players: int,
    deals: int,
    game: Game = Game.CLASSIC,
    limit: Limit = Limit.FIXED,
    stack: Chips = STARTING_STACK,
) -> Ladder:
    """A ladder on which about half of all tournaments are over within ``deals`` deals a table."""
    if not 2 <= players <= MAX_ENTRANTS:
        raise RuleError(f"A tournament takes 2 to {MAX_ENTRANTS} players.")
    if not MIN_DEALS <= deals <= MAX_DEALS:
        raise RuleError(f"A tournament lasts {MIN_DEALS} to {MAX_DEALS:,} deals or minutes.")
    deals_per_level = ceil(deals / _LEVELS)
    levels = deals / deals_per_level
    closing = _closing_ante(players, deals_per_level) * stack / STARTING_STACK
    closing *= _allowance(game, limit, players / deals_per_level)
    antes = [0]
    while antes[-1] < _ROUND_ANTES[-1]:
        past_the_end = len(antes) - 0.5 - levels  # at the middle of this level
        aim = closing * (_OVERTIME_RISE if past_the_end > 0 else _RISE) ** past_the_end
        higher = (ante for ante in _ROUND_ANTES if ante > antes[-1])
        antes.append(min(higher, key=lambda ante: abs(log(ante / aim))))
    return Ladder(deals_per_level, round(levels), tuple(antes[1:]), game, limit)


def _closing_ante(players: int, deals_per_level: int) -> float:
    """The ante at which the last two players are likely to finish.

    A stack wanders like a random walk: as far as the ante times the square root of the deals.
    The constants are fitted to simulated play, between timid and wild. A single deal can only
    knock out so many, so the shortest levels need more than the square root says.
    """
    return players * STARTING_STACK / (13 * sqrt(deals_per_level - 0.75))


def _allowance(game: Game, limit: Limit, players_per_deal: float) -> float:
    """A factor on the antes, also fitted. Split pots knock players out later. One big bet can do
    it early, which counts for more the fewer the players and the longer the levels."""
    big_bets = min(1, _BIG_BETS[limit] * sqrt(players_per_deal)) if limit in _BIG_BETS else 1
    return big_bets * (_SPLIT_POTS if len(game.rankings) > 1 else 1)
