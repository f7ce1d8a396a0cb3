"""Creates a league, edits or ends it, plans its final, and shows its standings."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.actions import gate, league_lookup, limits
from bot.actions.gate import Who, allow, allow_hosts
from bot.actions.league_lookup import NO_LEAGUE, SEASON, fold
from bot.actions.nights import scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.core.actor import Actor
from bot.core.terms import Format, Options
from bot.core.transaction import Transaction
from bot.leagues import finalists, scoreboard
from bot.leagues.finalists import Final
from bot.leagues.standings import Standing, Standings, page_of
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import fixtures
from bot.nights.session import Fixture, Session
from bot.storage import leagues, members, standings
from bot.storage.leagues import League, Scoring

MAX_LEAGUES = 10
"""Open at once in one server, besides its season."""
MAX_NIGHTS = 500
MAX_NAME = 40
USUAL_FINALISTS = 8


class Shown(NamedTuple):
    standings: Standings
    may_post: bool
    may_manage: bool = False


class Edited(NamedTuple):
    league: League
    scheduled: bool
    """Whether any series is planned for it."""
    leaders: Sequence[Standing] = ()


class Reopening(NamedTuple):
    """An edit that would change the outcome of a league that is over, and must be confirmed."""

    before: Standings
    after: League


@allow(Who.PLANNERS)
def create(
    tx: Transaction,
    actor: Actor,
    name: str,
    nights: int | None = None,
    best: int | None = None,
    scoring: Scoring = Scoring.POINTS,
) -> League:
    require_room(tx, actor)
    host = bank.enrol(tx, actor)
    league = League(0, actor.guild_id, None, name, scoring, nights, best, host.id, actor.channel_id)
    league = _checked(tx, league)
    return replace(league, id=leagues.save(tx.db, league))


@allow_hosts(league_lookup.pick_in)
def own(tx: Transaction, actor: Actor, league: League) -> League:
    """The league, for those who run it."""
    return league


def _named(tx: Transaction, actor: Actor, which: str | int | None) -> League:
    if (league := league_lookup.pick(tx.db, actor, which)).season:
        raise Refusal("league.is_season")
    return league


@allow_hosts(_named)
def edit(
    tx: Transaction,
    actor: Actor,
    league: League,
    name: str | None = None,
    nights: int | None = None,
    best: int | None = None,
    *,
    confirmed: bool = False,
) -> Edited | Reopening:
    """Rename a league or change its nights. 0 takes a limit away, and more nights reopen it."""
    before = league
    if name is None and nights is None and best is None:
        raise Refusal("league.nothing_asked")
    if name is not None:
        league = replace(league, name=name)
    if best is not None:
        league = replace(league, best=best or None)
    if nights is not None:
        if 0 < nights < (least := league.played + max(1, fixtures.running(tx, league))):
            raise Refusal("league.too_few_nights", least=least)
        if not league.open:
            require_room(tx, actor)
        league = replace(league, nights=nights or None, open=True)
    league = _checked(tx, league)
    if not (before.open or confirmed) and (league.open or league.best != before.best):
        leagues.save(tx.db, before := replace(before, name=league.name))
        return Reopening(page_of(tx.db, before), league)
    leagues.save(tx.db, league)
    if league.best != before.best:
        standings.add_up(tx.db, league)
    fixtures.wake(tx, league)
    scheduled = any(not it.plan.final for it in fixtures.sessions_of(tx, league))
    return Edited(league, scheduled, page_of(tx.db, league).rows)


@allow_hosts(_named)
def preview_end(tx: Transaction, actor: Actor, league: League) -> Standings:
    if not league.open:
        raise Refusal("league.over", name=league.name)
    if fixtures.running(tx, league):
        raise Refusal("league.night_running")
    return page_of(tx.db, league)


@allow_hosts(_named)
def end(tx: Transaction, actor: Actor, league: League, played: int) -> Standings:
    """End the league that was previewed, if it still holds just those nights."""
    preview_end(tx, actor, league.id)
    if league.played != played:
        raise Refusal("league.changed")
    leagues.save(tx.db, league := replace(league, open=False))
    fixtures.wake(tx, league)
    return page_of(tx.db, league, race=True)


@allow_hosts(league_lookup.stored)
def plan_final(
    tx: Transaction, actor: Actor, league: League, asked: SessionOptions, final: Final, name: str
) -> Session:
    gate.require(tx, actor, Who.PLAYERS_HERE)
    league_lookup.require_no_final(tx, league)
    fixture = Fixture(league, final=final)
    if not fixture.waits and len(finalists.pick(tx.db, league, final.top)) < 2:
        raise Refusal("final.too_few")
    options = final_options(tx, league, asked.options)
    session = scheduling.add_session(tx, actor, replace(asked, options=options), name, league.zone)
    session.plan = replace(session.plan, fixture=fixture)
    scheduling.require_fit_for_final(session.plan)
    return session


def final_options(tx: Transaction, league: League, asked: Options) -> Options:
    """A tournament of the league's own game. It is free unless a fee is asked for."""
    usual = fixtures.usual_options(tx, league)
    like_league = Options(
        game=usual.game,
        limit=usual.limit,
        length=usual.length,
        clock=usual.clock,
        structure=usual.structure,
    )
    return replace(asked, format=Format.TOURNAMENT, buy_in=asked.buy_in or "0").over(like_league)


def show(tx: Transaction, actor: Actor, which: str | int | None, page: int = 0) -> Shown:
    """By its name or its id."""
    league = league_lookup.pick(tx.db, actor, which, guess=True)
    found = page_of(tx.db, league, page, actor.user_id, race=True)
    return Shown(found, _may_post(tx, actor, league), gate.may(tx, actor, league))


@allow(Who.PLAYERS)
def post(tx: Transaction, actor: Actor, league_id: int) -> Message:
    league = league_lookup.stored(tx, actor, league_id)
    if not _may_post(tx, actor, league):
        gate.require(tx, actor, league)
    scoreboard.post(tx, league, actor.channel_id)
    return Message("league.posted")


def _may_post(tx: Transaction, actor: Actor, league: League) -> bool:
    """Outside its own channel, only whoever runs a league may show it to others."""
    return league.channel_id == actor.channel_id or gate.may(tx, actor, league)


def require_room(tx: Transaction, actor: Actor) -> None:
    found = [it for it in leagues.of_server(tx.db, actor.guild_id) if it.open and not it.season]
    if len(found) >= MAX_LEAGUES:
        raise Refusal("league.too_many", most=MAX_LEAGUES)
    member = members.find(tx.db, actor.guild_id, actor.user_id)
    own = sum(it.host_id == member.id for it in found) if member else 0
    if not limits.may_plan_more(tx, actor, own):
        raise Refusal("league.too_many_own", most=limits.MAX_OWN)


def _checked(tx: Transaction, league: League) -> League:
    """With its name tidied."""
    name = " ".join(league.name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal("league.name_length", most=MAX_NAME)
    if re.fullmatch(rf"{NO_LEAGUE}|{SEASON}( \d+)?", fold(name)):
        raise Refusal("league.name_reserved", name=name)
    others = [it for it in leagues.of_server(tx.db, league.guild_id) if it.id != league.id]
    if fold(name) in [fold(it.name) for it in others]:
        raise Refusal("league.name_taken")
    if league.best and league.nights and league.best > league.nights:
        raise Refusal("league.best_too_many", best=league.best, nights=league.nights)
    return replace(league, name=name)
