"""A series' nights in order: those that are stored, and between them those that its rule gives."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from heapq import merge

from bot.core.transaction import Transaction
from bot.nights.night import Night, Phase, Told
from bot.nights.session import LATE_S, OldChange, Plan, Session
from bot.typed.when.repeat import DAY


@dataclass
class Calendar:
    """It changes only records in memory, so a change can be tried on a ``copy``.

    A night that only the rule gives has no id. ``keep`` it, and ``series.save`` stores it.
    """

    session: Session
    entries: list[Night]
    """The open nights that have been announced or changed."""
    now: float
    dropped: list[Night] = field(default_factory=list)

    @property
    def unopened(self) -> list[Night]:
        """Of the entries, the soonest first."""
        return sorted((it for it in self.entries if it.ahead), key=_start)

    @property
    def announced(self) -> Night | None:
        return next((it for it in self.entries if it.upcoming), None)

    @property
    def running(self) -> Night | None:
        return next((it for it in self.entries if it.running), None)

    @property
    def skipped(self) -> list[Night]:
        """Those that are still ahead."""
        return [it for it in self.unopened if it.skipped and it.starts_at > self.now]

    @property
    def unusual(self) -> list[Night]:
        """The coming nights that are not at the rule's time."""
        return [it for it in self.unopened if not (it.skipped or it.at_usual_time)]

    @property
    def next(self) -> Night | None:
        return next(self.coming(), None)

    @property
    def next_at(self) -> float | None:
        return night.starts_at if (night := self.next) else None

    def ahead(self, since: float | None = None) -> Iterator[Night]:
        """The nights that could still be held, skipped or not, or else those after ``since``."""
        entries = [it for it in self.unopened if since is None or it.starts_at > since]
        by_rule = self._by_rule(since or max(self.session.after, self.now - LATE_S))
        return merge(entries, by_rule, key=_start) if self.session.open else iter(())

    def coming(self, since: float | None = None) -> Iterator[Night]:
        return (it for it in self.ahead(since) if not it.skipped)

    def keep(self, night: Night) -> None:
        self.entries = [*self.without(night).entries, night]

    def drop(self, night: Night) -> None:
        """The series no longer has this night."""
        self.entries = self.without(night).entries
        self.dropped.append(night)

    def without(self, night: Night) -> "Calendar":
        return replace(self, entries=[it for it in self.entries if it is not night])

    def replan(self, plan: Plan) -> None:
        """A night that has opened keeps the plan that it had."""
        self.session.plan = plan
        for night in self.unopened:
            night.plan = plan

    def copy(self) -> "Calendar":
        return deepcopy(self)

    def usual_night(self, day: date) -> Night:
        session = self.session
        return Night(
            guild_id=session.guild_id,
            channel_id=session.channel_id,
            session_id=session.id,
            plan=session.plan,
            day=day,
            starts_at=session.plan.schedule.start_on(day),
            phase=Phase.PLANNED,
        )

    def _by_rule(self, after: float) -> Iterator[Night]:
        schedule = self.session.plan.schedule
        taken = {*self.session.past, *(it.day for it in self.unopened)}
        for day in schedule.days(schedule.local(after).date() - 2 * DAY):
            if day not in taken and schedule.start_on(day) > after:
                yield self.usual_night(day)


def calendar_of(tx: Transaction, session: Session) -> Calendar:
    nights = tx.in_server(Night, session.guild_id)
    calendar = Calendar(
        session, [it for it in nights if it.open and it.session_id == session.id], tx.now
    )
    for change in session.old_changes:
        _take_over(calendar, change)
    return calendar


def _take_over(calendar: Calendar, change: OldChange) -> None:
    if night := next((it for it in calendar.entries if it.day == change.day), None):
        night.moved |= change.moved_to is not None
        return
    calendar.keep(night := calendar.usual_night(change.day))
    night.skipped, night.moved = change.skipped, change.moved_to is not None
    night.starts_at = start = change.moved_to or night.starts_at
    if change.rsvps is not None:
        off_since = None if night.on else calendar.now
        night.announcement.told = Told(start, night.terms, off_since=off_since)
        night.announcement.rsvps = [
            replace(it, entry=it.entry and replace(it.entry, starts_at=start))
            for it in change.rsvps
        ]


def _start(night: Night) -> float:
    return night.starts_at
