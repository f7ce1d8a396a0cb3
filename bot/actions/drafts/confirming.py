"""Carries a draft out, by the same actions as the commands."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.actions import cohosts, hosting
from bot.actions.drafts.draft import Draft, Goal, find
from bot.actions.gate import Who, allow
from bot.actions.hosts import hosts_of
from bot.actions.leagues import running
from bot.actions.nights import scheduling
from bot.actions.nights.scheduling import Change, SessionOptions
from bot.core.actor import Actor
from bot.core.game import HostedGame
from bot.core.transaction import Transaction
from bot.leagues.finalists import Final
from bot.ledger.bank import Person
from bot.message import Refusal
from bot.nights import fixtures
from bot.nights.calendar import Calendar, calendar_of
from bot.nights.session import Session
from bot.storage import members
from bot.storage.leagues import League
from bot.storage.members import Member


@dataclass(frozen=True)
class Planned:
    """New series, with their league if that is new too."""

    series: list[Calendar]
    league: League | None = None
    hosts: list[Member] = field(default_factory=list)


Outcome = HostedGame | Planned | Change


@allow(Who.PLAYERS)
def confirm(
    tx: Transaction, actor: Actor, draft_id: int, revision: int, usual_name: str
) -> Outcome:
    """``usual_name`` is for a final, or a night that was given none."""
    draft = find(tx, draft_id)
    if draft.revision != revision:
        raise Refusal("draft.changed")
    draft.gone, asked = True, draft.asked
    if draft.goal == Goal.TABLE:
        return hosting.open_game(tx, actor, asked.options)
    if draft.goal == Goal.EDIT:
        if asked == SessionOptions():  # not yet a mistake, as it is in the command
            asked = SessionOptions(name="")
        return scheduling.edit(tx, actor, draft.target_id, asked)
    if not asked.when:
        raise Refusal("draft.no_time")
    if draft.goal == Goal.LEAGUE:
        return _league(tx, actor, draft, usual_name)
    if draft.goal == Goal.FINAL:
        final = Final(draft.top, draft.stacks)
        session = running.plan_final(tx, actor, draft.target_id, asked, final, usual_name)
    else:
        session = scheduling.schedule(tx, actor, asked, usual_name)
        _add_cohosts(tx, actor, draft, session.id)
    return _planned(tx, [session])


def _league(tx: Transaction, actor: Actor, draft: Draft, usual_name: str) -> Planned:
    rules = draft.nights or None, draft.best or None, draft.scoring
    league = running.create(tx, actor, draft.league_name, *rules)
    _add_cohosts(tx, actor, draft, league)
    sessions = [
        scheduling.schedule(tx, actor, replace(it, league=league.name), usual_name)
        for it in (draft.asked, *draft.other_series)
    ]
    return replace(_planned(tx, sessions), league=league)


def _planned(tx: Transaction, sessions: list[Session]) -> Planned:
    for session in sessions:
        fixtures.update(tx, session)
    hosts = list({it.id: it for it in hosts_of(tx, sessions[0])}.values())
    return Planned([calendar_of(tx, it) for it in sessions], hosts=hosts)


def _add_cohosts(tx: Transaction, actor: Actor, draft: Draft, hosted: int | League) -> None:
    for member_id in draft.cohost_ids:
        if (it := members.by_id(tx.db, actor.guild_id, member_id)) and it.user_id:
            with suppress(Refusal):  # they are banned, or host it already
                cohosts.add(tx, actor, hosted, Person(it.user_id, it.name, it.username))
