"""Changes one night of a series: skips it, takes a skip back, moves it or delays it."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from itertools import takewhile
from zoneinfo import ZoneInfo

from bot.actions import league_lookup, lookup, session_lookup
from bot.actions.gate import allow_hosts
from bot.actions.nights import scheduling
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.nights import entries, news, rescheduling, series
from bot.nights.calendar import Calendar, calendar_of
from bot.nights.night import Night
from bot.nights.session import Session
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from bot.typed.length import parse_length
from bot.typed.when import parse_days, parse_when
from bot.typed.when.moment import MAX_AHEAD
from bot.typed.when.repeat import DAY, WEEK

MAX_CHANGED = 60
"""Nights of one series that are skipped or moved at a time."""
USUAL_DELAY_S = 10 * 60
MAX_DELAY_S = 45 * 60
"""In all. For longer, a night is moved."""
TONIGHT_S = 12 * 3600

Which = str | date | None
"""A night: as typed, by its series' own day for it, or else the next."""


@dataclass(frozen=True)
class NightChange:
    """What a change did to a night, or on a copy of its calendar what it would do."""

    night: Night
    was_at: float
    next_at: float | None
    lapsing: int
    """How many entries it costs."""
    day: date
    """The day that named it before, since a single night's changes with its start."""

    @classmethod
    def of(
        cls, calendar: Calendar, night: Night, was_at: float, day: date | None = None
    ) -> "NightChange":
        lapsing = len(entries.outdated(night, calendar.now)) if night.on and night.ahead else 0
        return cls(night, was_at, calendar.next_at, lapsing, day or night.day)


@allow_hosts(session_lookup.to_change)
def skip(tx: Transaction, actor: Actor, session: Session, which: Which) -> NightChange:
    calendar = session_lookup.calendar_to_change(tx, session)
    night = night_meant(calendar, which)
    if night.skipped:
        raise Refusal("night.already_skipped")
    night.skipped, session.skipped_at = True, tx.now
    calendar.keep(night)
    _save(tx, calendar)
    return NightChange.of(calendar, night, night.starts_at)


@allow_hosts(session_lookup.to_restore)
def unskip(tx: Transaction, actor: Actor, session: Session, which: Which) -> NightChange:
    """With no day, the soonest skip."""
    calendar = calendar_of(tx, session)
    if not (skipped := calendar.skipped):
        raise Refusal("night.none_skipped")
    if isinstance(which, date) and which not in [it.day for it in skipped]:
        raise Refusal("night.skip_gone")
    night = night_meant(calendar, which) if _names_a_day(which) else skipped[0]
    if night not in skipped:
        raise Refusal("night.not_skipped", day=night.day)
    if session.finished:
        scheduling.require_room(tx, actor)
        if session.plan.final and session.plan.fixture:
            league_lookup.require_no_final(tx, session.plan.fixture.league)
    night.skipped = session.finished = False
    series.save(tx, calendar)
    return NightChange.of(calendar, night, night.starts_at)


@allow_hosts(session_lookup.to_change)
def move(tx: Transaction, actor: Actor, session: Session, which: Which, to: str) -> NightChange:
    """The rest of the series stays as it is."""
    calendar = session_lookup.calendar_to_change(tx, session)
    change = move_in(calendar, which, to)
    _save(tx, calendar)
    return change


def move_in(calendar: Calendar, which: Which, to: str) -> NightChange:
    night = night_meant(calendar, which)
    if night.skipped:
        raise Refusal("night.moving_skipped")
    was_at, at = night.starts_at, _destination(calendar, night, to)
    if at == was_at:
        raise Refusal("night.not_moved", at=at)
    _require_order(calendar, night, at)
    day = night.day
    rescheduling.move(calendar, night, at)
    return NightChange.of(calendar, night, was_at, day)


def _to_delay(tx: Transaction, actor: Actor, night_id: int | None) -> Night | Tournament:
    """The night, or its tournament once that has a lobby."""
    night = lookup.night_by_id(tx, actor, night_id) if night_id else _night_at_hand(tx, actor)
    return tx.get(Tournament, night.seating.tournament_id or 0) or night


