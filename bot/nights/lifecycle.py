"""Takes a night from its reminder to its results. Each step is noted, so it happens once."""

from itertools import takewhile

from bot.core.record import Record
from bot.core.terms import Format
from bot.core.transaction import Transaction
from bot.nights import cash_tables, entries, fixtures, kept_plan, news
from bot.nights.calendar import calendar_of
from bot.nights.night import HOLD_S, REMINDER_S, Closing, Night, Outcome, Phase, Reminder
from bot.nights.results import NightResults, results_of
from bot.nights.session import LATE_S, Answer, Session
from bot.storage import nights
from bot.storage.nights import NightRow
from bot.tables.manager import Ending
from bot.tournaments import lifecycle as tournaments
from bot.tournaments.tournament import Tournament
from engine.tournament import MAX_ENTRANTS

ASKING_S = 10
"""How long a reminder waits to hear who is interested in the scheduled event."""
HIDDEN_S = 5 * 60
"""How long a night that is due waits for Discord to take its posts again."""

_UNPLAYED: dict[Ending | None, Outcome] = {
    Ending.HOST: Outcome.CLOSED,
    Ending.LENGTH: Outcome.MISSED,
    Ending.UNREACHABLE: Outcome.NO_ROOM,
}


def advance(tx: Transaction, night: Night) -> None:
    night.due_at = None
    if night.unreachable:
        tx.wake(night.session_id)
    if night.phase == Phase.PLANNED:
        session = tx.get(Session, night.session_id)
        if not (session and session.open):
            finish(tx, night, Outcome.WITHDRAWN)
        return
    if night.upcoming:
        _wait(tx, night)
    if night.running:
        _run(tx, night)
    if night.open and not night.reminding.sent:
        _remind(tx, night)


def finish(
    tx: Transaction, night: Night, outcome: Outcome, results: NightResults | None = None
) -> None:
    session, also_missed = tx.get(Session, night.session_id), list[float]()
    if session and night.upcoming and outcome in (Outcome.MISSED, Outcome.UNSHOWN):
        session.note_past(night.day, night.starts_at)
        later = (it.starts_at for it in calendar_of(tx, session).coming(since=night.starts_at))
        also_missed = list(takewhile(lambda at: at <= tx.now - LATE_S, later))
    if session and outcome == Outcome.UNSHOWN:
        untold = session.unshown if session.hidden_since else []
        session.unshown, session.unshown_at = [*untold, night.starts_at, *also_missed], tx.now
    night.phase = Phase.OVER
    news.forget_stale(night)
    night.closing = Closing(outcome, tx.now, len(also_missed), results)
    night.close(tx.now)
    tx.wake(night.session_id if session else None)
    fixtures.wake_league_of(tx, night)


def note_event(tx: Transaction, night_id: int, event_id: int) -> None:
    if night := tx.get(Night, night_id):
        night.announcement.event_id = event_id


def note_interested(tx: Transaction, night_id: int, user_ids: list[int]) -> None:
    if (night := tx.get(Night, night_id)) and night.reminding.asked_at:
        night.reminding.interested = user_ids
        tx.wake(night.id)


def _wait(tx: Transaction, night: Night) -> None:
    gives_up_at = max(night.starts_at, tx.awake_since) + HIDDEN_S
    if night.unreachable:
        finish(tx, night, Outcome.NO_ROOM)
    elif tx.now < night.starts_at:
        night.due_at = night.starts_at
    elif tx.now > night.starts_at + LATE_S:
        finish(tx, night, Outcome.UNSHOWN if night.hidden_since else Outcome.MISSED)
    elif not night.hidden_since:
        _open(tx, night)
    elif tx.now < gives_up_at:
        night.due_at = gives_up_at
    else:
        finish(tx, night, Outcome.UNSHOWN)


def _remind(tx: Transaction, night: Night) -> None:
    reminding, remind_at = night.reminding, night.starts_at - REMINDER_S
    if tx.now >= remind_at and night.announcement.event_id and reminding.interested is None:
        if not reminding.asked_at or not tx.awake_since <= reminding.asked_at <= tx.now:
            reminding.asked_at = tx.now
        remind_at = reminding.asked_at + ASKING_S
    if tx.now < remind_at:
        night.look_again(remind_at)
        return
    answered = {it.user_id for it in night.answered(*Answer)}
    user_ids = [it.user_id for it in night.expected if it.user_id]
    user_ids += [user_id for user_id in reminding.interested or () if user_id not in answered]
    just_told = news.told_since(night, night.starts_at - REMINDER_S)
    user_ids = [it for it in user_ids if it not in just_told]
    role_id = None if reminding.role_pinged else night.plan.role_id
    entered = entries.eligible(tx, night) if night.upcoming else []
    short = [it.user_id for it in entered if it.user_id and not entries.can_pay(tx, night, it)]
    reminding.sent, reminding.asked_at = Reminder(tx.now, user_ids, role_id, short), None
    reminding.role_pinged |= bool(role_id)


