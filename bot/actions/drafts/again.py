"""Starts a draft from a night that was played, or from a league that is over."""

import re
from dataclasses import replace

from bot.actions import league_lookup, session_lookup
from bot.actions.drafts import starting
from bot.actions.drafts.draft import Draft, Goal
from bot.actions.gate import Who, allow
from bot.actions.league_lookup import NO_LEAGUE, fold
from bot.actions.leagues import running
from bot.actions.nights import scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.core.actor import Actor
from bot.core.terms import Format, Options
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import fixtures, kept_plan, results
from bot.nights.kept_plan import KeptPlan
from bot.storage import leagues
from bot.storage.leagues import League
from bot.typed.when import Repeat

Started = tuple[Draft, Message | None]
"""With anything that its host should know."""


@allow(Who.PLANNERS)
def night(tx: Transaction, actor: Actor, night_id: int) -> Started:
    """Another such night, at the next such hour. A series that has ended is started again."""
    if not (row := next((it for it in results.visible(tx.db, actor) if it.id == night_id), None)):
        raise Refusal("draft.night_hidden")
    others = session_lookup.active(tx, actor)
    name = scheduling.free_name(row.name, others)
    if not (kept := kept_plan.of_night(tx.db, night_id)):
        options = Options(format=Format.TOURNAMENT if row.tournament else Format.CASH)
        asked = SessionOptions(zone=starting.usual_zone(tx, actor), name=name, options=options)
        return starting.start(tx, actor, Goal.NIGHT, asked), Message("draft.not_kept")
    asked = replace(_asked(kept), name=name, league=None if kept.ranked else NO_LEAGUE)
    if goes_on := kept.session_id in [it.id for it in others]:  # its usual hour is taken
        asked = replace(asked, when=None, repeat=Repeat.ONCE)
    cohost_ids = _cohosts(tx, actor, kept.host_ids)
    draft = starting.start(tx, actor, Goal.NIGHT, asked, cohost_ids=cohost_ids)
    return draft, Message("draft.series_goes_on") if goes_on else None


@allow(Who.PLANNERS)
def league(tx: Transaction, actor: Actor, league_id: int) -> Started:
    """Next season's, with each series that this one had at its last night."""
    if (old := league_lookup.by_id(tx.db, actor, league_id)).season:
        raise Refusal("league.is_season")
    series = _series_of(tx, actor, old)
    fallback = SessionOptions(
        repeat=Repeat.WEEKLY, zone=old.zone, options=fixtures.usual_options(tx, old)
    )
    draft = starting.start(
        tx,
        actor,
        Goal.LEAGUE,
        series[0] if series else fallback,
        other_series=series[1:],
        league_name=_next_name(old.name, leagues.of_server(tx.db, actor.guild_id)),
        nights=old.nights or 0,
        best=old.best or 0,
        scoring=old.scoring,
        cohost_ids=_cohosts(tx, actor, [it.id for it in leagues.hosts(tx.db, old)]),
    )
    return draft, None if series else Message("draft.not_kept")


def _series_of(tx: Transaction, actor: Actor, league: League) -> list[SessionOptions]:
    """Each as its latest night was played."""
    weeks = [it for it in leagues.weeks(tx.db, league.id) if it.number]
    played = [(kept, it.name) for it in weeks if (kept := kept_plan.of_night(tx.db, it.night_id))]
    if not played:
        return []
    latest, (last, __) = {kept.session_id: (kept, name) for kept, name in played}, played[-1]
    taken = {fold(league.name), *(fold(it.plan.name) for it in session_lookup.active(tx, actor))}
    return [
        replace(_asked(kept), name=None if fold(name) in taken else name)
        for kept, name in latest.values()
        if kept is last or kept.session_id in last.league_series
    ]


def _asked(kept: KeptPlan) -> SessionOptions:
    times = kept.schedule
    when = times.typed(dated=False)
    return SessionOptions(when, times.repeat, times.zone, None, kept.role_id, kept.options)


def _cohosts(tx: Transaction, actor: Actor, host_ids: list[int]) -> list[int]:
    """Those who ran it with the actor. Somebody else's hosts are not made theirs."""
    return host_ids if bank.enrol(tx, actor).id in host_ids else []


def _next_name(name: str, others: list[League]) -> str:
    """`Spring 2027` is followed by `Spring 2028`, and `Spring` by `Spring 2`."""
    numbered = re.fullmatch(r"(.*?)([0-9]{1,4})", name)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (f"{name} ", 1)
    taken = {fold(it.name) for it in others}
    while fold(name) in taken:
        number += 1
        name = f"{stem[: running.MAX_NAME - len(str(number))]}{number}"
    return name
