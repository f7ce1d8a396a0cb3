"""Keeps a session's nights in step with it and the next one announced, and closes it at the end."""

from dataclasses import replace

from bot.core.transaction import Transaction
from bot.nights import fixtures, lifecycle, news, rescheduling
from bot.nights.calendar import Calendar, calendar_of
from bot.nights.night import Night, Outcome, Phase, Told
from bot.nights.session import LATE_S, Session
from bot.typed.when.repeat import WEEK

NOTICE_S = 3600
"""A night is announced at least this long ahead, even if the one before is still going."""
AFTER_RESULTS_S = 60
"""Otherwise the announcement follows the results, so that it is the last word in the channel."""
TELLING_S = 5 * 60
"""Time enough for word of a skipped night to be either posted or refused."""
MAX_UNTOLD_S = 90 * 24 * 3600
UNDO_S = 3600
"""How long the skip of a series' only night can be undone."""


def advance(tx: Transaction, session: Session) -> None:
    session.due_at = None
    save(tx, calendar := calendar_of(tx, session))
    latest = tx.get(Night, session.night_id)
    if session.unreachable or any(it and it.unreachable for it in (latest, *calendar.entries)):
        _close(tx, calendar)
        fixtures.wake_league_of(tx, session)
        return
    _put_final_back(calendar)
    _let_past_go(tx, calendar)
    waited = session.plan.waits
    fixtures.update(tx, session)
    if waited and session.plan.final and not session.plan.waits:
        session.quiet_until = tx.now + AFTER_RESULTS_S
    calendar.replan(session.plan)
    _announce_next(tx, calendar, latest)
    for night in [it for it in calendar.entries if it.open]:
        night.cohosts = list(session.cohosts)
        news.catch_up(tx, night)
    _wait(tx, calendar)


def save(tx: Transaction, calendar: Calendar) -> None:
    """Store the nights that a calendar has gained, and end those that it has lost."""
    for night in calendar.unopened:
        if night.at_usual_time and not (night.skipped or night.announcement.told):
            calendar.drop(night)  # the rule says it all
        elif not night.id:
            tx.add(night)
    while calendar.dropped:
        if (night := calendar.dropped.pop()).id:
            night.skipped = True
            news.catch_up(tx, night)
            lifecycle.finish(tx, night, Outcome.WITHDRAWN)
    calendar.session.old_changes = []


def cancel(tx: Transaction, calendar: Calendar) -> None:
    """A night that is under way plays on."""
    session = calendar.session
    expected = [it for night in calendar.unopened if night.on for it in night.expected]
    finalists = session.plan.fixture.finalists if session.plan.fixture else []
    session.cancelled = True
    session.expecting = list({it.id: it for it in (*expected, *finalists)}.values())
    if calendar.announced:
        lifecycle.finish(tx, calendar.announced, Outcome.CANCELLED)
    _close(tx, calendar)


def _put_final_back(calendar: Calendar) -> None:
    """By whole weeks, when its time comes while its league still has nights to play."""
    session = calendar.session
    plan, night = session.plan, calendar.next
    if plan.final and plan.waits and not any(it.skipped for it in calendar.entries):
        night, schedule = night or calendar.usual_night(plan.schedule.first_day), plan.schedule
        while schedule.first_start <= calendar.now:
            schedule = replace(schedule, first=schedule.first + WEEK)
            session.put_back_to = schedule.first_start
            rescheduling.move(calendar, night, schedule.first_start)
        calendar.entries = [it for it in calendar.entries if it.id]
    if session.put_back_to != calendar.next_at:
        session.put_back_to = None


def _let_past_go(tx: Transaction, calendar: Calendar) -> None:
    """End the nights whose time went by while they were not on show."""
    for night in calendar.unopened:
        if night.upcoming or night.starts_at > tx.now - (LATE_S if night.on else 0):
            break
        calendar.session.note_past(night.day, night.starts_at)
        lifecycle.finish(tx, night, Outcome.WITHDRAWN)
    if calendar.session.plan.waits:
        calendar.session.after = tx.now


def _announce_next(tx: Transaction, calendar: Calendar, latest: Night | None) -> None:
    session = calendar.session
    night = None if session.plan.waits else calendar.next
    if (announced := calendar.announced) and announced is not night:
        announced.phase = Phase.PLANNED
        announced.remind_afresh()
        tx.wake(announced.id)
    if not night:
        return
    if not night.upcoming:
        if tx.now < (announce_at := _announce_at(calendar, latest, night)):
            session.look_again(announce_at)
            return
        calendar.keep(night)
        night.phase, night.announcement.event_id = Phase.ANNOUNCED, None
        night.announcement.told = night.announcement.told or Told(night.starts_at, night.terms)
        session.night_id = night.id or tx.add(night).id
    later = calendar.without(night)
    night.announcement.later_skips = [it.held_on for it in later.skipped if it.day > night.day]
    night.announcement.later_moves = [it.starts_at for it in later.unusual]
    tx.wake(night.id)


def _announce_at(calendar: Calendar, latest: Night | None, night: Night) -> float:
    last_moment = night.starts_at - NOTICE_S
    if calendar.running:
        return last_moment
    if latest and latest.closing and latest.closing.outcome == Outcome.PLAYED:
        return min(latest.closing.at + AFTER_RESULTS_S, last_moment)
    return min(calendar.session.quiet_until, last_moment)


def _wait(tx: Transaction, calendar: Calendar) -> None:
    """Set the session's timer, or close it once nothing is left to wait for."""
    session, fixture = calendar.session, calendar.session.plan.fixture
    league_over = bool(fixture and fixture.waits and not fixture.league.open)
    session.finished = (league_over or not calendar.next) and not calendar.running
    session.look_again(next((it.starts_at for it in calendar.skipped), None))
    if not session.finished:
        session.look_again(calendar.next_at if session.plan.waits else None)
        return
    closes_at = 0.0
    if session.unshown:
        wait_s = MAX_UNTOLD_S if session.hidden_since else TELLING_S
        closes_at = max(session.unshown_at, tx.awake_since) + wait_s
    if calendar.skipped and not league_over:
        closes_at = max(closes_at, session.skipped_at + UNDO_S)
    if tx.now < closes_at:
        session.look_again(closes_at)
    else:
        _close(tx, calendar)


def _close(tx: Transaction, calendar: Calendar) -> None:
    calendar.session.close(tx.now)
    for night in calendar.unopened:
        tx.wake(night.id)
