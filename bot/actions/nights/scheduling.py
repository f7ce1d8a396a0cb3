"""Plans a session, edits or cancels it, and notes the answers to its announcement."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from zoneinfo import ZoneInfo

from bot.actions import eligibility, gate, league_lookup, lookup, session_lookup
from bot.actions.gate import Who, allow, allow_hosts
from bot.core.actor import Actor
from bot.core.pace import Speed
from bot.core.server import settings_of
from bot.core.terms import Format, Options, Terms, resolve_terms
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import fixtures, lifecycle, series
from bot.nights.night import Night, Outcome
from bot.nights.rescheduling import new_schedule, reschedule
from bot.nights.session import Answer, Entry, Fixture, Plan, Rsvp, Schedule, Session
from bot.storage import leagues
from bot.storage.leagues import League
from bot.tables.manager import bar_entries
from bot.typed.length import parse_length
from bot.typed.when import Repeat, When, parse_when, parse_zone
from bot.typed.when.places import clock

MAX_SESSIONS = 20
"""In one server, where Discord allows 100 scheduled events."""
MAX_ANSWERS = 500
MAX_NAME = 50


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
    league: str | None = None


@dataclass(frozen=True)
class Change:
    before: Session
    after: Session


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
    if len(others := session_lookup.active(tx, actor)) >= MAX_SESSIONS:
        raise Refusal("session.too_many", most=MAX_SESSIONS)
    times, options = first_schedule(tx, actor, asked, usual_zone)
    options = replace(options, pace=Speed.LIVE).over(settings_of(tx.db, actor.guild_id).defaults)
    name = _name(asked.name or "", others) or _free_name(usual_name, others)
    plan = Plan(name, bank.enrol(tx, actor), times, options, resolve_terms(options), asked.role_id)
    return tx.add(
        Session(guild_id=actor.guild_id, channel_id=actor.channel_id, plan=plan, after=tx.now)
    )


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
    return new_schedule(when, when.zone or ZoneInfo("UTC"), tx.now), options


@allow_hosts(session_lookup.to_change)
def edit(tx: Transaction, actor: Actor, session: Session, asked: SessionOptions) -> Change:
    """A night that has opened keeps its terms."""
    sessions = session_lookup.active(tx, actor)
    if asked == SessionOptions():
        raise Refusal("session.nothing_asked")
    before = deepcopy(session)
    revise(session, asked, tx.now)
    if name := _name(asked.name or "", [it for it in sessions if it is not session]):
        session.plan = replace(session.plan, name=name)
    if session.plan.final and asked.league:
        raise Refusal("final.stays")
    if session.plan.final:
        require_fit_for_final(session.plan)
    if asked.league:
        _count_in(tx, session, asked.league, _league(tx, actor, asked.league))
    fixtures.update(tx, session)
    if not (start := next(session.coming(tx.now), None)):
        raise Refusal("session.none_left")
    if night := series.upcoming(tx, session):
        lifecycle.move(tx, night, start)
    return Change(before, deepcopy(session))


def revise(session: Session, asked: SessionOptions, now: float) -> None:
    """An edit's times, terms and role."""
    plan = session.plan
    when, options = _read(asked, plan.schedule.zone)
    if options != Options():
        # The length as it was understood, not as it was typed.
        options = options.over(replace(plan.options, length=plan.terms.length.typed), keep=True)
        session.plan = replace(plan, options=options, terms=_terms(options, asked.options, plan))
    if asked.role_id is not None:
        session.plan = replace(session.plan, role_id=asked.role_id or None)
    if asked.when or asked.repeat or asked.zone:
        assert when.zone
        reschedule(session, when, when.zone, now)


@allow_hosts(session_lookup.to_change)
def cancel(tx: Transaction, actor: Actor, session: Session) -> Message:
    """A night that is under way plays on."""
    session.cancelled = True
    session.close(tx.now)
    if night := series.upcoming(tx, session):
        session.expecting = night.answered(Answer.GOING, Answer.MAYBE)
        lifecycle.finish(tx, night, Outcome.CANCELLED)
    nights = tx.in_server(Night, actor.guild_id)
    under_way = any(it.running and it.session_id == session.id for it in nights)
    return Message("session.plays_on" if under_way else "session.cancelled", name=session.plan.name)


@allow(Who.PLAYERS)
def answer(
    tx: Transaction, actor: Actor, night_id: int, given: Answer, *, enter: bool = False
) -> Night:
    night = lookup.night_by_id(tx, actor, night_id)
    if night.running:
        raise Refusal("night.begun")
    member = bank.enrol(tx, actor)
    if given != Answer.NO:
        eligibility.require_eligible(tx, actor, night.terms)
        if any(it in night.orders.barred for it in bar_entries(night.guild_id, member)):
            raise Refusal("kick.yours")
    others = [rsvp for rsvp in night.announcement.rsvps if rsvp.member.id != member.id]
    if len(others) >= MAX_ANSWERS:
        raise Refusal("night.too_many_answers", most=MAX_ANSWERS)
    same = [(it.member.id, it.answer) == (member.id, given) for it in night.announcement.rsvps]
    entry = Entry(night.terms.buy_in, night.terms.only) if enter else None
    others.insert(same.index(True) if any(same) else len(others), Rsvp(member, given, entry))
    night.announcement.rsvps = others
    return night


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
        # A single night at a Discord timestamp is in UTC only for want of a zone.
        zone = league.zone if (times.zone, times.repeat) == ("UTC", Repeat.ONCE) else times.zone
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


def _free_name(usual: str, others: list[Session]) -> str:
    taken = {it.plan.name.casefold() for it in others}
    names = (f"{usual} {number}" if number > 1 else usual for number in count(1))
    return next(it for it in names if it.casefold() not in taken)
