"""Makes a schedule from what a host typed, or changes one in just the ways that they asked."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.message import Refusal
from bot.nights.calendar import Calendar
from bot.nights.night import Night
from bot.nights.session import Schedule
from bot.typed.when import Repeat, When
from bot.typed.when.repeat import DAY, WEEK, in_month

_BY_THE_DAY = (Repeat.DAILY, Repeat.WEEKDAYS)


def new_schedule(when: When, zone: ZoneInfo, now: float) -> Schedule:
    first = when.start(datetime.fromtimestamp(now, UTC), zone)
    overnight = not when.absolute and when.clock is not None and when.clock >= DAY
    repeat = when.repeat or Repeat.ONCE
    return Schedule(first.replace(tzinfo=None), first.fold, zone.key, repeat, when.week, overnight)


def move(calendar: Calendar, night: Night, starts_at: float) -> None:
    """Give one night another start. A single night is its own series, so that moves with it."""
    calendar.keep(night)
    night.starts_at, night.delayed_s = starts_at, 0
    if night.ahead and night.plan.schedule.repeat == Repeat.ONCE:
        _set_single(calendar, night, night.plan.schedule)
    night.moved = not night.at_usual_time


def settle_zone(calendar: Calendar, zone: str) -> None:
    """Put a single night that has no zone into this one. Its start stays."""
    old = calendar.session.plan.schedule
    if not old.zone_known and (night := next(calendar.ahead(), None)):
        _set_single(calendar, night, replace(old, zone=zone, zone_known=True))


def _set_single(calendar: Calendar, night: Night, old: Schedule) -> None:
    local = old.local(night.starts_at)
    new = replace(old, first=local.replace(tzinfo=None), fold=local.fold, overnight=False)
    calendar.replan(replace(calendar.session.plan, schedule=new))
    night.plan, night.day = calendar.session.plan, new.first_day


def reschedule(calendar: Calendar, when: When, zone: ZoneInfo) -> None:
    """Whatever ``when`` leaves out stays, and no night that has opened is held again."""
    session, now, following = calendar.session, calendar.now, calendar.next
    old = session.plan.schedule
    repeat = when.repeat or old.repeat
    when = replace(when, repeat=repeat, clock=when.clock_beside(old.clock))
    restarts = when.dated or (repeat in _BY_THE_DAY and when.weekday is not None)
    if restarts:
        new = new_schedule(when, zone, now)
        if when.week is None and old.repeat == repeat and old.meets_on(new.first_day):
            new = replace(new, chosen_week=old.chosen_week)
        session.past = []
    else:
        new = _adjusted(calendar, when, zone, now)
    calendar.replan(replace(session.plan, schedule=new))
    session.after = now
    for night in calendar.unopened:
        if not restarts and repeat == old.repeat:  # a skip is of that week's night
            night.day = _same_week(night.day, new)
        night.moved &= new.meets_on(night.day) and not (restarts and night.day == new.first_day)
        if night is not following:
            _follow_rule(calendar, night)
    if following:
        _keep_next(calendar, following, dated=when.dated, old=old)


def _follow_rule(calendar: Calendar, night: Night) -> None:
    schedule = night.plan.schedule
    if not schedule.meets_on(night.day):
        calendar.drop(night)
    elif not night.moved:
        night.starts_at, night.delayed_s = schedule.start_on(night.day), 0


def _keep_next(calendar: Calendar, night: Night, *, dated: bool, old: Schedule) -> None:
    """The series' next night stays its next, so that its answers stand."""
    new = calendar.session.plan.schedule
    passed = new.meets_on(night.day) and new.start_on(night.day) <= calendar.now
    if passed and new.repeat == Repeat.ONCE:
        raise Refusal("when.passed", zone=new.zone)
    first = calendar.without(night).next
    if night.moved:
        if passed and first and not first.id and first.starts_at <= night.starts_at:
            night.day = first.day  # it now stands in that night's week
    elif passed and not dated and old.meets_on(night.day):
        night.plan = calendar.session.plan
        calendar.keep(night)  # too late for the new hour, but the night is not lost
    elif not night.id:
        return  # only the old rule gave it
    elif first and not first.announcement.told:
        calendar.drop(first)
        night.day, night.starts_at, night.moved = first.day, first.starts_at, first.moved
        night.delayed_s = 0
    else:
        calendar.drop(night)


def _adjusted(calendar: Calendar, when: When, zone: ZoneInfo, now: float) -> Schedule:
    """The series from its next night on, with a new hour, weekday, zone or repeat."""
    old, repeat = calendar.session.plan.schedule, when.repeat
    assert repeat and when.clock is not None
    same = repeat == old.repeat
    day = base = _next_day(calendar, when)
    weekday = base.weekday() if when.weekday is None else when.weekday
    week = when.week if when.week is not None else old.week if same else None
    if repeat == Repeat.MONTHLY and week is not None:
        day = in_month(base, weekday, week)
        if day < base and not same:
            day = in_month(base.replace(day=1) + 31 * DAY, weekday, week)
    else:
        day += (weekday - base.weekday()) * DAY
        passed = _schedule(day, when.clock, zone, repeat, None).start_on(day) <= now
        if day < base and (old.repeat in _BY_THE_DAY or (passed and repeat == Repeat.ONCE)):
            day += WEEK
    new = _schedule(day, when.clock, zone, repeat, week if repeat == Repeat.MONTHLY else None)
    return replace(new, fold=old.fold) if new.first == old.first else new


def _next_day(calendar: Calendar, when: When) -> date:
    """Of the first night that has not opened. A new repeat counts from one that is not skipped."""
    old = calendar.session.plan.schedule
    same = when.repeat == old.repeat
    if night := next(calendar.ahead() if same else calendar.coming(), None):
        return min(it.day for it in (night, *(calendar.unopened if same else ())))
    # A single night, which is under way.
    if later := next(
        replace(old, repeat=when.repeat or old.repeat).days(old.first_day + DAY), None
    ):
        return later
    if when.weekday is None:
        raise Refusal("session.none_left")
    return old.first_day + ((when.weekday - old.first_day.weekday() - 1) % 7 + 1) * DAY


def _schedule(
    day: date, clock: timedelta, zone: ZoneInfo, repeat: Repeat, week: int | None
) -> Schedule:
    return Schedule(datetime.combine(day, time()) + clock, 0, zone.key, repeat, week, clock >= DAY)


def _same_week(day: date, schedule: Schedule) -> date:
    """The schedule's night in the week, or for a monthly one the month, that holds ``day``."""
    weekday = schedule.first_day.weekday()
    if schedule.repeat == Repeat.MONTHLY:
        return in_month(day, weekday, schedule.week)
    return day if schedule.repeat in _BY_THE_DAY else day + (weekday - day.weekday()) * DAY
