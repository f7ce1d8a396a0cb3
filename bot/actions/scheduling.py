"""Planning a session and changing it, and answering its announcement."""

from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from bot.actions.lookup import require_host
from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.server import settings_of
from bot.core.terms import Options, resolve_terms
from bot.core.transaction import Transaction
from bot.core.typed.when import parse_when, parse_zone
from bot.ledger import bank
from bot.nights import lifecycle as running
from bot.nights.night import Answer, Night, Outcome, Plan, Rsvp, Schedule, Session
from bot.nights.recurrence import Repeat
from bot.storage import records
from bot.storage.connection import Connection
from engine.refusal import Refusal

MAX_SESSIONS = 20
"""In one server, where Discord allows 100 scheduled events."""
MAX_ANSWERS = 500
MAX_NAME = 50
USUAL_NAME = "Poker night"
NOTHING_PLANNED = "Nothing is scheduled here. `/session schedule` plans a night."


@dataclass(frozen=True)
class SessionOptions:
    """As typed. None where the host said nothing."""

    when: str | None = None
    repeat: Repeat | None = None
    zone: str | None = None
    name: str | None = None
    role_id: int | None = None
    """0 for no role."""
    options: Options = field(default_factory=Options)


def schedule(tx: Transaction, actor: Actor, wishes: SessionOptions) -> Session:
    house, others = settings_of(tx.db, actor.guild_id), sessions_of(tx.db, actor.guild_id)
    role = house.schedule_role
    if not actor.manager and not (role in actor.roles if role else actor.organiser):
        needed = f"<@&{role}>" if role else "Create Events"
        raise Refusal(f"Scheduling takes {needed} or Manage Server. To play now, try `/stud open`.")
    if len(others) >= MAX_SESSIONS:
        raise Refusal(f"A server can have {MAX_SESSIONS} sessions. `/session cancel` makes room.")
    zone = zone_for(wishes.zone, house.zone)
    times = _schedule(tx, wishes.when or "", zone, wishes.repeat or Repeat.ONCE)
    options = wishes.options.over(house.defaults)
    name, host = _name(wishes.name, others), bank.enrol(tx, actor)
    plan = Plan(name, host, times, options, resolve_terms(options), wishes.role_id)
    return tx.add(
        Session(guild_id=actor.guild_id, channel_id=actor.channel_id, plan=plan, after=tx.now)
    )


def edit(tx: Transaction, actor: Actor, which: str | None, wishes: SessionOptions) -> Session:
    """A night that has opened keeps its terms."""
    session = _hosted(tx, actor, which)
    if wishes == SessionOptions():
        raise Refusal("Give what is to change, such as `when`, `length` or `name`.")
    plan, options = session.plan, wishes.options.over(session.plan.options)
    others = [it for it in sessions_of(tx.db, actor.guild_id) if it.id != session.id]
    session.plan = replace(
        plan,
        name=_name(wishes.name, others) if wishes.name else plan.name,
        options=options,
        terms=resolve_terms(options),
        role_id=plan.role_id if wishes.role_id is None else wishes.role_id or None,
    )
    if wishes.when or wishes.repeat or wishes.zone:
        _reschedule(tx, session, wishes)
    start = _next_start(tx, session)
    if night := _upcoming(tx, session):
        running.move(tx, night, start)
    return session


def skip(
    tx: Transaction, actor: Actor, which: str | None, typed: str | None
) -> tuple[Session, float]:
    """Leave out the next night, or the one on the day typed. Returns its start."""
    session = _hosted(tx, actor, which)
    times, start = session.plan.schedule, _next_start(tx, session)
    if typed and typed.strip().lower() != "next":
        day = _day(tx, typed, ZoneInfo(times.zone))
        if day in session.skips:
            raise Refusal("That night has already been skipped.")
        until = list(takewhile(lambda at: times.local(at).date() <= day, session.coming(tx.now)))
        if not until or times.local(start := until[-1]).date() != day:
            raise Refusal(
                f"It has no night on {day:%A} {day.day} {day:%B}. Pick one from the list."
            )
    session.skips.append(times.local(start).date())
    if (night := _upcoming(tx, session)) and night.starts_at == start:
        running.finish(tx, night, Outcome.SKIPPED)
    return session, start


def cancel(tx: Transaction, actor: Actor, which: str | None) -> tuple[Session, bool]:
    """Also says whether a night is under way. That one plays on."""
    session = _hosted(tx, actor, which)
    session.close(tx.now)
    if night := _upcoming(tx, session):
        running.finish(tx, night, Outcome.CANCELLED)
    nights = tx.in_server(Night, actor.guild_id)
    return session, any(it.running and it.session_id == session.id for it in nights)


