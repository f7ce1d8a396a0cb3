"""Starts a draft: from the server's defaults, or from the series or league that it is for."""

from dataclasses import replace
from heapq import merge
from itertools import islice
from typing import Any

from bot.actions import gate, league_lookup, session_lookup
from bot.actions.drafts import draft
from bot.actions.drafts.draft import Draft, Goal
from bot.actions.gate import Who, allow, allow_hosts
from bot.actions.leagues import running
from bot.actions.nights import scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.core.actor import Actor
from bot.core.pace import PaceKind
from bot.core.server import settings_of
from bot.core.terms import Options
from bot.core.transaction import Transaction
from bot.nights import fixtures
from bot.nights.calendar import calendar_of
from bot.nights.session import Session
from bot.storage.leagues import League
from bot.typed.when import Repeat
from bot.typed.when.moment import MAX_AHEAD


@allow(Who.OPENERS)
def table(tx: Transaction, actor: Actor) -> Draft:
    defaults = settings_of(tx.db, actor.guild_id).defaults
    return start(tx, actor, Goal.TABLE, SessionOptions(options=defaults))


@allow(Who.PLANNERS)
def night(tx: Transaction, actor: Actor, league_id: int | None = None) -> Draft:
    """With a league, a series of its nights."""
    asked = _usual_nights(tx, actor)
    if league_id:
        gate.require(tx, actor, found := league_lookup.by_id(tx.db, actor, league_id))
        asked = replace(asked, repeat=Repeat.WEEKLY, league=league_lookup.typed_name(found))
    return start(tx, actor, Goal.NIGHT, asked)


@allow(Who.PLANNERS)
def league(tx: Transaction, actor: Actor) -> Draft:
    running.require_room(tx, actor)
    return start(tx, actor, Goal.LEAGUE, replace(_usual_nights(tx, actor), repeat=Repeat.WEEKLY))


@allow_hosts(league_lookup.stored)
def final(tx: Transaction, actor: Actor, league: League) -> Draft:
    gate.require(tx, actor, Who.PLAYERS_HERE)
    league_lookup.require_no_final(tx, league)
    asked = SessionOptions(_after_last_night(tx, league), zone=league.zone or usual_zone(tx, actor))
    return start(tx, actor, Goal.FINAL, asked, target_id=league.id)


@allow_hosts(session_lookup.to_change)
def edit(tx: Transaction, actor: Actor, session: Session, asked: SessionOptions) -> Draft:
    return start(tx, actor, Goal.EDIT, asked, target_id=session.id)


def start(tx: Transaction, actor: Actor, goal: Goal, asked: SessionOptions, **more: Any) -> Draft:
    """``more`` are further fields of the draft."""
    made = Draft(guild_id=actor.guild_id, channel_id=0, goal=goal, asked=asked, **more)
    return draft.add(tx, made)


def usual_zone(tx: Transaction, actor: Actor) -> str | None:
    """The server's, or else that of its latest series."""
    schedules = [it.plan.schedule for it in session_lookup.active(tx, actor)]
    zones = [it.zone for it in schedules if it.zone_known]
    return settings_of(tx.db, actor.guild_id).zone or (zones[-1] if zones else None)


def _after_last_night(tx: Transaction, league: League) -> str | None:
    """When its series would next meet, once the league has had all its nights."""
    if not (league.nights and (series := fixtures.sessions_of(tx, league))):
        return None
    starts = merge(*((it.starts_at for it in calendar_of(tx, one).coming()) for one in series))
    left = max(0, league.nights - league.played - fixtures.running(tx, league))
    at = next(islice(starts, left, None), None)
    return f"<t:{at:.0f}>" if at and at < tx.now + MAX_AHEAD.total_seconds() else None


def _usual_nights(tx: Transaction, actor: Actor) -> SessionOptions:
    scheduling.require_room(tx, actor)
    options = Options(pace=PaceKind.LIVE).over(settings_of(tx.db, actor.guild_id).defaults)
    return SessionOptions(zone=usual_zone(tx, actor), options=options)
