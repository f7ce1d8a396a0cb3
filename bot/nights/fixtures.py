"""Ties nights to their league: works out a night's week or finalists, and counts it when over."""

from dataclasses import replace
from itertools import takewhile

from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.terms import Options
from bot.core.transaction import Transaction
from bot.leagues import finalists, scoreboard, scoring
from bot.ledger import bank
from bot.nights.calendar import calendar_of
from bot.nights.night import HostAct, Night
from bot.nights.session import Fixture, Plan, Session
from bot.storage import corrections, leagues, standings
from bot.storage.corrections import Correction, CorrectionKind
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.storage.nights import NightRow
from bot.stored import JsonFormat
from bot.tournaments.tournament import Tournament

_OPTIONS = JsonFormat(Options, {})


def league_of(tx: Transaction, night: Night) -> League | None:
    """The one that it will count in."""
    if fixture := night.plan.fixture:
        return leagues.by_id(tx.db, night.guild_id, fixture.league.id)
    return leagues.stored_season(tx.db, night.guild_id) if night.plan.ranked else None


def count(tx: Transaction, night: Night, row: NightRow) -> None:
    if league := league_of(tx, night):
        # It may count in a later season than the one that was open when they were erased.
        standings.keep_out(tx.db, league, night.erased)
        scoring.count_night(tx.db, league, row, final=bool(night.plan.final))
        for number, act in enumerate(night.acts, corrections.count(tx.db, league.id) + 1):
            listed = Correction(act.kind, act.member_id, night.id, 0, "", act.host_id, act.at, 0)
            corrections.save(tx.db, league, listed._replace(number=number))
        if not night.plan.final:
            leagues.save_options(tx.db, league.id, _OPTIONS.dump(night.plan.understood))
        wake(tx, league)


def note_act(
    tx: Transaction, game: Record, host: Actor, kind: CorrectionKind, member: Member | None = None
) -> None:
    """If the game is a night's, have its league's corrections list what its host did, once."""
    night = tx.get(Night, (game.night_id or 0) if isinstance(game, Tournament) else game.id)
    member_id = member.id if member else None
    if night and (kind, member_id) not in [(it.kind, it.member_id) for it in night.acts]:
        night.acts.append(HostAct(kind, bank.enrol(tx, host).id, member_id, tx.now))


def usual_options(tx: Transaction, league: League) -> Options:
    """Those that its latest night was played with, or else that its next will be."""
    if kept := leagues.options(tx.db, league.id):
        return _OPTIONS.load(kept)
    return next((it.plan.understood for it in sessions_of(tx, league)), Options())


def wake(tx: Transaction, league: League) -> None:
    """After anything that may change its standings, or the order or number of its nights."""
    for session in sessions_of(tx, league):
        tx.wake(session.id)
    scoreboard.refresh(tx, league.guild_id, league.id)


def wake_all(tx: Transaction, guild_id: int) -> None:
    """After something that may change every league's standings, such as a ban."""
    for league in leagues.of_server(tx.db, guild_id):
        wake(tx, league)


def wake_league_of(tx: Transaction, record: Session | Night) -> None:
    if record.plan.fixture:
        wake(tx, record.plan.fixture.league)


def sessions_of(tx: Transaction, league: League) -> list[Session]:
    found = tx.in_server(Session, league.guild_id)
    return [it for it in found if it.active and _is_in(it.plan, league)]


def running(tx: Transaction, league: League) -> int:
    """How many of its weeks are being played."""
    found = tx.in_server(Night, league.guild_id)
    return sum(it.running and _is_in(it.plan, league) and not it.plan.final for it in found)


def update(tx: Transaction, session: Session) -> None:
    """Bring its week up to date, or for a final who is invited."""
    if not (fixture := session.plan.fixture):
        return
    league = leagues.by_id(tx.db, session.guild_id, fixture.league.id)
    assert league
    terms = session.plan.terms
    if not (final := fixture.final):
        fixture = Fixture(league, _next_week(tx, session, league))
    else:
        fixture = Fixture(league, final=final)
        players = [] if fixture.waits else finalists.pick(tx.db, league, final.top)
        stacks = finalists.stacks(players, terms.structure.stack) if final.stacks_by_score else {}
        fixture = replace(fixture, finalists=[it.member for it in players])
        terms = replace(
            terms, invited={it.member.id: stacks.get(it.member.id, 0) for it in players}
        )
    session.plan = replace(session.plan, fixture=fixture, terms=terms)


def _next_week(tx: Transaction, session: Session, league: League) -> int:
    """Weeks go by the clock, across all of a league's series. Only a night played uses one up."""
    turn, week = (calendar_of(tx, session).next_at or 0, session.id), league.played + 1
    for other in sessions_of(tx, league):
        if not other.plan.final:
            turns = ((it.starts_at, other.id) for it in calendar_of(tx, other).coming())
            week += sum(1 for _ in takewhile(lambda it: it < turn, turns))
    return week + running(tx, league)


def _is_in(plan: Plan, league: League) -> bool:
    return bool(plan.fixture and plan.fixture.league.id == league.id)