def answer(tx: Transaction, actor: Actor, night_id: int, given: Answer) -> Night:
    night = tx.get(Night, night_id)
    if not night or not night.open:
        raise Refusal("That night is over, or off. `/session list` shows what is planned.")
    if night.running:
        raise Refusal("The night has begun. Press `Sit down` to play.")
    member = bank.enrol(tx, actor)
    others = [rsvp for rsvp in night.rsvps if rsvp.member.id != member.id]
    if len(others) >= MAX_ANSWERS:
        raise Refusal(f"I can note only {MAX_ANSWERS} answers. You can still come and sit down.")
    if member.id not in [it.id for it in night.answered(given)]:  # else they keep their place
        night.rsvps = [*others, Rsvp(member, given)]
    return night


def sessions_of(db: Connection, guild_id: int) -> list[Session]:
    """The open ones, to be read and not changed."""
    found = (Record.load(*row[1:]) for row in records.in_server(db, Session.KIND, guild_id))
    return [it for it in found if isinstance(it, Session) and it.open]


def pick(sessions: list[Session], which: str | None, channel_id: int | None) -> Session:
    """By name, or by part of one. With none, the only one, or the only one in the channel."""
    if not sessions:
        raise Refusal(NOTHING_PLANNED)
    if which:
        key = _tidy(which).casefold()
        found = [it for it in sessions if key == it.plan.name.casefold()]
        found = found or [it for it in sessions if key in it.plan.name.casefold()]
    else:
        found = [it for it in sessions if it.channel_id == channel_id] or sessions
    if len(found) != 1:
        cause = "That could be several sessions" if found else "No session has that name"
        raise Refusal(f"{cause}. Pick one from the list under `session`.")
    return found[0]


def zone_for(typed: str | None, usual: str | None) -> ZoneInfo:
    if typed:
        return parse_zone(typed)
    if usual:
        return ZoneInfo(usual)
    raise Refusal(
        "Which time zone? Add `timezone`, such as `London` or `New York`. "
        "An admin can set one for the server in `/stud-admin settings`."
    )


def _hosted(tx: Transaction, actor: Actor, which: str | None) -> Session:
    sessions = [it for it in tx.in_server(Session, actor.guild_id) if it.open]
    session = pick(sessions, which, actor.channel_id)
    require_host(actor, session.plan.host)
    tx.wake(session.id)
    return session


def _upcoming(tx: Transaction, session: Session) -> Night | None:
    night = tx.get(Night, session.night_id)
    return night if night and night.upcoming else None


def _next_start(tx: Transaction, session: Session) -> float:
    if start := next(session.coming(tx.now), None):
        return start
    raise Refusal("That leaves no night still to come. `/session edit` with `when` plans one.")


def _schedule(tx: Transaction, when: str, zone: ZoneInfo, repeat: Repeat) -> Schedule:
    first = parse_when(when, zone).start(datetime.fromtimestamp(tx.now, UTC), zone)
    return Schedule(first.replace(tzinfo=None), first.fold, zone.key, repeat)


def _reschedule(tx: Transaction, session: Session, wishes: SessionOptions) -> None:
    old = session.plan.schedule
    zone, repeat = zone_for(wishes.zone, old.zone), wishes.repeat or old.repeat
    new = replace(old, zone=zone.key, repeat=repeat)
    if wishes.when:
        new, session.skips = _schedule(tx, wishes.when, zone, repeat), []
    elif repeat != old.repeat and (start := next(session.coming(tx.now), None)):
        new = replace(new, first=datetime.combine(old.local(start).date(), old.first.time()))
    session.plan, session.after = replace(session.plan, schedule=new), tx.now


def _day(tx: Transaction, typed: str, zone: ZoneInfo) -> date:
    now = datetime.fromtimestamp(tx.now, UTC)
    try:
        return parse_when(typed).start(now, zone).date()
    except Refusal:
        try:
            return parse_when(f"{typed} 23:59").start(now, zone).date()
        except Refusal:
            raise Refusal(
                "That is not clearly one day in the year ahead. "
                "Write it like `12 March`, or pick one from the list."
            ) from None


def _name(typed: str | None, others: list[Session]) -> str:
    taken, name = {it.plan.name.casefold() for it in others}, _tidy(typed or "")
    if not name:
        usual = (USUAL_NAME + f" {number}" * (number > 1) for number in count(1))
        return next(it for it in usual if it.casefold() not in taken)
    if len(name) > MAX_NAME:
        raise Refusal(f"A name can have {MAX_NAME} characters. Choose a shorter one.")
    if name.casefold() in taken:
        raise Refusal("A session already has that name. Choose another, or use `/session edit`.")
    return name


def _tidy(text: str) -> str:
    return " ".join(text.split())
