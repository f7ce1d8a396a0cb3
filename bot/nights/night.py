"""One night of a series, as it is stored: the one home of its start, answers, entries and kicks."""

from datetime import date
from enum import StrEnum, auto
from typing import ClassVar

from bot.core.record import Record
from bot.core.terms import Format, Terms
from bot.nights import upgrade
from bot.nights.results import NightResults
from bot.nights.session import Answer, Entry, Plan, Rsvp
from bot.storage.corrections import CorrectionKind
from bot.storage.members import Member
from bot.stored import Json, key, stored
from bot.tables.manager import Orders

REMINDER_S = 15 * 60
HOLD_S = 5 * 60
"""How long seats are held, and how long a tournament waits for its field."""


class Phase(StrEnum):
    """A night goes through these in order, and from any of them straight to the last."""

    PLANNED = auto()
    """Not on show: it is off, or its turn has not come. An announced night can return here."""
    ANNOUNCED = auto()
    GATHERING = auto()
    """Its tables or lobby are open."""
    PLAYING = auto()
    """Two have sat, and the one clock of all its tables runs."""
    OVER = auto()


class Outcome(StrEnum):
    PLAYED = auto()
    TOO_FEW = auto()
    WITHDRAWN = auto()
    """It ended while it was not on show, as a skipped night does."""
    CANCELLED = auto()
    CLOSED = auto()
    """By its host, before a deal."""
    MISSED = auto()
    """The bot was down."""
    UNSHOWN = auto()
    """Discord refused its posts."""
    NO_ROOM = auto()


class News(StrEnum):
    MOVED = auto()
    OFF = auto()
    BACK = auto()
    LAPSED = auto()
    NOW_A_TOURNAMENT = auto()
    QUALIFIED = auto()
    DROPPED = auto()
    """Out of a final."""
    KICKED = auto()
    LET_BACK = auto()


@stored(frozen=True)
class Notice:
    """A message to those whose plans have changed. It stands for as long as it is true."""

    number: int = key("number")
    news: News = key("news")
    user_ids: list[int] = key("user_ids")
    at: float = key("at")


@stored()
class Told:
    """What the channel last heard of a night. Whatever differs from it is news."""

    starts_at: float = key("starts_at")
    terms: Terms = key("terms")
    finalists: list[int] = key("finalists", default_factory=list)
    """User ids."""
    off_since: float | None = key("off_since", default=None)


@stored()
class Announcement:
    rsvps: list[Rsvp] = key("rsvps", default_factory=list)
    """In the order given."""
    later_skips: list[date] = key("skips", default_factory=list)
    later_moves: list[float] = key("later_moves", default_factory=list)
    event_id: int | None = key("event_id", default=None)
    """Its scheduled event in Discord, once there has been one."""
    here: list[int] = key("here", default_factory=list)
    """The members who have entered and have said, shortly before the start, that they are here."""
    told: Told | None = key("told", default=None)
    """None until it is first announced."""
    notices: list[Notice] = key("notices", default_factory=list)
    notices_sent: int = key("notices_sent", default=0)


@stored(frozen=True)
class Reminder:
    at: float = key("at")
    user_ids: list[int] = key("user_ids")
    role_id: int | None = key("role_id")
    cannot_pay: list[int] = key("cannot_pay", default_factory=list)
    """Users who have entered, but whose wallets cannot cover the fee."""


@stored()
class Reminding:
    asked_at: float | None = key("asked_at", default=None)
    """Since when the reminder has waited to hear who is interested in the event."""
    interested: list[int] | None = key("interested", default=None)
    sent: Reminder | None = key("reminder", default=None)
    role_pinged: bool = key("role_pinged", default=False)
    number: int = key("number", default=0)
    """Rises whenever the reminder becomes due afresh."""


@stored()
class Seating:
    opened_at: float | None = key("opened_at", default=None)
    called: list[Member] = key("called", default_factory=list)
    """Those who were going as it opened."""
    holds: list[Member] = key("holds", default_factory=list)
    held_since: float = key("held_since", default=0)
    on_time: bool = key("on_time", default=False)
    """Its tournament deals at the night's start, and does not wait for a field."""
    tournament_id: int | None = key("tournament_id", default=None)
    tables: list[int] = key("tables", default_factory=list)
    channels: list[int] = key("channels", default_factory=list)
    tables_opened: int = key("tables_opened", default=0)
    tables_lost: int = key("tables_lost", default=0)
    threads: bool = key("threads", default=True)
    """False once they have proved impossible."""


