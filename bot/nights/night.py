"""A session, which is a series of nights, and one night of it, as they are stored."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from enum import StrEnum, auto
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from bot.core.record import Record
from bot.core.stored import Json
from bot.core.terms import Options, Terms
from bot.nights.recurrence import Repeat, describe_repeat, next_start
from bot.nights.results import NightResults
from bot.storage.members import Member
from bot.tables.manager import Orders

REMINDER_S = 15 * 60
HOLD_S = 5 * 60
"""How long seats are held, and how long a tournament waits for its field."""
LATE_S = 60 * 60
"""A start that is missed by more than this is skipped."""


@dataclass(frozen=True)
class Schedule:
    first: datetime
    """The wall time, with no zone, so that 20:00 stays 20:00."""
    fold: int
    """JSON would lose it from ``first``."""
    zone: str
    repeat: Repeat

    def starts(self, after: float) -> Iterator[float]:
        first, zone = self.first.replace(fold=self.fold), ZoneInfo(self.zone)
        while start := next_start(first, zone, self.repeat, datetime.fromtimestamp(after, UTC)):
            after = start.timestamp()
            yield after

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, ZoneInfo(self.zone))

    def __str__(self) -> str:
        return f"{describe_repeat(self.first, self.repeat)} at {self.first:%H:%M}, {self.zone} time"


@dataclass(frozen=True)
class Plan:
    """What the host asked for. A night keeps its own copy, which is fixed once it opens."""

    name: str
    host: Member
    schedule: Schedule
    options: Options
    terms: Terms
    role_id: int | None


@dataclass(kw_only=True)
class Session(Record):
    KIND: ClassVar[str] = "session"

    plan: Plan
    after: float
    """Every start up to here has been dealt with."""
    skips: list[date] = field(default_factory=list)
    night_id: int = 0
    """The latest night to be announced."""

    def starts(self, after: float) -> Iterator[float]:
        schedule = self.plan.schedule
        return (at for at in schedule.starts(after) if schedule.local(at).date() not in self.skips)

    def coming(self, now: float) -> Iterator[float]:
        """The starts that can still be made."""
        return self.starts(max(self.after, now - LATE_S)) if self.open else iter(())


class Answer(StrEnum):
    GOING = auto()
    MAYBE = auto()
    NO = auto()


@dataclass(frozen=True)
class Rsvp:
    member: Member
    answer: Answer


@dataclass(frozen=True)
class Reminder:
    at: float
    user_ids: list[int]
    role_id: int | None


class Outcome(StrEnum):
    PLAYED = auto()
    TOO_FEW = auto()
    SKIPPED = auto()
    CANCELLED = auto()
    CLOSED = auto()
    """By its host, before a deal."""
    MISSED = auto()
    NO_ROOM = auto()


@dataclass(kw_only=True)
class Night(Record):
    KIND: ClassVar[str] = "night"

    session_id: int
    plan: Plan
    starts_at: float
    skips: list[date] = field(default_factory=list)
    """Later nights that are off, to announce."""
    rsvps: list[Rsvp] = field(default_factory=list)
    """In the order given."""
    moves: int = 0
    """How often its start has been changed."""

    event_id: int | None = None
    """Its scheduled event in Discord, once there has been one."""
    asked_at: float | None = None
    """Since when the reminder has waited to hear who is interested in that event."""
    interested: list[int] | None = None
    reminder: Reminder | None = None
    role_pinged: bool = False

    opened_at: float | None = None
    called: list[Member] = field(default_factory=list)
    """Those who were going as it opened."""
    holds: list[Member] = field(default_factory=list)
    held_since: float = 0
    tournament_id: int | None = None
    tables: list[int] = field(default_factory=list)
    channels: list[int] = field(default_factory=list)
    orders: Orders = field(default_factory=Orders)
    """Its pause, end and kicks, which it hands on to each of its tables."""
    tables_opened: int = 0
    tables_lost: int = 0
    threads: bool = True
    """False once they have proved impossible."""

    started: bool = False
    """Two have sat, and the one clock of all its tables runs."""
    deals_left: int | None = None
    """At the table that is furthest on."""
    extensions: int = 0
    warned: bool = False
    last_call: bool = False

    outcome: Outcome | None = None
    ended_at: float = 0
    also_missed: int = 0
    sheet: NightResults | None = None
    next_at: float | None = None

    @staticmethod
    def upgrade(state: Json) -> None:
        state["orders"] = {it: state.pop(it) for it in ("barred", "paused", "ends_at", "ending")}

    def steer(self, **orders: Any) -> None:
        self.orders = replace(self.orders, **orders)

    @property
    def terms(self) -> Terms:
        return self.plan.terms

    @property
    def host(self) -> Member:
        return self.plan.host

    @property
    def upcoming(self) -> bool:
        return self.open and self.opened_at is None

    @property
    def running(self) -> bool:
        return self.open and self.opened_at is not None

    def answered(self, *answers: Answer) -> list[Member]:
        return [rsvp.member for rsvp in self.rsvps if rsvp.answer in answers]
