"""Finds the session that a member means, among those that they may know of."""

from collections.abc import Iterable

from bot.actions.league_lookup import fold
from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.nights import fixtures, rescheduling
from bot.nights.calendar import Calendar, calendar_of
from bot.nights.session import Session


def active(tx: Transaction, actor: Actor) -> list[Session]:
    """The server's, whoever can see them."""
    return [it for it in tx.in_server(Session, actor.guild_id) if it.active]


def restorable(tx: Transaction, actor: Actor) -> list[Session]:
    """Those with a skip to undo. One that has no other night is among them for a while."""
    taken = {fold(it.plan.name) for it in active(tx, actor)}
    return [
        it
        for it in tx.in_server(Session, actor.guild_id)
        if it.open
        and (it.active or fold(it.plan.name) not in taken)
        and calendar_of(tx, it).skipped
    ]


def listed(tx: Transaction, actor: Actor) -> list[Calendar]:
    return [calendar_of(tx, it) for it in visible(actor, active(tx, actor))]


def pick(actor: Actor, sessions: Iterable[Session], which: str | int | None) -> Session:
    """By a button's id, by name, or by part of one. With none, the likeliest, if there is one."""
    if not (sessions := visible(actor, sessions)):
        raise Refusal("session.none")
    if isinstance(which, int):
        if not (found := [it for it in sessions if it.id == which]):
            raise Refusal("session.gone")
    elif key := fold(which or ""):
        found = [it for it in sessions if key == fold(it.plan.name)]
        found = found or [it for it in sessions if key in fold(it.plan.name)]
    else:
        found = [it for it in sessions if it.channel_id == actor.channel_id] or sessions
        found = [it for it in found if not _comes_later(it, found)] or found
    if len(found) != 1:
        raise Refusal("session.several" if found else "session.unknown")
    return found[0]


def is_certain(tx: Transaction, actor: Actor, session_id: int, which: str | int | None) -> bool:
    """Whether it was found by its id or its whole name, or is alone in the actor's channel."""
    if isinstance(which, int) or fold(which or ""):
        session = tx.get(Session, session_id)
        return which == session_id or bool(session and fold(str(which)) == fold(session.plan.name))
    return [it.id for it in active(tx, actor) if it.channel_id == actor.channel_id] == [session_id]


def to_change(tx: Transaction, actor: Actor, which: str | int | None) -> Session:
    return woken(tx, pick(actor, active(tx, actor), which))


def to_restore(tx: Transaction, actor: Actor, which: str | int | None) -> Session:
    """The session of a skip that is to be undone."""
    skipping = restorable(tx, actor)
    if isinstance(which, int) and which not in [it.id for it in skipping]:
        raise Refusal("night.skip_gone")
    others = [] if not which and visible(actor, skipping) else active(tx, actor)
    return woken(tx, pick(actor, {it.id: it for it in (*skipping, *others)}.values(), which))


def calendar_to_change(tx: Transaction, session: Session) -> Calendar:
    """One that was planned before its server had a zone is changed in that zone."""
    calendar = calendar_of(tx, session)
    if zone := settings_of(tx.db, session.guild_id).zone:
        rescheduling.settle_zone(calendar, zone)
    return calendar


def woken(tx: Transaction, session: Session) -> Session:
    """Have it, and any other series of its league, act on whatever is changed."""
    tx.wake(session.id)
    fixtures.wake_league_of(tx, session)
    return session


def visible(actor: Actor, sessions: Iterable[Session]) -> list[Session]:
    return [
        it
        for it in sessions
        if actor.may_read(it.channel_id) or actor.user_id in [host.user_id for host in it.hosts]
    ]


def _comes_later(session: Session, others: list[Session]) -> bool:
    """Whether it is a final, and its league has nights to play first."""
    if not (session.plan.final and (fixture := session.plan.fixture)):
        return False
    weeks = [it.plan.fixture for it in others if it.plan.fixture and not it.plan.final]
    return fixture.waits or any(it.league.id == fixture.league.id for it in weeks)
