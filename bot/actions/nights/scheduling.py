"""Plans a session, and edits or cancels it."""

from dataclasses import dataclass, replace
from itertools import count
from zoneinfo import ZoneInfo

from bot.actions import gate, league_lookup, limits, session_lookup
from bot.actions.gate import Who, allow, allow_hosts
from bot.core.actor import Actor
from bot.core.pace import PaceKind
from bot.core.server import settings_of
from bot.core.terms import Format, Options, Terms, resolve_terms
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import entries, fixtures, series
from bot.nights.calendar import Calendar, calendar_of
from bot.nights.rescheduling import new_schedule, reschedule, settle_zone
from bot.nights.session import Fixture, Plan, Schedule, Session
from bot.storage import leagues
from bot.storage.leagues import League
from bot.stored import key, stored
from bot.typed.length import parse_length
from bot.typed.when import Repeat, When, parse_when, parse_zone
from bot.typed.when.places import clock

MAX_SESSIONS = 20
"""In one server, where Discord allows 100 scheduled events."""
MAX_NAME = 50


@stored(frozen=True)
class SessionOptions:
    """As typed. None where the host said nothing."""

    when: str | None = key("when", default=None)
    repeat: Repeat | None = key("repeat", default=None)
    zone: str | None = key("zone", default=None)
    name: str | None = key("name", default=None)
    role_id: int | None = key("role_id", default=None)
    """0 for no role."""
    options: Options = key("options", default=Options())
    league: str | None = key("league", default=None)


@dataclass(frozen=True)
class Change:
    before: Calendar
    after: Calendar

    @property
    def lapsing(self) -> int:
        """How many entries it costs."""
        return entries.lapsing(self.after)


@allow(Who.PLANNERS)
def schedule(tx: Transaction, actor: Actor, asked: SessionOptions, usual_name: str) -> Session:
    """A league lends its name to a series that was given none."""
    if league := _league(tx, actor, asked.league):
        usual_name = league.name
    session = add_session(tx, actor, asked, usual_name)
    _count_in(tx, session, asked.league or "", league)
    return session


def add_session(
    tx: Transaction,
    actor: Actor,
    asked: SessionOptions,
    usual_name: str,
    usual_zone: str | None = None,
) -> Session:
    """The caller has checked the actor's right."""
    require_room(tx, actor)
    others = session_lookup.active(tx, actor)
    times, options = first_schedule(tx, actor, asked, usual_zone)
    options = replace(options, pace=PaceKind.LIVE).over(settings_of(tx.db, actor.guild_id).defaults)
    name = _name(asked.name or "", others) or free_name(usual_name, others)
    plan = Plan(
        name, bank.enrol(tx, actor), times, options, resolve_terms(options), asked.role_id or None
    )
    return tx.add(
        Session(guild_id=actor.guild_id, channel_id=actor.channel_id, plan=plan, after=tx.now)
    )


def require_room(tx: Transaction, actor: Actor) -> None:
    """For one more session."""
    if len(sessions := session_lookup.active(tx, actor)) >= MAX_SESSIONS:
        raise Refusal("session.too_many", most=MAX_SESSIONS)
    own = sum(it.plan.host.user_id == actor.user_id for it in sessions)
    if not limits.may_plan_more(tx, actor, own):
        raise Refusal("session.too_many_own", most=limits.MAX_OWN)


def require_fit_for_final(plan: Plan) -> None:
    if plan.schedule.repeat != Repeat.ONCE or plan.terms.format != Format.TOURNAMENT:
        raise Refusal("final.one_tournament")


def first_schedule(
    tx: Transaction, actor: Actor, asked: SessionOptions, usual_zone: str | None = None
) -> tuple[Schedule, Options]:
    """Also the table's options, since a `when` can set the length."""
    when, options = _read(asked, usual_zone or settings_of(tx.db, actor.guild_id).zone)
    if not when.zone and not (when.absolute and when.repeat in (None, Repeat.ONCE)):
        raise Refusal("session.no_zone")
    times = new_schedule(when, when.zone or ZoneInfo("UTC"), tx.now)
    return replace(times, zone_known=bool(when.zone)), options


@allow_hosts(session_lookup.to_change)
def edit(tx: Transaction, actor: Actor, session: Session, asked: SessionOptions) -> Change:
    """A night that has opened keeps its terms."""
    sessions = session_lookup.active(tx, actor)
    if asked == SessionOptions():
        raise Refusal("session.nothing_asked")
    calendar = session_lookup.calendar_to_change(tx, session)
    before = calendar.copy()
    revise(calendar, asked)
    series.save(tx, calendar)
    if name := _name(asked.name or "", [it for it in sessions if it is not session]):
        session.plan = replace(session.plan, name=name)
    if session.plan.final and asked.league:
        raise Refusal("final.stays")
    if session.plan.final:
        require_fit_for_final(session.plan)
    if asked.league:
        _count_in(tx, session, asked.league, _league(tx, actor, asked.league))
    fixtures.update(tx, session)
    calendar.replan(session.plan)
    return Change(before, calendar.copy())


