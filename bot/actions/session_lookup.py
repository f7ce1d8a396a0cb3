"""Finds the session that a member means, among those that they may know of."""

from collections.abc import Iterable

from bot.actions.league_lookup import fold
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.nights import fixtures
from bot.nights.session import Session


def active(tx: Transaction, actor: Actor) -> list[Session]:
    """The server's, whoever can see them."""
    return [it for it in tx.in_server(Session, actor.guild_id) if it.active]


def listed(tx: Transaction, actor: Actor) -> list[Session]:
    return visible(actor, active(tx, actor))


def pick(actor: Actor, sessions: Iterable[Session], which: str | None) -> Session:
    """By name, or by part of one. With none, the only one, or the only one in the channel."""
    if not (sessions := visible(actor, sessions)):
        raise Refusal("session.none")
    if which:
        key = fold(which)
        found = [it for it in sessions if key == it.plan.name.casefold()]
        found = found or [it for it in sessions if key in it.plan.name.casefold()]
    else:
        found = [it for it in sessions if it.channel_id == actor.channel_id] or sessions
    if len(found) != 1:
        raise Refusal("session.several" if found else "session.unknown")
    return found[0]


def to_change(tx: Transaction, actor: Actor, which: str | None) -> Session:
    return woken(tx, pick(actor, active(tx, actor), which))


def woken(tx: Transaction, session: Session) -> Session:
    """Have it, and any other series of its league, act on whatever is changed."""
    tx.wake(session.id)
    fixtures.wake_league_of(tx, session)
    return session


def visible(actor: Actor, sessions: Iterable[Session]) -> list[Session]:
    return [
        it
        for it in sessions
        if actor.may_read(it.channel_id) or actor.user_id == it.plan.host.user_id
    ]
