"""Makes a schedule from what a host typed, or changes one in just the ways that they asked."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.message import Refusal
from bot.nights.session import Schedule, Session
from bot.typed.when import Repeat, When
from bot.typed.when.repeat import DAY, WEEK, in_month

_BY_THE_DAY = (Repeat.DAILY, Repeat.WEEKDAYS)


def new_schedule(when: When, zone: ZoneInfo, now: float) -> Schedule:
    first = when.start(datetime.fromtimestamp(now, UTC), zone)
    overnight = not when.absolute and when.clock is not None and when.clock >= DAY
    repeat = when.repeat or Repeat.ONCE
    return Schedule(first.replace(tzinfo=None), first.fold, zone.key, repeat, when.week, overnight)


def reschedule(session: Session, when: When, zone: ZoneInfo, now: float) -> None:
    """Whatever ``when`` leaves out stays, and no night that has opened is held again."""
    old = session.plan.schedule
    repeat = when.repeat or old.repeat
    when = replace(when, repeat=repeat, clock=when.clock_beside(old.clock))
    next_start = next(session.coming(now), None)
    if when.dated or (repeat in _BY_THE_DAY and when.weekday is not None):
        new, follows = new_schedule(when, zone, now), False
        if when.week is None and old.repeat == repeat and old.meets_on(new.first_day):
            new = replace(new, chosen_week=old.chosen_week)
        session.moves.pop(new.first_day, None)
    else:
        new, follows = _adjusted(session, when, zone, now), repeat == old.repeat
    # A skip is of that week's night, so it follows a change of weekday.
    renamed = {
        day: _same_week(day, new) if follows else day
        for day in (*session.skips, *session.moves, *session.answers)
    }
    kept = {day: it for day, it in renamed.items() if new.meets_on(it)}
    session.skips = [kept[day] for day in session.skips if day in kept]
    session.answers = {kept[day]: it for day, it in session.answers.items() if day in kept}
    session.moves = {kept[day]: at for day, at in session.moves.items() if day in kept}
    if next_start and new.meets_on(next_start.day) and new.start_on(next_start.day) <= now:
        if repeat == Repeat.ONCE:
            raise Refusal("when.passed", zone=zone.key)
        if not when.dated:  # too late for the new hour, but the night is not lost
            session.moves[next_start.day] = next_start.at
    session.plan, session.after = replace(session.plan, schedule=new), now


def _adjusted(session: Session, when: When, zone: ZoneInfo, now: float) -> Schedule:
    """The series from its next night on, with a new hour, weekday, zone or repeat."""
    old, repeat = session.plan.schedule, when.repeat
    assert repeat and when.clock is not None
    same = repeat == old.repeat
    day = base = _next_day(session, when, now)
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


def _next_day(session: Session, when: When, now: float) -> date:
    """Of the first night that has not opened. A new repeat counts from one that is not skipped."""
    old = session.plan.schedule
    starts = session.ahead(now) if when.repeat == old.repeat else session.coming(now)
    if start := next(starts, None):
        return start.day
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
