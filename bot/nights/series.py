"""A session's job: to have its next night announced, one at a time."""

from bot.core.transaction import Transaction
from bot.nights.night import Night, Outcome, Session

NOTICE_S = 3600
"""A night is announced at least this long ahead, even if the one before is still going."""
AFTER_RESULTS_S = 60
"""Otherwise the announcement follows the results, so that it is the last word in the channel."""


def advance(tx: Transaction, session: Session) -> None:
    night, session.due_at = tx.get(Night, session.night_id), None
    if session.unreachable or (night and night.unreachable):
        session.close(tx.now)
        return
    today = session.plan.schedule.local(tx.now - NOTICE_S).date()
    session.skips = sorted(day for day in session.skips if day >= today)
    if night and night.upcoming:
        _brief(session, night)
        return
    start = next(session.coming(tx.now), None)
    if start is None:
        if not (night and night.open):
            session.close(tx.now)
    elif tx.now < (announce_at := _announce_at(night, start)):
        session.due_at = announce_at
    else:
        night = Night(
            guild_id=session.guild_id,
            channel_id=session.channel_id,
            session_id=session.id,
            plan=session.plan,
            starts_at=start,
        )
        session.night_id = tx.add(night).id
        _brief(session, night)


def _announce_at(before: Night | None, start: float) -> float:
    if before and before.open:
        return start - NOTICE_S
    if before and before.outcome == Outcome.PLAYED:
        return min(before.ended_at + AFTER_RESULTS_S, start - NOTICE_S)
    return 0


def _brief(session: Session, night: Night) -> None:
    day = session.plan.schedule.local(night.starts_at).date()
    night.plan, night.skips = session.plan, [it for it in session.skips if it > day]
