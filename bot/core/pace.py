"""How fast a game goes: every wait and limit that differs between live and slow play."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache

from bot.storage.slots import Pool
from bot.typed.length import DAY, HOUR, MINUTE
from engine.tournament import DEALS_PER_HOUR

MIN_CLOCK_S, USUAL_CLOCK_S, MAX_CLOCK_S = 10, 30, 300
MIN_HOURS, USUAL_HOURS, MAX_HOURS = 1, 12, 72


class PaceKind(StrEnum):
    LIVE = auto()
    SLOW = auto()


class AfterDowntime(StrEnum):
    """What players get after the bot has been down."""

    FRESH_CLOCK = auto()
    TIME_LOST = auto()


class Feature(StrEnum):
    """What makes sense at only some paces."""

    AUTO_BRING_IN = auto()
    BREAKS = auto()
    CALL_UP_TO = auto()
    DEALERS_CHOICE = auto()
    PROTECTION = auto()
    QUIET_HOURS = auto()


@dataclass(frozen=True)
class Pace:
    clock_s: int
    bank_s: int
    reminder_s: float
    """What is left on a player's clock when they are reminded."""
    timeouts_to_sit_out: int
    out_limit_s: float
    """A player who is away or without chips for this long is cashed out."""
    idle_limit_s: float
    """A table that cannot deal for this long closes."""
    pause_limit_s: float
    """So does a lobby or a paused game, after this long."""
    hidden_limit_s: float
    """And a table that Discord refuses to show."""
    warning_s: float
    """The host is told this long before a tournament, or a slow table, ends for standing still."""
    arrival_s: float
    """How long a table waits for a player who was sent to it."""
    min_break_s: float
    """Between deals. The operator may choose a longer one."""
    deal_s: float
    """How long a deal is expected to take. A tournament's ladder is fitted by it."""
    level_save_s: float
    """How often a tournament's level clock is stored. A crash can set it back by no more."""
    usual_length: str
    usual_tournament_length: str
    usual_extension: str
    max_length_s: int
    after_downtime: AfterDowntime
    pool: Pool
    features: frozenset[Feature]
    unwatched: bool
    """Its players are elsewhere between turns. So each turn is a new message with a ping, and the
    game is out of memory until something happens."""


def deals_a_week(clock_s: int, players: int) -> int:
    """Estimates slow play: three moves each in a deal, and a third of the clock for a move."""
    return max(1, round(7 * DAY / (players * clock_s)))


@cache
def pace_of(pace_kind: PaceKind, clock_s: int) -> Pace:
    return {PaceKind.LIVE: _live, PaceKind.SLOW: _slow}[pace_kind](clock_s)


def _live(clock_s: int) -> Pace:
    return Pace(
        clock_s=clock_s,
        bank_s=clock_s,
        reminder_s=clock_s / 2,
        timeouts_to_sit_out=2,
        out_limit_s=15 * MINUTE,
        idle_limit_s=20 * MINUTE,
        pause_limit_s=HOUR,
        hidden_limit_s=HOUR,
        warning_s=10 * MINUTE,
        arrival_s=45,
        min_break_s=0,
        deal_s=HOUR / DEALS_PER_HOUR,
        level_save_s=15,
        usual_length="2 hours",
        usual_tournament_length="2 hours",
        usual_extension="30 minutes",
        max_length_s=DAY,
        after_downtime=AfterDowntime.FRESH_CLOCK,
        pool=Pool.REAL,
        features=frozenset({Feature.BREAKS, Feature.DEALERS_CHOICE, Feature.PROTECTION}),
        unwatched=False,
    )


def _slow(clock_s: int) -> Pace:
    patience_s = max(7 * DAY, 4 * clock_s)
    return Pace(
        clock_s=clock_s,
        bank_s=0,
        reminder_s=clock_s / 4,
        timeouts_to_sit_out=3,
        out_limit_s=max(3 * DAY, 3 * clock_s),
        idle_limit_s=patience_s,
        pause_limit_s=patience_s,
        hidden_limit_s=DAY,
        warning_s=DAY,
        arrival_s=0,
        min_break_s=30,
        deal_s=clock_s / 2,
        level_save_s=math.inf,
        usual_length="7 days",
        # In deals, as antes that rise with the calendar would end it after a handful.
        usual_tournament_length="24 deals",
        usual_extension="1 day",
        max_length_s=60 * DAY,
        after_downtime=AfterDowntime.TIME_LOST,
        pool=Pool.SLOW,
        features=frozenset({Feature.AUTO_BRING_IN, Feature.CALL_UP_TO, Feature.QUIET_HOURS}),
        unwatched=True,
    )
