"""A session, which is a series of nights, and its schedule, as they are stored."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple
from zoneinfo import ZoneInfo

from bot.core.record import Record
from bot.core.terms import Options, RoleId, Terms
from bot.leagues.finalists import Final
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.stored import key, stored
from bot.typed.when.repeat import DAY, Repeat, days, week_of
from engine.chips import Chips

LATE_S = 60 * 60
"""A start that is missed by more than this is skipped."""


class Start(NamedTuple):
    day: date
    """The series' own day for this night, which names it even after it has been moved."""
    at: float


@stored(frozen=True)
class Schedule:
    """It counts in local days, so a clock change never moves its time."""

    first: datetime = key("first")
    """The wall time, with no zone, so that 20:00 stays 20:00."""
    fold: int = key("fold")
    """JSON would lose it from ``first``."""
    zone: str = key("zone")
    repeat: Repeat = key("repeat")
    chosen_week: int | None = key("week", default=None)
    """Needed where a month's last Friday is also its fourth."""
    overnight: bool = key("overnight", default=False)
    """Friday night at 1 is a Friday's night, though it starts on Saturday."""

    @property
    def first_day(self) -> date:
        return self.first.date() - self.overnight * DAY

    @property
    def clock(self) -> timedelta:
        """The wall time, from the start of a night's day."""
        return self.first - datetime.combine(self.first_day, time())

    @property
    def week(self) -> int:
        """Of the month, counted from 0."""
        return week_of(self.first_day) if self.chosen_week is None else self.chosen_week

    def days(self, since: date) -> Iterator[date]:
        return (it for it in days(self.first_day, self.repeat, self.week, since) if it >= since)

    def meets_on(self, day: date) -> bool:
        return next(self.days(day), None) == day

    def start_on(self, day: date) -> float:
        """A time that the clocks skip moves forward with them.

        One that occurs twice starts the first time round, unless it is ``first`` and says not.
        """
        wall = datetime.combine(day, time(), ZoneInfo(self.zone)) + self.clock
        return wall.replace(fold=self.fold if day == self.first_day else 0).timestamp()

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, UTC).astimezone(ZoneInfo(self.zone))


@stored(frozen=True)
class Fixture:
    """Where a night stands in the league that its host chose."""

    league: League = key("league")
    week: int = key("week", default=0)
    final: Final | None = key("final", default=None)
    finalists: list[Member] = key("finalists", default_factory=list)

    @property
    def waits(self) -> bool:
        """A final waits for the last week. Any other night does if no week is left for it."""
        league = self.league
        if self.final:
            return bool(league.open and league.nights)
        return not league.open or self.week > (league.nights or self.week)


@stored(frozen=True)
class Plan:
    """What the host asked for. A night keeps its own copy, which is fixed once it opens."""

    name: str = key("name")
    host: Member = key("host")
    schedule: Schedule = key("schedule")
    options: Options = key("options")
    terms: Terms = key("terms")
    role_id: int | None = key("role_id")
    fixture: Fixture | None = key("fixture", default=None)
    """Without one, it counts in the season."""
    ranked: bool = key("ranked", default=True)
    """False if it counts nowhere."""

    @property
    def final(self) -> Final | None:
        return self.fixture.final if self.fixture else None

    @property
    def waits(self) -> bool:
        return bool(self.fixture and self.fixture.waits)


class Answer(StrEnum):
    GOING = auto()
    MAYBE = auto()
    NO = auto()


@stored(frozen=True)
class Entry:
    """The terms on which a member entered a tournament ahead of its night."""

    fee: Chips = key("fee")
    only: RoleId | None = key("only")


@stored(frozen=True)
class Rsvp:
    member: Member = key("member")
    answer: Answer = key("answer")
    entry: Entry | None = key("entry", default=None)


@stored(kw_only=True)
class Session(Record):
    KIND: ClassVar[str] = "session"

    plan: Plan = key("plan")
    after: float = key("after")
    """Every start up to here has been dealt with."""
    night_id: int = key("night_id", default=0)
    """The latest night to be announced."""
    skips: list[date] = key("skips", default_factory=list)
    moves: dict[date, float] = key("moves", default_factory=dict)
    """Single nights that start at another time. They keep their order in the series."""
    answers: dict[date, list[Rsvp]] = key("answers", default_factory=dict)
    """Kept for each night whose announcement was taken back, in case it returns."""
    restored: list[date] = key("restored", default_factory=list)
    """Nights that the channel was told are off, and has yet to be told are back."""
    unshown: list[float] = key("unshown", default_factory=list)
    """The starts that were skipped because Discord refused our posts, to tell the host of."""
    unshown_at: float = key("unshown_at", default=0)
    """When the latest of them was given up."""
    quiet_until: float = key("quiet_until", default=0)
    """A final is announced after its league's last results and its champion, not among them."""
    put_back_to: float | None = key("put_back_to", default=None)
    """For a final whose time came while its league still had nights to play."""
    cancelled: bool = key("cancelled", default=False)
    expecting: list[Member] = key("expecting", default_factory=list)
    """Those who meant to come to the next night when the series was cancelled."""
    finished: bool = key("finished", default=False)
    """It has no night left, and is open only until its host has been told of ``unshown``."""

    @property
    def active(self) -> bool:
        return self.open and not self.finished

    def all_starts(self, after: float) -> Iterator[Start]:
        """Skipped ones too."""
        schedule = self.plan.schedule
        since = min([schedule.local(after).date() - 2 * DAY, *self.moves])
        for day in schedule.days(since):
            if (at := self.moves.get(day) or schedule.start_on(day)) > after:
                yield Start(day, at)

    def starts(self, after: float) -> Iterator[Start]:
        return (it for it in self.all_starts(after) if it.day not in self.skips)

    def ahead(self, now: float) -> Iterator[Start]:
        """The starts that could still be made, skipped or not."""
        return self.all_starts(max(self.after, now - LATE_S))

    def coming(self, now: float) -> Iterator[Start]:
        return (it for it in self.ahead(now) if it.day not in self.skips) if self.open else iter(())

    def next_at(self, now: float) -> float | None:
        return next((it.at for it in self.coming(now)), None)

    def start_of(self, day: date) -> float:
        return self.moves.get(day) or self.plan.schedule.start_on(day)

    def skipped(self, now: float) -> list[date]:
        """Those that are still ahead."""
        return sorted(day for day in self.skips if self.start_of(day) > now)