@allow_hosts(_to_delay)
def delay(
    tx: Transaction, actor: Actor, game: Night | Tournament, length: str | None
) -> NightChange:
    """A short move, which a tournament can still make once its lobby is open."""
    lobby = game if isinstance(game, Tournament) else None
    night = game if isinstance(game, Night) else lookup.night_by_id(tx, actor, game.night_id or 0)
    if not (night.upcoming or (lobby and not lobby.started)):
        raise Refusal("delay.begun", name=night.plan.name)
    more_s = parse_length(length).seconds if length else USUAL_DELAY_S
    if not more_s or (delayed_s := night.delayed_s + more_s) > MAX_DELAY_S:
        raise Refusal("delay.too_long", most=MAX_DELAY_S)
    was_at = (lobby.starts_at if lobby else None) or night.starts_at
    at, day = max(was_at, tx.now) + more_s, night.day
    if night.upcoming and (session := tx.get(Session, night.session_id)):
        calendar = calendar_of(tx, session_lookup.woken(tx, session))
        _require_order(calendar, night, at)
        rescheduling.move(calendar, night, at)
    night.starts_at, night.delayed_s, night.seating.on_time = at, delayed_s, True
    lapsing = len(entries.outdated(night, tx.now)) if night.upcoming else 0
    news.catch_up(tx, night)
    tx.wake(night.id)
    return NightChange(night, was_at, at, lapsing, day)


def night_meant(calendar: Calendar, which: Which) -> Night:
    """The next, or the one on that day. Of a date's two readings, one may be no night."""
    if not which or not _names_a_day(which):
        if night := calendar.next:
            return night
        raise Refusal("session.none_left")
    plan, until = calendar.session.plan, calendar.now + MAX_AHEAD.total_seconds()
    ahead = list(takewhile(lambda it: it.starts_at < until, calendar.ahead()))
    if isinstance(which, date):
        days, found = {which}, []
    else:
        days = set(parse_days(which, plan.schedule.local(calendar.now)))
        found = [it for it in ahead if it.day in days and it.at_usual_time]
        found = found or [it for it in ahead if plan.schedule.local(it.starts_at).date() in days]
    found = found or [it for it in ahead if it.day in days]
    if not found:
        raise Refusal("night.none_on", name=plan.name, day=min(days))
    if len(found) > 1:
        raise Refusal("when.two_days", one=found[0].day, other=found[1].day)
    return found[0]


def _night_at_hand(tx: Transaction, actor: Actor) -> Night:
    """Of the channel's nights, the one whose start is nearest, ahead or behind."""
    lobby = tx.in_channel(Tournament, actor.guild_id, actor.channel_id)
    if lobby and (night := tx.get(Night, lobby.night_id or 0)) and not lobby.started:
        return night
    shown = [it for it in lookup.nights_here(tx, actor) if it.upcoming or it.running]
    if not (night := min(shown, key=lambda it: abs(it.starts_at - tx.now), default=None)):
        raise Refusal("delay.no_night")
    in_use = lobby or tx.in_channel(Table, actor.guild_id, actor.channel_id)
    if in_use and night.starts_at > tx.now + TONIGHT_S:  # they mean the game in front of them
        raise Refusal("delay.no_night")
    return night


def _save(tx: Transaction, calendar: Calendar) -> None:
    if len(calendar.skipped) + len(calendar.unusual) > MAX_CHANGED:
        raise Refusal("session.too_many_changes", most=MAX_CHANGED)
    series.save(tx, calendar)


def _require_order(calendar: Calendar, night: Night, at: float) -> None:
    earlier, later = sorted((at, night.starts_at))
    for other in takewhile(lambda it: it.starts_at <= later, calendar.ahead()):
        if other.day != night.day and other.starts_at >= earlier:
            raise Refusal("night.passes_another", at=other.starts_at)


def _destination(calendar: Calendar, night: Night, to: str) -> float:
    """An hour alone keeps the day, and a day alone the hour. A weekday is the nearest such."""
    schedule, now = night.plan.schedule, calendar.now
    when = parse_when(to, ZoneInfo(schedule.zone))
    if not (schedule.zone_known or when.absolute):
        if not when.zone:
            raise Refusal("night.no_zone")
        schedule = replace(schedule, zone=when.zone.key)
    local = schedule.local(night.starts_at).replace(tzinfo=None)
    if when.length or (when.repeat and when.week is None):
        raise Refusal("night.move_only")
    day = night.held_on if schedule.zone_known else local.date()
    clock = when.clock_beside(local - datetime.combine(day, time()))
    zone = when.zone or ZoneInfo(schedule.zone)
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


def _names_a_day(which: Which) -> bool:
    return str(which or "").strip().lower() not in ("", "next", "next one", "next night")
