"""One night of a session, as it is stored."""

from dataclasses import replace
from datetime import UTC, date, datetime
from enum import StrEnum, auto
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from bot.core.record import Record
from bot.core.terms import Format, Terms
from bot.nights.results import NightResults
from bot.nights.session import Answer, Entry, Plan, Rsvp
from bot.storage.members import Member
from bot.stored import Json, key, stored
from bot.tables.manager import Orders

REMINDER_S = 15 * 60
HOLD_S = 5 * 60
"""How long seats are held, and how long a tournament waits for its field."""


class Phase(StrEnum):
    """A night goes through these in order, and from any of them straight to the last."""

    ANNOUNCED = auto()
    GATHERING = auto()
    """Its tables or lobby are open."""
    PLAYING = auto()
    """Two have sat, and the one clock of all its tables runs."""
    OVER = auto()


class Outcome(StrEnum):
    PLAYED = auto()
    TOO_FEW = auto()
    SKIPPED = auto()
    DEFERRED = auto()
    """An earlier night came back, so this one will be announced again after it."""
    CANCELLED = auto()
    CLOSED = auto()
    """By its host, before a deal."""
    MISSED = auto()
    """The bot was down."""
    UNSHOWN = auto()
    """Discord refused its posts."""
    NO_ROOM = auto()
    NO_WEEK = auto()
    """Its league has ended, or has all its nights without it."""


@stored()
class Announcement:
    rsvps: list[Rsvp] = key("rsvps", default_factory=list)
    """In the order given."""
    skips: list[date] = key("skips", default_factory=list)
    """Later nights that are off."""
    moves: int = key("moves", default=0)
    """How often its start has been changed."""
    restored: bool = key("restored", default=False)
    """It was skipped, and is back."""
    event_id: int | None = key("event_id", default=None)
    """Its scheduled event in Discord, once there has been one."""
    here: list[int] = key("here", default_factory=list)
    """The members who have entered and have said, shortly before the start, that they are here."""


@stored(frozen=True)
class Reminder:
    at: float = key("at")
    user_ids: list[int] = key("user_ids")
    role_id: int | None = key("role_id")
    cannot_pay: list[int] = key("cannot_pay", default_factory=list)
    """Users who have entered, but whose entry would not stand."""


@stored()
class Reminding:
    asked_at: float | None = key("asked_at", default=None)
    """Since when the reminder has waited to hear who is interested in the event."""
    interested: list[int] | None = key("interested", default=None)
    sent: Reminder | None = key("reminder", default=None)
    role_pinged: bool = key("role_pinged", default=False)


@stored()
class Seating:
    opened_at: float | None = key("opened_at", default=None)
    called: list[Member] = key("called", default_factory=list)
    """Those who were going as it opened."""
    holds: list[Member] = key("holds", default_factory=list)
    held_since: float = key("held_since", default=0)
    deal_at: float | None = key("deal_at", default=None)
    """When its tournament starts, if that is not when the wait for a field is over."""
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
class Closing:
    outcome: Outcome = key("outcome")
    at: float = key("ended_at")
    next_at: float | None = key("next_at", default=None)
    also_missed: int = key("also_missed", default=0)
    results: NightResults | None = key("sheet", default=None)


# The part that each of version 5's keys has gone to.
_PARTS = {
    "announcement": "rsvps skips moves event_id",
    "reminding": "asked_at interested reminder role_pinged",
    "seating": "opened_at called holds held_since tournament_id tables channels tables_opened "
    "tables_lost threads",
    "orders": "barred paused ends_at ending",
    "countdown": "deals_left extensions warned last_call",
    "closing": "outcome ended_at next_at also_missed sheet",
}


@stored(kw_only=True)
class Night(Record):
    KIND: ClassVar[str] = "night"

    session_id: int = key("session_id")
    plan: Plan = key("plan")
    day: date = key("day")
    """Its series' own day for it."""
    starts_at: float = key("starts_at")
    phase: Phase = key("phase", default=Phase.ANNOUNCED)
    announcement: Announcement = key("announcement", default_factory=Announcement)
    reminding: Reminding = key("reminding", default_factory=Reminding)
    seating: Seating = key("seating", default_factory=Seating)
    orders: Orders = key("orders", default_factory=Orders)
    """Its pause, end and kicks, which it hands on to each of its tables."""
    countdown: Countdown = key("countdown", default_factory=Countdown)
    closing: Closing | None = key("closing", default=None)
    erased: list[str] = key("erased", default_factory=list)
    """The marks of players who were erased while it ran."""

    @staticmethod
    def from_version_5(state: Json) -> None:
        for part, names in _PARTS.items():
            state[part] = {name: state.pop(name) for name in names.split()}
        opened = Phase.GATHERING if state["seating"]["opened_at"] else Phase.ANNOUNCED
        state["phase"] = Phase.PLAYING if state.pop("started") else opened
        if state["closing"]["outcome"]:
            state["phase"] = Phase.OVER
        else:
            state["closing"] = None
        zone = ZoneInfo(state["plan"]["schedule"]["zone"])
        state["day"] = str(datetime.fromtimestamp(state["starts_at"], UTC).astimezone(zone).date())

    @property
    def terms(self) -> Terms:
        return self.plan.terms

    @property
    def host(self) -> Member:
        return self.plan.host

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

    def steer(self, **orders: Any) -> None:
        self.orders = replace(self.orders, **orders)

    def answered(self, *answers: Answer) -> list[Member]:
        return [rsvp.member for rsvp in self.rsvps if rsvp.answer in answers]

    def drop_answer(self, user_id: int) -> None:
        announcement = self.announcement
        announcement.rsvps = [it for it in announcement.rsvps if it.member.user_id != user_id]