@stored()
class Countdown:
    deals_left: int | None = key("deals_left", default=None)
    """At the table that is furthest on."""
    extensions: int = key("extensions", default=0)
    warned: bool = key("warned", default=False)
    last_call: bool = key("last_call", default=False)


@stored(frozen=True)
class HostAct:
    """Something that a host did which bears on the scores, for the league's corrections."""

    kind: CorrectionKind = key("what")
    host_id: int = key("host_id")
    member_id: int | None = key("member_id")
    at: float = key("at")


@stored(frozen=True)
class Closing:
    outcome: Outcome = key("outcome")
    at: float = key("ended_at")
    also_missed: int = key("also_missed", default=0)
    results: NightResults | None = key("sheet", default=None)


@stored(kw_only=True)
class Night(Record):
    KIND: ClassVar[str] = "night"

    session_id: int = key("session_id")
    plan: Plan = key("plan")
    cohosts: list[Member] = key("cohosts", default_factory=list)
    day: date = key("day")
    """Its series' own day for it, which names it even after it has been moved."""
    starts_at: float = key("starts_at")
    moved: bool = key("moved", default=False)
    """A host chose its start, so it keeps that when the series' hour changes."""
    delayed_s: float = key("delayed_s", default=0)
    """By how much it has been put back since it was last moved."""
    skipped: bool = key("skipped", default=False)
    phase: Phase = key("phase", default=Phase.ANNOUNCED)
    announcement: Announcement = key("announcement", default_factory=Announcement)
    reminding: Reminding = key("reminding", default_factory=Reminding)
    seating: Seating = key("seating", default_factory=Seating)
    orders: Orders = key("orders", default_factory=Orders)
    """Its pause, end and kicks, which it hands on to each of its tables."""
    countdown: Countdown = key("countdown", default_factory=Countdown)
    closing: Closing | None = key("closing", default=None)
    acts: list[HostAct] = key("acts", default_factory=list)
    erased: list[str] = key("erased", default_factory=list)
    """The marks of players who were erased while it ran."""

    @staticmethod
    def from_version_5(state: Json) -> None:
        upgrade.night_from_5(state)

    @staticmethod
    def from_version_6(state: Json) -> None:
        upgrade.night_from_6(state)

    @property
    def terms(self) -> Terms:
        return self.plan.terms

    @property
    def host(self) -> Member:
        return self.plan.host

    @property
    def hosts(self) -> tuple[Member, ...]:
        """Its series' creator first."""
        return self.host, *self.cohosts

    @property
    def on(self) -> bool:
        """It is not skipped, and any league of its has a place for it."""
        return not (self.skipped or self.plan.waits)

    @property
    def at_usual_time(self) -> bool:
        return self.starts_at == self.plan.schedule.start_on(self.day)

    @property
    def held_on(self) -> date:
        """Its day, or the one that it has been moved to."""
        return self.day if self.at_usual_time else self.plan.schedule.local(self.starts_at).date()

    @property
    def ahead(self) -> bool:
        """It has not opened, whether or not it is on."""
        return self.phase in (Phase.PLANNED, Phase.ANNOUNCED)

    @property
    def upcoming(self) -> bool:
        return self.phase == Phase.ANNOUNCED

    @property
    def running(self) -> bool:
        return self.phase in (Phase.GATHERING, Phase.PLAYING)

    @property
    def started(self) -> bool:
        return self.phase == Phase.PLAYING

    @property
    def rsvps(self) -> list[Rsvp]:
        """Those that count. A finalist who has dropped out keeps theirs, in case they return."""
        invited = self.terms.invited
        return [
            it
            for it in self.announcement.rsvps
            if invited is None or it.member.id in invited or it.answer == Answer.NO
        ]

    @property
    def entered(self) -> dict[Member, Entry]:
        rsvps = self.rsvps if self.terms.format == Format.TOURNAMENT else []
        return {rsvp.member: rsvp.entry for rsvp in rsvps if rsvp.entry}

    @property
    def expected(self) -> list[Member]:
        """Those who have answered, other than that they cannot come."""
        return self.answered(Answer.GOING, Answer.MAYBE, Answer.LAPSED)

    def remind_afresh(self) -> None:
        old = self.reminding
        self.reminding = Reminding(role_pinged=old.role_pinged, number=old.number + 1)

    def answered(self, *answers: Answer) -> list[Member]:
        return [rsvp.member for rsvp in self.rsvps if rsvp.answer in answers]

    def drop_answer(self, user_id: int) -> None:
        announcement = self.announcement
        announcement.rsvps = [it for it in announcement.rsvps if it.member.user_id != user_id]
