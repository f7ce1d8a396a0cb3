"""Adds co-hosts and takes them off: of a game that stands alone, or of a series and its league."""

from dataclasses import replace

from bot.actions import eligibility, gate, league_lookup, lookup
from bot.actions.gate import Who, allow_hosts
from bot.actions.hosts import Hosted, creator_of, hosts_of, parent_of
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Person
from bot.message import Message, Refusal
from bot.nights import fixtures
from bot.nights.night import Night
from bot.nights.session import Session
from bot.storage import leagues, members
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament

MAX_COHOSTS = 10


def whole(tx: Transaction, actor: Actor, which: int | League | None) -> Hosted:
    """All of what the actor runs there: a night stands for its series, and that for its league."""
    if isinstance(which, League):
        return which
    try:
        found: Hosted = tx.get(Session, which or 0) or lookup.game_or_announced(tx, actor, which)
    except Refusal:
        found = league_lookup.pick(tx.db, actor, None, guess=True)
        if which or found.channel_id != actor.channel_id:
            raise
    while (parent := parent_of(tx, found)) and gate.may(tx, actor, parent):
        found = parent
    return found


@allow_hosts(whole)
def add(tx: Transaction, actor: Actor, hosted: Hosted, person: Person) -> Message:
    member = bank.enrol_other(tx, actor.guild_id, person)
    eligibility.require_other_unbanned(tx, actor.guild_id, person.user_id)
    others = {it.id for it in hosts_of(tx, hosted)}
    if member.id in others:
        raise Refusal("host.already", user=person.user_id)
    if len(others) > MAX_COHOSTS:
        raise Refusal("host.too_many", most=MAX_COHOSTS)
    if isinstance(hosted, League):
        leagues.add_cohost(tx.db, hosted, member.id)
        return Message("host.added_to_league", user=person.user_id, name=hosted.name)
    hosted.cohosts.append(member)
    tx.wake(hosted.id)
    if isinstance(hosted, Session | Night):
        return Message("host.added_to_series", user=person.user_id, name=hosted.plan.name)
    return Message("host.added", user=person.user_id)


@allow_hosts(whole)
def remove(tx: Transaction, actor: Actor, hosted: Hosted, person: Person) -> Message:
    """For its creator and directors. A co-host can only step down."""
    member = bank.enrol_other(tx, actor.guild_id, person)
    if not (person.user_id == actor.user_id or _may_dismiss(tx, actor, hosted)):
        raise Refusal("host.creator_only")
    parts = _parts(tx, hosted)
    if member.id == creator_of(hosted) or not any(_hosts(tx, it, member) for it in parts):
        raise Refusal("host.no_cohost", user=person.user_id)
    for part in parts:
        _drop(tx, part, member)
        if isinstance(part, Session) and part.plan.host.id == member.id:  # one that they planned
            part.plan = replace(part.plan, host=hosts_of(tx, hosted)[0])
    return Message("host.removed", user=person.user_id)


def removable(tx: Transaction, actor: Actor, hosted: Hosted) -> list[Member]:
    """The co-hosts whom the actor may take off."""
    found = leagues.hosts(tx.db, hosted) if isinstance(hosted, League) else []
    found += [
        it for part in _parts(tx, hosted) if not isinstance(part, League) for it in part.cohosts
    ]
    cohosts = {it.id: it for it in found if it.user_id and it.id != creator_of(hosted)}
    anybody = _may_dismiss(tx, actor, hosted)
    return [it for it in cohosts.values() if anybody or it.user_id == actor.user_id]


def _may_dismiss(tx: Transaction, actor: Actor, hosted: Hosted) -> bool:
    known = members.find(tx.db, actor.guild_id, actor.user_id)
    return bool(known and known.id == creator_of(hosted)) or gate.may(tx, actor, Who.DIRECTORS)


def _parts(tx: Transaction, hosted: Hosted) -> list[Hosted]:
    """Itself, and a league's series."""
    return [hosted, *(fixtures.sessions_of(tx, hosted) if isinstance(hosted, League) else ())]


def _hosts(tx: Transaction, hosted: Hosted, member: Member) -> bool:
    return member.id in [it.id for it in hosts_of(tx, hosted)]


def _drop(tx: Transaction, hosted: Hosted, member: Member) -> None:
    if isinstance(hosted, League):
        leagues.drop_cohost(tx.db, hosted, member.id)
        return
    hosted.cohosts = [it for it in hosted.cohosts if it.id != member.id]
    if isinstance(hosted, Table | Tournament) and hosted.host.id == member.id:
        hosted.host = hosted.opener
    tx.wake(hosted.id)
