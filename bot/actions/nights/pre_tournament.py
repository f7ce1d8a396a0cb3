"""Enters members ahead of a scheduled tournament, checks them in, delays it and lists its field."""

from typing import NamedTuple

from bot.actions import gate, lookup
from bot.actions.gate import Who, allow
from bot.actions.nights import scheduling
from bot.core.actor import Actor
from bot.core.terms import Format
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Refusal
from bot.nights import entries
from bot.nights.night import HOLD_S, REMINDER_S, Night
from bot.nights.session import Answer
from bot.storage.members import Member
from bot.tournaments import field
from bot.tournaments.tournament import Tournament
from bot.typed.length import parse_length
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS

USUAL_DELAY_S = 10 * 60
MAX_DELAY_S = 45 * 60
"""In all. For longer, a night is moved."""


class Gathering(NamedTuple):
    """The field of a tournament that has not started."""

    starts_at: float | None
    entered: list[Member]
    absent: list[Member]


class Field(NamedTuple):
    tournament: Tournament
    players: list[field.Player]


@allow(Who.PLAYERS)
def enter_ahead(tx: Transaction, actor: Actor, night_id: int) -> Night:
    """No chips move until the night opens."""
    night = scheduling.answer(tx, actor, night_id, Answer.GOING, enter=True)
    if night.terms.format != Format.TOURNAMENT:
        # It has been made a cash game since the button was drawn.
        return scheduling.answer(tx, actor, night_id, Answer.GOING)
    if len(night.entered) > MAX_ENTRANTS:
        raise Refusal("tournament.full", count=MAX_ENTRANTS)
    if len(night.entered) > MAX_PLAYERS and not actor.can_open_threads:
        raise Refusal("tournament.needs_threads")
    if tx.now >= night.starts_at - REMINDER_S:
        check_in(tx, actor, night_id)
    return night


@allow(Who.PLAYERS)
def check_in(tx: Transaction, actor: Actor, night_id: int) -> None:
    night, member = lookup.night_by_id(tx, actor, night_id), bank.enrol(tx, actor)
    if tournament := tx.get(Tournament, night.seating.tournament_id or 0):
        if tournament.started:
            raise Refusal("tournament.under_way")
        if not tournament.entrant(actor.user_id):
            raise Refusal("tournament.sit_to_enter")
    else:
        entered = next((it for it in night.entered if it.id == member.id), None)
        bank.require_funds(tx, bank.wallet(night.guild_id, member), night.terms.buy_in)
        if not (entered and entries.stands(tx, night, entered)):
            raise Refusal("tournament.press_enter")
    if member.id not in night.announcement.here:
        night.announcement.here.append(member.id)


@allow(Who.PLAYERS)
def delay(tx: Transaction, actor: Actor, length: str | None) -> Night:
    night, tournament = _scheduled(tx, actor, only=True)
    if not night or (tournament and tournament.started):
        raise Refusal("delay.nothing")
    gate.require(tx, actor, tournament or night)
    more_s = parse_length(length).seconds if length else USUAL_DELAY_S
    deal_at = max(_starts_at(night, tournament), tx.now) + (more_s or 0)
    if not more_s or deal_at > night.starts_at + HOLD_S + MAX_DELAY_S:
        raise Refusal("delay.too_long", most=MAX_DELAY_S)
    night.seating.deal_at = deal_at
    tx.wake(night.id)
    return night


def field_here(tx: Transaction, actor: Actor) -> Field | Gathering:
    night, tournament = _scheduled(tx, actor)
    if tournament and tournament.started:
        return Field(tournament, field.players_of(tx, tournament))
    if not night:
        assert tournament
        return Gathering(None, [it.member for it in tournament.entrants], [])
    entered = [it.member for it in tournament.entrants] if tournament else list(night.entered)
    ahead, here = {member.id for member in night.entered}, night.announcement.here
    absent = [member for member in entered if member.id in ahead and member.id not in here]
    return Gathering(_starts_at(night, tournament), entered, absent)


def _starts_at(night: Night, tournament: Tournament | None) -> float:
    return (tournament.starts_at if tournament else night.seating.deal_at) or night.starts_at


def _scheduled(
    tx: Transaction, actor: Actor, *, only: bool = False
) -> tuple[Night | None, Tournament | None]:
    """The channel's tournament, or else the next that is announced in it. Never neither.

    With ``only``, one that was opened by hand is passed over.
    """
    try:
        game = lookup.game_here(tx, actor)
    except Refusal:
        game = None
    if isinstance(game, Tournament) and (game.night_id or not only):
        return tx.get(Night, game.night_id) if game.night_id else None, game
    nights = [it for it in lookup.nights_here(tx, actor) if it.terms.format == Format.TOURNAMENT]
    if night := min(nights, key=lambda it: it.starts_at, default=None):
        return night, tx.get(Tournament, night.seating.tournament_id or 0)
    raise Refusal("delay.nothing" if only else "tournament.none")
