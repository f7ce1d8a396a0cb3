"""Enters members ahead of a scheduled tournament, checks them in and lists its field."""

from typing import NamedTuple

from bot.actions import lookup
from bot.actions.gate import Who, allow
from bot.actions.nights import answering
from bot.core.actor import Actor
from bot.core.terms import Format
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Refusal
from bot.nights.night import REMINDER_S, Night
from bot.nights.session import Answer, Entry
from bot.storage.members import Member
from bot.tournaments import field
from bot.tournaments.tournament import Tournament
from engine.chips import Chips
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS


class Gathering(NamedTuple):
    """The field of a tournament that has not started."""

    starts_at: float | None
    entered: list[Member]
    absent: list[Member]


class FieldList(NamedTuple):
    tournament: Tournament
    players: list[field.FieldRow]


@allow(Who.PLAYERS)
def enter_ahead(tx: Transaction, actor: Actor, night_id: int, fee: Chips | None = None) -> Night:
    """No chips move until the night opens. ``fee`` is the one that the button was drawn for."""
    night = answering.open_to_answers(tx, actor, night_id)
    if night.terms.format != Format.TOURNAMENT:  # any more
        return answering.answer(tx, actor, night_id, Answer.GOING)
    if fee is not None and night.terms.buy_in > fee:
        raise Refusal("night.fee_raised", fee=night.terms.buy_in)
    entry = Entry(night.terms.buy_in, night.terms.only, night.starts_at)
    answering.note(tx, actor, night, Answer.GOING, entry)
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
        bank.require_funds(tx, bank.wallet(night.guild_id, member), night.terms.buy_in)
        if member.id not in [it.id for it in night.entered]:
            raise Refusal("tournament.press_enter")
    if member.id not in night.announcement.here:
        night.announcement.here.append(member.id)


def field_here(tx: Transaction, actor: Actor) -> FieldList | Gathering:
    night, tournament = _scheduled(tx, actor)
    if tournament and tournament.started:
        return FieldList(tournament, field.players_of(tx, tournament))
    if not night:
        assert tournament
        return Gathering(None, [it.member for it in tournament.entrants], [])
    entered = [it.member for it in tournament.entrants] if tournament else list(night.entered)
    ahead, here = {member.id for member in night.entered}, night.announcement.here
    absent = [member for member in entered if member.id in ahead and member.id not in here]
    starts_at = (tournament.starts_at if tournament else None) or night.starts_at
    return Gathering(starts_at, entered, absent)


def _scheduled(tx: Transaction, actor: Actor) -> tuple[Night | None, Tournament | None]:
    """The channel's tournament, or else the next that is announced in it. Never neither."""
    try:
        game = lookup.game_here(tx, actor)
    except Refusal:
        game = None
    if isinstance(game, Tournament):
        return tx.get(Night, game.night_id) if game.night_id else None, game
    shown = [it for it in lookup.nights_here(tx, actor) if it.upcoming or it.running]
    nights = [it for it in shown if it.terms.format == Format.TOURNAMENT]
    if night := min(nights, key=lambda it: it.starts_at, default=None):
        return night, tx.get(Tournament, night.seating.tournament_id or 0)
    raise Refusal("tournament.none")
