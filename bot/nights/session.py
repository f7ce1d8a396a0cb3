"""A session, which is the rule for a series of nights, as it is stored."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum, auto
from typing import ClassVar
from zoneinfo import ZoneInfo

from bot.core.record import Record
from bot.core.terms import Options, RoleId, Terms
from bot.leagues.finalists import Final
from bot.nights import upgrade
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.stored import Json, key, stored
from bot.typed.when.repeat import DAY, WEEK, Repeat, days, week_of
from bot.typed.words import WEEKDAYS
from engine.chips import Chips

LATE_S = 60 * 60
"""A start that is missed by more than this is skipped."""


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
    zone_known: bool = key("zone_known", default=True)
    """False for a single night that is in UTC only because nobody has given a zone."""

    @property
    def first_day(self) -> date:
        return self.first.date() - self.overnight * DAY

    @property
    def first_start(self) -> float:
        return self.start_on(self.first_day)

    @property
    def clock(self) -> timedelta:
        """The wall time, from the start of a night's day."""
        return self.first - datetime.combine(self.first_day, time())

    @property
    def week(self) -> int:
        """Of the month, counted from 0."""
        return week_of(self.first_day) if self.chosen_week is None else self.chosen_week

    def typed(self, *, dated: bool = True) -> str:
        """A `when` that reads back as its start, or undated as the next such time."""
        hour = f"{'night at ' * self.overnight}{self.first:%H:%M}"
        weekday = WEEKDAYS[self.first_day.weekday()]
        if self.repeat == Repeat.MONTHLY and (self.chosen_week is not None or not dated):
            week = ("first", "second", "third", "fourth", "last")[self.week]
            return f"{week} {weekday} of the month {hour}"
        if dated:
            return f"{self.first_day} {hour}"
        return hour if self.repeat in (Repeat.DAILY, Repeat.WEEKDAYS) else f"{weekday} {hour}"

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
    def understood(self) -> Options:
        """Its options, with the length as it was understood and not as it was typed."""
        return replace(self.options, length=self.terms.length.typed)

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
    LAPSED = auto()
    """They had entered, and then the night changed."""


@stored(frozen=True)
class Entry:
    """What a member agreed to, in entering a tournament ahead of its night."""

    fee: Chips = key("fee")
    only: RoleId | None = key("only")
    starts_at: float = key("starts_at", default=0)


@stored(frozen=True)
class Rsvp:
    member: Member = key("member")
    answer: Answer = key("answer")
    entry: Entry | None = key("entry", default=None)


@stored(frozen=True)
class OldChange:
    """A skip, a move or answers that an earlier version kept in the session, and not in a night."""

    day: date = key("day")
    moved_to: float | None = key("moved_to")
    skipped: bool = key("skipped")
    rsvps: list[Rsvp] | None = key("rsvps")
    """None if the night was never announced."""


@stored(kw_only=True)
class Session(Record):
    """Each night that has been announced or changed is a ``Night``. ``Calendar`` joins the two."""

    KIND: ClassVar[str] = "session"

    plan: Plan = key("plan")
    cohosts: list[Member] = key("cohosts", default_factory=list)
    after: float = key("after")
    """Every start up to here has been dealt with."""
    past: list[date] = key("past", default_factory=list)
    """The days of its latest nights, so that one that was held early does not come again."""
    night_id: int = key("night_id", default=0)
    """The latest night to be announced."""
    skipped_at: float = key("skipped_at", default=0)
    """When a night of it was last skipped."""
    old_changes: list[OldChange] = key("old_changes", default_factory=list)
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
    """Those who meant to come when the series was cancelled."""
    finished: bool = key("finished", default=False)
    """It has no night left, and is open only to tell of ``unshown``, or for a skip to be undone."""

    @staticmethod
    def from_version_6(state: Json) -> None:
        upgrade.session_from_6(state)

    @property
    def active(self) -> bool:
        return self.open and not self.finished

    @property
    def hosts(self) -> tuple[Member, ...]:
        """Its creator first."""
        return self.plan.host, *self.cohosts

    def note_past(self, day: date, starts_at: float) -> None:
        """That night has opened, or its time has gone by."""
        self.after = max(self.after, starts_at)
        self.past = [*(it for it in self.past if it >= day - WEEK), day]
