"""What a member who plays over days asks for: their quiet hours, and a list of their games."""

from dataclasses import astuple
from enum import IntEnum, auto
from typing import NamedTuple

from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.game import HostedGame
from bot.core.pace import Feature
from bot.core.quiet import MAX_QUIET_HOURS, NO_QUIET_HOURS, QuietHours, quiet_hours_of
from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights.night import Night
from bot.nights.session import Answer
from bot.storage import members, preferences
from bot.tables import downtime, turns
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from bot.typed.when import parse_zone


class Urgency(IntEnum):
    """What a game asks of a member, the most pressing first."""

    TO_ACT = auto()
    AWAY = auto()
    NO_CHIPS = auto()
    PLAYING = auto()
    NOT_STARTED = auto()
    WAITING_LIST = auto()
    ENTERED = auto()
    """For a night that is still to come."""
    GOING = auto()


class OwnGame(NamedTuple):
    urgency: Urgency
    channel_id: int
    deadline: float = 0
    """Of their turn, or a night's start."""
    name: str = ""


def games(tx: Transaction, actor: Actor) -> list[OwnGame]:
    tables, tournaments = (tx.in_server(it, actor.guild_id) for it in (Table, Tournament))
    found = [_own_game(it, actor.user_id) for it in (*tables, *tournaments) if it.open]
    found += [_own_night(it, actor.user_id) for it in tx.in_server(Night, actor.guild_id)]
    return sorted(filter(None, found), key=lambda it: (it.urgency, it.deadline))


@allow(Who.ANYBODY)
def set_quiet_hours(
    tx: Transaction, actor: Actor, start: int | None, end: int | None, zone: str | None, off: bool
) -> Message:
    """What is not given stays as it was. With nothing given, it only tells."""
    given = (start, end, zone) != (None, None, None)
    if off and given:
        raise Refusal("quiet.set_and_off")
    known = members.find(tx.db, actor.guild_id, actor.user_id)
    old = quiet_hours_of(tx.db, known.id) if known else NO_QUIET_HOURS
    new = _read(tx, actor, old, start, end, zone) if given else NO_QUIET_HOURS if off else old
    if new != old:
        _change(tx, actor, old, new)
    if not new.hours:
        return Message("quiet.none")
    return Message("quiet.set", start=f"{new.start:02}:00", end=f"{new.end:02}:00", zone=new.zone)


def _read(
    tx: Transaction,
    actor: Actor,
    old: QuietHours,
    start: int | None,
    end: int | None,
    zone: str | None,
) -> QuietHours:
    if old.hours:
        start, end = old.start if start is None else start, old.end if end is None else end
    if start is None or end is None:
        raise Refusal("quiet.needs_hours")
    usual_zone = old.zone if old.hours else settings_of(tx.db, actor.guild_id).zone
    if not (zone := parse_zone(zone).key if zone else usual_zone):
        raise Refusal("quiet.needs_zone")
    new = QuietHours(start % 24, end % 24, zone)
    if not 0 < new.hours <= MAX_QUIET_HOURS:
        raise Refusal("quiet.too_long", most=MAX_QUIET_HOURS)
    return new


def _change(tx: Transaction, actor: Actor, old: QuietHours, new: QuietHours) -> None:
    member = bank.enrol(tx, actor)
    for table in tx.in_server(Table, actor.guild_id):
        if Feature.QUIET_HOURS in table.terms.pace.features and _is_to_act(table, actor.user_id):
            downtime.forgive(tx, table)
            turns.change_quiet_hours(tx, table, old, new)
            tx.wake(table.id)
    if new.hours:
        preferences.set_quiet_hours(tx.db, member.id, *astuple(new))
    else:
        preferences.drop_quiet_hours(tx.db, member.id)


def _is_to_act(table: Table, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    return seat is not None and table.to_act is seat


def _own_game(game: HostedGame, user_id: int) -> OwnGame | None:
    channel_id = game.channel_id or game.home_id
    if not isinstance(game, Table):
        entered = isinstance(game, Tournament) and not game.started and game.entrant(user_id)
        return OwnGame(Urgency.NOT_STARTED, channel_id) if entered else None
    if not (seat := game.seat_of(user_id)):
        return OwnGame(Urgency.WAITING_LIST, channel_id) if game.has_waiting(user_id) else None
    if _is_to_act(game, user_id):
        return OwnGame(Urgency.TO_ACT, channel_id, game.clock.deadline)
    if seat.away or not seat.stack:
        return OwnGame(Urgency.AWAY if seat.away else Urgency.NO_CHIPS, channel_id)
    return OwnGame(Urgency.PLAYING if game.started else Urgency.NOT_STARTED, channel_id)


def _own_night(night: Night, user_id: int) -> OwnGame | None:
    if night.ahead and night.on:
        for rsvp in night.rsvps:
            if rsvp.member.user_id == user_id and rsvp.answer == Answer.GOING:
                urgency = Urgency.ENTERED if rsvp.entry else Urgency.GOING
                return OwnGame(urgency, night.channel_id, night.starts_at, night.plan.name)
    return None
