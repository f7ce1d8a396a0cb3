"""Corrects a league's scores, nights and players, and undoes a correction."""

from typing import NamedTuple

from bot.actions import gate, league_lookup
from bot.actions.gate import allow_hosts
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.leagues import scoring
from bot.leagues.standings import Standings, page_of
from bot.ledger import bank
from bot.ledger.bank import Person
from bot.message import Refusal
from bot.nights import fixtures
from bot.storage import corrections, leagues, nights, standings
from bot.storage.connection import Connection
from bot.storage.corrections import Correction, CorrectionKind
from bot.storage.leagues import League, Week
from bot.storage.members import Member

MAX_REASON = 150
MAX_ADJUSTMENT = 1_000_000
MAX_CORRECTIONS = 1000
"""In one league."""


class Described(NamedTuple):
    correction: Correction
    by: Member
    member: Member | None
    week: Week | None


class Corrected(NamedTuple):
    what: Described
    standings: Standings
    """Afterwards, with the player concerned as their reader."""


@allow_hosts(league_lookup.stored)
def adjust(
    tx: Transaction, actor: Actor, league: League, person: Person, points: int, reason: str
) -> Corrected:
    if not points:
        raise Refusal("correction.zero")
    if abs(points) > MAX_ADJUSTMENT:
        raise Refusal("correction.too_large", most=MAX_ADJUSTMENT)
    member = bank.enrol_other(tx, actor.guild_id, person)
    return _add(
        tx, actor, league, CorrectionKind.ADJUST, reason, member.id, amount=points * scoring.POINT
    )


@allow_hosts(league_lookup.stored)
def void(
    tx: Transaction, actor: Actor, league: League, typed: str | int | None, reason: str
) -> Corrected:
    """The night keeps its week, so that no other is renumbered. No chips move."""
    if (week := league_lookup.week(tx.db, actor, league, typed)).void:
        raise Refusal("correction.already_void")
    return _add(tx, actor, league, CorrectionKind.VOID, reason, night_id=week.night_id)


@allow_hosts(league_lookup.stored)
def remove(
    tx: Transaction, actor: Actor, league: League, typed: str, reason: str | None
) -> Corrected:
    """Their nights stay, so nobody else's points change."""
    if len(found := league_lookup.players(tx.db, league, typed)) != 1:
        raise Refusal("correction.several_players" if found else "correction.unknown_player")
    return _add(tx, actor, league, CorrectionKind.REMOVE, reason, found[0].id)


@allow_hosts(league_lookup.stored)
def undo(tx: Transaction, actor: Actor, league: League, number: int | None) -> Corrected:
    """With no number, the latest that stands."""
    made = corrections.of_league(tx.db, league.id)
    found = [
        it
        for it in made
        if (it.kind.by_hand and not it.undone if number is None else it.number == number)
    ]
    if not found:
        raise Refusal("correction.none" if number is None else "correction.unknown")
    if not found[0].kind.by_hand:
        raise Refusal("correction.hosts_act")
    if found[0].undone:
        raise Refusal("correction.already_undone", number=number)
    (what,) = _describe(tx.db, league, found[:1])
    if what.week and not what.week.number:
        league_lookup.require_no_final(tx, league)
    return _apply(tx, league, found[0]._replace(undone=True))


def listed(db: Connection, actor: Actor, which: str | int | None) -> tuple[League, list[Described]]:
    """The latest first."""
    league = league_lookup.pick(db, actor, which)
    return league, _describe(db, league, corrections.of_league(db, league.id))


def voidable(tx: Transaction, actor: Actor, league: League) -> list[int]:
    """The ids of the nights that the actor may void."""
    played = league_lookup.weeks(tx.db, actor, league) if gate.may(tx, actor, league) else []
    return [it.night_id for it in played if not it.void]


def _add(
    tx: Transaction,
    actor: Actor,
    league: League,
    kind: CorrectionKind,
    reason: str | None,
    member_id: int | None = None,
    night_id: int | None = None,
    amount: int = 0,
) -> Corrected:
    if reason is not None and not 0 < len(reason := " ".join(reason.split())) <= MAX_REASON:
        raise Refusal("correction.needs_reason", most=MAX_REASON)
    made = corrections.of_league(tx.db, league.id)
    if any(it.request == actor.request for it in made):
        raise Refusal("correction.repeated")
    if sum(it.kind.by_hand for it in made) >= MAX_CORRECTIONS:
        raise Refusal("correction.too_many", most=MAX_CORRECTIONS)
    cause = reason or "", bank.enrol(tx, actor).id, tx.now, actor.request
    correction = Correction(kind, member_id, night_id, amount, *cause, number=len(made) + 1)
    return _apply(tx, league, correction)


def _apply(tx: Transaction, league: League, correction: Correction) -> Corrected:
    corrections.save(tx.db, league, correction)
    (what,) = _describe(tx.db, league, [correction])
    if what.member:
        standings.add_corrections(tx.db, league.id, what.member.id)
    elif (week := what.week) and week.void:
        standings.drop_scores(tx.db, league, week.turn)
    elif week and week.number:
        scores = scoring.scores(tx.db, league, nights.by_id(tx.db, week.night_id))
        standings.add_scores(tx.db, league, week.turn, scores)
    fixtures.wake(tx, league)
    reader = what.member.user_id if what.member else None
    return Corrected(what, page_of(tx.db, league, user_id=reader or 0))


def _describe(db: Connection, league: League, made: list[Correction]) -> list[Described]:
    weeks = {it.night_id: it for it in leagues.weeks(db, league.id)}
    people = standings.players(db, {who or 0 for it in made for who in (it.actor_id, it.member_id)})
    return [
        Described(
            it, people[it.actor_id], people.get(it.member_id or 0), weeks.get(it.night_id or 0)
        )
        for it in made
    ]
