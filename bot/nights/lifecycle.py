"""A night from its reminder to its results. The record notes each step, so it happens once."""

from itertools import takewhile

from bot.core.terms import Format
from bot.core.transaction import Transaction
from bot.nights import cash_tables
from bot.nights.night import HOLD_S, LATE_S, REMINDER_S, Answer, Night, Outcome, Reminder, Session
from bot.nights.results import sheet_of
from bot.storage import nights
from bot.storage.nights import NightRow
from bot.tables import dealing
from bot.tables.manager import Ending
from bot.tournaments import lifecycle as tournaments
from bot.tournaments.tournament import Tournament
from engine.tournament import MAX_ENTRANTS

ASKING_S = 10
"""How long a reminder waits to hear who is interested in the scheduled event."""


def advance(tx: Transaction, night: Night) -> None:
    night.due_at = None
    if night.unreachable:
        tx.wake(night.session_id)
    if night.upcoming:
        _wait(tx, night)
    if night.running:
        _run(tx, night)
    if night.open and not night.reminder:
        _remind(tx, night)


def finish(tx: Transaction, night: Night, outcome: Outcome) -> None:
    night.outcome, night.ended_at = outcome, tx.now
    night.close(tx.now)
    if session := tx.get(Session, night.session_id):
        night.next_at = next(session.coming(tx.now), None)
        tx.wake(session.id)


def move(tx: Transaction, night: Night, starts_at: float) -> None:
    """The answers stand, and the reminder is due afresh."""
    if starts_at != night.starts_at:
        night.starts_at, night.moves = starts_at, night.moves + 1
        night.reminder = night.asked_at = night.interested = None
        tx.wake(night.id)


def note_event(tx: Transaction, night_id: int, event_id: int) -> None:
    if night := tx.get(Night, night_id):
        night.event_id = event_id


def note_interested(tx: Transaction, night_id: int, user_ids: list[int]) -> None:
    if (night := tx.get(Night, night_id)) and night.asked_at:
        night.interested = user_ids
        tx.wake(night.id)


def _wait(tx: Transaction, night: Night) -> None:
    if night.unreachable:
        finish(tx, night, Outcome.NO_ROOM)
        return
    if tx.now < night.starts_at:
        night.due_at = night.starts_at
        return
    if session := tx.get(Session, night.session_id):
        session.after = night.starts_at
        tx.wake(session.id)
        missed = takewhile(lambda at: at <= tx.now - LATE_S, session.starts(night.starts_at))
        night.also_missed = len(list(missed))
    if tx.now > night.starts_at + LATE_S:
        finish(tx, night, Outcome.MISSED)
    else:
        _open(tx, night)


def _remind(tx: Transaction, night: Night) -> None:
    remind_at = night.starts_at - REMINDER_S
    if tx.now >= remind_at and night.event_id and night.interested is None:
        if not night.asked_at or night.asked_at < tx.awake_since:
            night.asked_at = tx.now
        remind_at = night.asked_at + ASKING_S
    if tx.now < remind_at:
        night.due_at = min(remind_at, night.due_at or remind_at)
        return
    answered = {rsvp.member.user_id for rsvp in night.rsvps}
    user_ids = [it.user_id for it in night.answered(Answer.GOING, Answer.MAYBE) if it.user_id]
    user_ids += [user_id for user_id in night.interested or () if user_id not in answered]
    role_id = None if night.role_pinged else night.plan.role_id
    night.reminder, night.asked_at = Reminder(tx.now, user_ids, role_id), None
    night.role_pinged |= bool(role_id)


def _open(tx: Transaction, night: Night) -> None:
    night.opened_at = night.held_since = tx.now
    going = [member for member in night.answered(Answer.GOING) if member.user_id][:MAX_ENTRANTS]
    night.called = going if night.reminder else []  # a late reminder is call enough
    if night.terms.format == Format.CASH:
        night.holds = list(going)
        cash_tables.open_tables(tx, night)
        return
    night.tournament_id = tournaments.open_lobby(
        tx,
        night.guild_id,
        night.channel_id,
        night.terms,
        night.host,
        name=night.plan.name,
        night_id=night.id,
    ).id


def _run(tx: Transaction, night: Night) -> None:
    if night.held_since < tx.awake_since and (night.holds or not night.started):
        night.held_since = tx.now
    assert night.opened_at
    if not night.started and tx.now > night.opened_at + LATE_S:
        night.steer(
            ending=night.orders.ending or Ending.LENGTH
        )  # only downtime keeps it waiting so long
    if not night.tournament_id:
        cash_tables.manage(tx, night)
        if not night.tables:
            _wrap_up(tx, night, None)
    elif (tournament := tx.get(Tournament, night.tournament_id)) and tournament.open:
        _gather(tx, night, tournament)
    else:
        _wrap_up(tx, night, tournament)


def _gather(tx: Transaction, night: Night, tournament: Tournament) -> None:
    """A ladder is fitted to its field, so a tournament waits a little for everybody."""
    if not tournament.started and not tournament.ending:
        tournament.starts_at = night.held_since + HOLD_S
        gives_up_at = night.held_since + dealing.IDLE_LIMIT_S
        if night.orders.ending or tx.now >= gives_up_at:
            tournament.ending = Ending.IDLE
            tx.wake(tournament.id)
        elif tx.now < tournament.starts_at:
            night.due_at = tournament.starts_at
        elif len(tournament.entrants) < 2:
            night.due_at = gives_up_at
        else:
            tournaments.start(tx, tournament)
    night.started = tournament.started
    night.channels = [tournament.channel_id] if tournament.channel_id else []


def _wrap_up(tx: Transaction, night: Night, tournament: Tournament | None) -> None:
    if not nights.was_played(tx.db, night.id):
        nights.discount(tx.db, night.id)
        outcomes: dict[Ending | None, Outcome] = {
            Ending.HOST: Outcome.CLOSED,
            Ending.LENGTH: Outcome.MISSED,
            Ending.UNREACHABLE: Outcome.NO_ROOM,
        }
        ending = night.orders.ending or (tournament.ending if tournament else None)
        finish(tx, night, outcomes.get(ending, Outcome.TOO_FEW))
        return
    left = tournament.left if tournament else []
    row = NightRow(
        night.id,
        night.guild_id,
        night.plan.name,
        night.starts_at,
        night.plan.schedule.local(night.starts_at).date().isoformat(),
        bool(night.tournament_id),
        left[0].member.id if len(left) == 1 else None,
    )
    nights.add(tx.db, row)
    night.sheet = sheet_of(tx.db, row)
    finish(tx, night, Outcome.PLAYED)