def _open(tx: Transaction, night: Night) -> None:
    if session := tx.get(Session, night.session_id):
        session.note_past(night.day, night.starts_at)
        tx.wake(session.id)
    night.phase, seating = Phase.GATHERING, night.seating
    seating.opened_at = seating.held_since = tx.now
    news.forget_stale(night)
    going = [it for it in night.answered(Answer.GOING, Answer.LAPSED) if it.user_id][:MAX_ENTRANTS]
    seating.called = going if night.reminding.sent else []  # a late reminder is call enough
    if night.terms.format == Format.CASH:
        seating.holds = list(going)
        cash_tables.open_tables(tx, night)
        return
    tournament = tournaments.open_lobby(
        tx,
        night.guild_id,
        night.channel_id,
        night.terms,
        night.host,
        name=night.plan.name,
        night_id=night.id,
    )
    seating.tournament_id = tournament.id
    entries.take_fees(tx, night, tournament)
    seating.called = [it for it in seating.called if not tournament.entrant(it.user_id)]
    # After downtime, those who entered get the usual few minutes to come back.
    seating.on_time = len(tournament.entrants) >= 2 and tx.now < night.starts_at + HOLD_S


def _run(tx: Transaction, night: Night) -> None:
    seating = night.seating
    was_down = not tx.awake_since <= seating.held_since <= tx.now
    if was_down and (seating.holds or not night.started):
        seating.held_since = tx.now
    tournament = tx.get(Tournament, seating.tournament_id) if seating.tournament_id else None
    hidden_since = _hidden_since(tx, night, tournament)
    if not night.started and not night.orders.ending:
        _stop_gathering(tx, night, hidden_since)
    if tournament and tournament.open:
        _gather(tx, night, tournament)
        return
    if not seating.tournament_id:
        cash_tables.manage(tx, night)
    if seating.tables:
        return
    if nights.was_played(tx.db, night.id):
        finish(tx, night, Outcome.PLAYED, _keep_results(tx, night, tournament))
        return
    nights.forget(tx.db, night.id)
    ending = night.orders.ending or (tournament.ending if tournament else None)
    unshown = hidden_since and not night.unreachable and ending != Ending.HOST
    finish(tx, night, Outcome.UNSHOWN if unshown else _UNPLAYED.get(ending, Outcome.TOO_FEW))


def _hidden_since(tx: Transaction, night: Night, tournament: Tournament | None) -> float | None:
    """Since when its own channel has refused any of its posts."""
    games = [tournament, *(tx.get(Record, it) for it in night.seating.tables)]
    here = [it for it in (night, *games) if it and it.channel_id == night.channel_id]
    return min((it.hidden_since for it in here if it.hidden_since), default=None)


def _stop_gathering(tx: Transaction, night: Night, hidden_since: float | None) -> None:
    assert night.seating.opened_at
    # Only downtime keeps it waiting so long.
    if tx.now > max(night.seating.opened_at, night.starts_at) + LATE_S:
        night.orders.ending = Ending.LENGTH
    elif hidden_since:
        gives_up_at = max(hidden_since, night.seating.held_since) + HIDDEN_S
        if tx.now >= gives_up_at:
            night.orders.ending = Ending.UNREACHABLE
        else:
            night.look_again(gives_up_at)


def _gather(tx: Transaction, night: Night, tournament: Tournament) -> None:
    """A ladder is fitted to its field, so a tournament waits a little for everybody."""
    if not tournament.started and not tournament.ending:
        held_since = night.seating.held_since
        on_time = night.seating.on_time and night.starts_at + HOLD_S >= tx.awake_since
        deal_at = night.starts_at if on_time else None
        tournament.starts_at = deal_at or held_since + HOLD_S
        gives_up_at = max(held_since, deal_at or 0) + night.terms.pace.idle_limit_s
        if night.orders.ending or tx.now >= gives_up_at:
            tournament.end(Ending.IDLE)
            tx.wake(tournament.id)
        elif tx.now < tournament.starts_at:
            night.look_again(tournament.starts_at)
        elif len(tournament.entrants) < 2 or not tournament.channel_id:
            night.look_again(gives_up_at)
        else:
            tournaments.start(tx, tournament, on_time=on_time)
    if tournament.started:
        night.phase = Phase.PLAYING
        news.forget_stale(night)
    night.seating.channels = [tournament.channel_id] if tournament.channel_id else []


def _keep_results(tx: Transaction, night: Night, tournament: Tournament | None) -> NightResults:
    left, length = tournament.left if tournament else [], night.terms.length
    row = NightRow(
        night.id,
        night.guild_id,
        night.plan.name,
        night.starts_at,
        night.plan.schedule.local(night.starts_at).date().isoformat(),
        bool(night.seating.tournament_id),
        left[0].member.id if len(left) == 1 else None,
        night.channel_id,
        None
        if tournament
        else length.deals or nights.deals_within(tx.db, night.id, length.seconds or 0),
    )
    nights.add(tx.db, row)
    kept_plan.keep(tx, night)
    if tournament:
        placed = [it for it in tournament.entrants if not it.disqualified]
        places = {it.member.id: tournament.places(it)[0] for it in placed}
        nights.add_places(tx.db, night.id, places)
    fixtures.count(tx, night, row)
    return results_of(tx.db, row)