def revise(calendar: Calendar, asked: SessionOptions) -> None:
    """An edit's times, terms and role."""
    plan = calendar.session.plan
    when, options = _read(asked, plan.schedule.zone if plan.schedule.zone_known else None)
    if options != Options():
        options = options.over(plan.understood, keep=True)
        plan = replace(plan, options=options, terms=_terms(options, asked.options, plan))
    if asked.role_id is not None:
        plan = replace(plan, role_id=asked.role_id or None)
    calendar.replan(plan)
    if asked.when or asked.repeat or asked.zone:
        _retime(calendar, when)
    if not calendar.next:
        raise Refusal("session.none_left")


@allow(Who.PLAYERS)
def cancel(tx: Transaction, actor: Actor, which: str | int | None) -> Message | Calendar:
    """One that may not be the session meant is returned as it is, for its host to confirm."""
    gate.require(tx, actor, session := session_lookup.to_change(tx, actor, which))
    calendar = calendar_of(tx, session)
    if not session_lookup.is_certain(tx, actor, session.id, which):
        return calendar.copy()
    series.cancel(tx, calendar)
    name = session.plan.name
    return Message("session.plays_on" if calendar.running else "session.cancelled", name=name)


def _retime(calendar: Calendar, when: When) -> None:
    if when.zone:
        settle_zone(calendar, when.zone.key)  # or what is left out would be taken from UTC
        reschedule(calendar, when, when.zone)
    elif when.absolute and when.repeat in (None, Repeat.ONCE):
        reschedule(calendar, when, ZoneInfo("UTC"))
        plan = calendar.session.plan
        calendar.replan(replace(plan, schedule=replace(plan.schedule, zone_known=False)))
    else:
        raise Refusal("session.no_zone")


def _league(tx: Transaction, actor: Actor, typed: str | None) -> League | None:
    """None for the season, or for no league. Only whoever runs a league may use up its weeks."""
    if not typed or league_lookup.fold(typed) == league_lookup.NO_LEAGUE:
        return None
    league = league_lookup.pick(tx.db, actor, typed)
    if not league.open:
        raise Refusal("league.past_season" if league.season else "league.over", name=league.name)
    if league.season:
        return None
    gate.require(tx, actor, league)
    return league


def _count_in(tx: Transaction, session: Session, typed: str, league: League | None) -> None:
    ranked = league_lookup.fold(typed) != league_lookup.NO_LEAGUE
    session.plan = replace(session.plan, fixture=Fixture(league) if league else None, ranked=ranked)
    if league:
        times = session.plan.schedule
        zone = times.zone if times.zone_known else league.zone
        leagues.save(tx.db, replace(league, channel_id=session.channel_id, zone=zone))
        fixtures.wake(tx, league)


def _read(asked: SessionOptions, usual_zone: str | None) -> tuple[When, Options]:
    """A `when` may also give the zone, repeat and length. It must agree with those options."""
    usual = ZoneInfo(usual_zone) if usual_zone else None
    zone = parse_zone(asked.zone, home=usual) if asked.zone else None
    when = parse_when(asked.when, zone or usual) if asked.when else When()
    options = asked.options
    if zone and when.zone and clock(zone.key) != clock(when.zone.key):
        raise Refusal("session.two_zones", one=when.zone.key, other=zone.key)
    if asked.repeat and when.repeat not in (None, asked.repeat):
        raise Refusal("session.two_repeats")
    if when.length:
        if options.length and parse_length(options.length) != when.length:
            raise Refusal("session.two_lengths", length=when.length)
        options = replace(options, length=when.length.typed)
    return replace(
        when, zone=zone or when.zone or usual, repeat=when.repeat or asked.repeat
    ), options


def _terms(options: Options, asked: Options, plan: Plan) -> Terms:
    try:
        return resolve_terms(options)
    except Refusal as refusal:
        if refusal.message.key != "terms.buy_in_too_low" or asked.buy_in:
            raise
        least = refusal.message.values["least"]
        raise Refusal("session.buy_in_too_low", buy_in=plan.terms.buy_in, least=least) from None


def _name(typed: str, others: list[Session]) -> str:
    name = " ".join(typed.split())
    if len(name) > MAX_NAME:
        raise Refusal("session.name_too_long", most=MAX_NAME)
    if name.casefold() in {it.plan.name.casefold() for it in others}:
        raise Refusal("session.name_taken")
    return name


def free_name(usual: str, others: list[Session]) -> str:
    taken = {it.plan.name.casefold() for it in others}
    names = (f"{usual[: MAX_NAME - 3]} {number}" if number > 1 else usual for number in count(1))
    return next(it for it in names if it.casefold() not in taken)
