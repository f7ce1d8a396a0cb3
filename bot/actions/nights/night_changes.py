"""Changes one night of a series: skips it, takes a skip back, or moves it."""

from copy import deepcopy
from dataclasses import replace
from datetime import UTC, date, datetime, time
from itertools import takewhile
from zoneinfo import ZoneInfo

from bot.actions import session_lookup
from bot.actions.gate import allow_hosts
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.message import Message, Refusal
from bot.nights import lifecycle, series
from bot.nights.night import Outcome
from bot.nights.session import Session, Start
from bot.typed.when import Repeat, parse_days, parse_when
from bot.typed.when.moment import MAX_AHEAD
from bot.typed.when.repeat import DAY, WEEK


@allow_hosts(session_lookup.to_change)
def skip(
    tx: Transaction, actor: Actor, session: Session, typed: str | None
) -> tuple[Session, Start]:
    start = _night_meant(session, typed, tx.now)
    if start.day in session.skips:
        raise Refusal("night.already_skipped")
    session.skips.append(start.day)
    if (night := series.upcoming(tx, session)) and night.day == start.day:
        series.withdraw(tx, session, night, Outcome.SKIPPED)
    return deepcopy(session), start


def restorable(tx: Transaction, actor: Actor) -> list[Session]:
    """Skipping a single night closes its session, which can be reopened while it lingers."""
    active = session_lookup.active(tx, actor)
    taken = {it.plan.name.casefold() for it in active}
    return active + [
        it
        for it in tx.in_server(Session, actor.guild_id)
        if not (it.open or it.cancelled or it.unreachable)
        and it.skipped(tx.now)
        and it.plan.name.casefold() not in taken
    ]


def _to_restore(tx: Transaction, actor: Actor, which: str | int | None) -> Session:
    found = restorable(tx, actor)
    if isinstance(which, int):
        found, which = [it for it in found if it.id == which], None
    return session_lookup.woken(tx, session_lookup.pick(actor, found, which))


@allow_hosts(_to_restore)
def unskip(tx: Transaction, actor: Actor, session: Session, typed: str | None) -> Message:
    """With no day, the soonest skip."""
    if not (skipped := session.skipped(tx.now)):
        raise Refusal("night.none_skipped")
    day = _night_meant(session, typed, tx.now).day if _names_a_day(typed) else skipped[0]
    if day not in skipped:
        raise Refusal("night.not_skipped", day=day)
    return _restore(tx, session, day)


@allow_hosts(_to_restore)
def undo_skip(tx: Transaction, actor: Actor, session: Session, ordinal: int) -> Message:
    """From the button under a skip's answer."""
    for day in session.skipped(tx.now):
        if day.toordinal() == ordinal:
            return _restore(tx, session, day)
    raise Refusal("night.skip_gone")


@allow_hosts(session_lookup.to_change)
def move(tx: Transaction, actor: Actor, session: Session, typed: str | None, to: str) -> Message:
    """Its answers stand, and the rest of the series stays as it is."""
    start, moved = plan_move(session, typed, to, tx.now)
    session.moves[start.day] = moved.at
    if session.plan.schedule.start_on(start.day) == moved.at:
        del session.moves[start.day]
    if (night := series.upcoming(tx, session)) and night.day == start.day:
        lifecycle.move(tx, night, moved)
    once = session.plan.schedule.repeat == Repeat.ONCE
    if once:  # it is its own series, so a later edit starts from here
        local = session.plan.schedule.local(session.moves.pop(start.day, moved.at))
        schedule = replace(
            session.plan.schedule,
            first=local.replace(tzinfo=None),
            fold=local.fold,
            overnight=False,
        )
        session.plan = replace(session.plan, schedule=schedule)
        if night:
            night.day = schedule.first_day
    name = session.plan.name
    return Message(
        "night.moved_single" if once else "night.moved", name=name, before=start.at, after=moved.at
    )


def plan_move(session: Session, typed: str | None, to: str, now: float) -> tuple[Start, Start]:
    """The night meant, as it is and as it would be."""
    start = _night_meant(session, typed, now)
    if start.day in session.skips:
        raise Refusal("night.moving_skipped")
    at = _destination(session, start, to, now)
    if at == start.at:
        raise Refusal("night.not_moved", at=at)
    for other in takewhile(lambda it: it.at <= max(at, start.at), session.ahead(now)):
        if other.day != start.day and other.at >= min(at, start.at):
            raise Refusal("night.passes_another", at=other.at)
    return start, Start(start.day, at)


def _destination(session: Session, start: Start, to: str, now: float) -> float:
    """An hour alone keeps the day, and a day alone the hour. A weekday is the nearest such."""
    schedule = session.plan.schedule
    home, local = ZoneInfo(schedule.zone), schedule.local(start.at).replace(tzinfo=None)
    when = parse_when(to, home)
    if when.length or (when.repeat and when.week is None):
        raise Refusal("night.move_only")
    day = local.date() if start.day in session.moves else start.day
    clock = when.clock_beside(local - datetime.combine(day, time()))
    zone = when.zone or home
    if when.dated or when.week is not None:
        return replace(when, clock=clock).start(datetime.fromtimestamp(now, UTC), zone).timestamp()
    days = [day]
    if when.weekday is not None:
        nearest = day + ((when.weekday - day.weekday() + 3) % 7 - 3) * DAY
        days = [nearest, nearest + WEEK]
    for it in days:
        if (at := (datetime.combine(it, time(), zone) + clock).timestamp()) > now:
            return at
    raise Refusal("when.passed", zone=zone.key)


def _restore(tx: Transaction, session: Session, day: date) -> Message:
    session.open, session.finished = True, False
    session.skips.remove(day)
    if day in session.answers:
        session.restored.append(day)
    if (night := series.upcoming(tx, session)) and night.day > day:
        series.withdraw(tx, session, night, Outcome.DEFERRED)
    return Message("night.restored", name=session.plan.name, at=session.start_of(day))


def _names_a_day(typed: str | None) -> bool:
    return (typed or "").strip().lower() not in ("", "next", "next one", "next night")


def _night_meant(session: Session, typed: str | None, now: float) -> Start:
    """The next, or the one on the day typed. Of a date's two readings, one may be no night."""
    if not typed or not _names_a_day(typed):
        if start := next(session.coming(now), None):
            return start
        raise Refusal("session.none_left")
    schedule = session.plan.schedule
    days = parse_days(typed, schedule.local(now))
    ahead = list(takewhile(lambda it: it.at < now + MAX_AHEAD.total_seconds(), session.ahead(now)))
    found = [it for it in ahead if it.day in days and it.day not in session.moves]
    found = found or [it for it in ahead if schedule.local(it.at).date() in days]
    found = found or [it for it in ahead if it.day in days]
    if not found:
        raise Refusal("night.none_on", day=min(days))
    if len(found) > 1:
        raise Refusal("when.two_days", one=found[0].day, other=found[1].day)
    return found[0]
