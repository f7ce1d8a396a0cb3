"""Keeps a session's next night announced, one at a time, and closes it when none is left."""

from dataclasses import replace

from bot.core.transaction import Transaction
from bot.nights import fixtures, lifecycle
from bot.nights.night import Announcement, Night, Outcome
from bot.nights.session import LATE_S, Fixture, Session, Start
from bot.typed.when.repeat import WEEK

NOTICE_S = 3600
"""A night is announced at least this long ahead, even if the one before is still going."""
AFTER_RESULTS_S = 60
"""Otherwise the announcement follows the results, so that it is the last word in the channel."""
TELLING_S = 5 * 60
"""Time enough for word of a skipped night to be either posted or refused."""
MAX_UNTOLD_S = 90 * 24 * 3600


def advance(tx: Transaction, session: Session) -> None:
    night, session.due_at = tx.get(Night, session.night_id), None
    if session.unreachable or (night and night.unreachable):
        session.close(tx.now)
        fixtures.wake_league_of(tx, session)
        return
    _forget_past(session, tx.now)
    waited = session.plan.waits
    fixtures.update(tx, session)
    if waited and session.plan.final and not session.plan.waits:
        session.quiet_until = tx.now + AFTER_RESULTS_S
    start = next(session.coming(tx.now), None)
    if (fixture := session.plan.fixture) and fixture.waits:
        _wait(tx, session, night, fixture)
    elif night and night.upcoming:
        _update_night(session, night)
    elif start and tx.now < (announce_at := _announce_at(session, night, start.at)):
        session.due_at = announce_at
    elif start:
        _announce(tx, session, start)
    elif not (night and night.open):
        _finish(tx, session)


def upcoming(tx: Transaction, session: Session) -> Night | None:
    night = tx.get(Night, session.night_id)
    return night if night and night.upcoming else None


def withdraw(tx: Transaction, session: Session, night: Night, outcome: Outcome) -> None:
    """Take an announcement back, and keep its answers in case the night returns."""
    session.answers[night.day] = list(night.announcement.rsvps)
    lifecycle.finish(tx, night, outcome)


def _wait(tx: Transaction, session: Session, night: Night | None, fixture: Fixture) -> None:
    """Its league has no place for its next night, though it may yet have."""
    final, schedule = fixture.final, session.plan.schedule
    if night and night.upcoming:
        withdraw(tx, session, night, Outcome.DEFERRED if final else Outcome.NO_WEEK)
    while final and not session.skips and schedule.start_on(schedule.first_day) <= tx.now:
        schedule = replace(schedule, first=schedule.first + WEEK)
        session.plan = replace(session.plan, schedule=schedule)
        session.put_back_to = schedule.start_on(schedule.first_day)
    session.after = tx.now
    if fixture.league.open and (at := session.next_at(tx.now)):
        session.due_at = at
    elif not (night and night.open):
        _finish(tx, session)


def _announce(tx: Transaction, session: Session, start: Start) -> None:
    answers = session.answers.pop(start.day, [])
    night = Night(
        guild_id=session.guild_id,
        channel_id=session.channel_id,
        session_id=session.id,
        plan=session.plan,
        day=start.day,
        starts_at=start.at,
        announcement=Announcement(rsvps=answers, restored=start.day in session.restored),
    )
    session.restored = [day for day in session.restored if day > start.day]
    session.night_id = tx.add(night).id
    _update_night(session, night)


def _announce_at(session: Session, before: Night | None, start: float) -> float:
    if before and before.open:
        return start - NOTICE_S
    if before and before.closing and before.closing.outcome == Outcome.PLAYED:
        return min(before.closing.at + AFTER_RESULTS_S, start - NOTICE_S)
    return min(session.quiet_until, start - NOTICE_S)


def _update_night(session: Session, night: Night) -> None:
    night.plan = session.plan
    night.announcement.skips = sorted(day for day in session.skips if day > night.day)


def _forget_past(session: Session, now: float) -> None:
    """A move is kept until its night's usual start has passed too, or that would come back."""
    done = max(session.after, now - LATE_S)
    usual = session.plan.schedule.start_on
    session.skips = sorted(day for day in session.skips if session.start_of(day) > done)
    session.answers = {
        day: it for day, it in session.answers.items() if session.start_of(day) > now
    }
    session.moves = {day: at for day, at in session.moves.items() if max(at, usual(day)) > done}


def _finish(tx: Transaction, session: Session) -> None:
    wait_s = MAX_UNTOLD_S if session.hidden_since else TELLING_S
    closes_at = max(session.unshown_at, tx.awake_since) + wait_s
    if session.unshown and tx.now < closes_at:
        session.finished, session.due_at = True, closes_at
    else:
        session.close(tx.now)
