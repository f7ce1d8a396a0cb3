"""What members do with a tournament: enter, withdraw, start, pause and cancel."""

from bot.actions.lookup import require_host
from bot.core.actor import Actor
from bot.core.message import Message, Refusal
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.tables.dealing import PAUSE_LIMIT_S
from bot.tables.manager import Ending
from bot.tournaments import lifecycle, prizes, seats
from bot.tournaments.tournament import Tournament
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS


def enter(tx: Transaction, actor: Actor, tournament_id: int) -> Message:
    tournament = _open(tx, tournament_id)
    if tournament.entrant(actor.user_id):
        raise Refusal("tournament.entered_already")
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise Refusal("tournament.full", count=MAX_ENTRANTS)
    if not tournament.entry_open:
        raise Refusal("tournament.entry_closed")
    if len(tournament.left) >= MAX_PLAYERS * max(1, len(tournament.tables)):
        _require_threads(tournament, actor)
    member, fee = bank.enrol(tx, actor), tournament.terms.buy_in
    prizes.take_fee(tx, tournament, member)
    tx.wake(tournament.night_id)
    if not tournament.started:
        return Message("tournament.entered" if fee else "tournament.entered_free", fee=fee)
    seats.seat_late(tx, tournament, member)
    return Message("tournament.entered_late" if fee else "tournament.entered_late_free", fee=fee)


def withdraw(tx: Transaction, actor: Actor, tournament_id: int) -> Message:
    tournament = _open(tx, tournament_id)
    entrant = tournament.entrant(actor.user_id)
    if not entrant:
        raise Refusal("tournament.not_entered")
    if tournament.started:
        raise Refusal("tournament.fee_stays")
    prizes.refund(tx, tournament, entrant)
    tournament.host_left |= entrant.member.id == tournament.host.id and not tournament.night_id
    return Message("tournament.refunded" if tournament.terms.buy_in else "tournament.withdrawn")


def start(tx: Transaction, actor: Actor, tournament_id: int) -> Tournament:
    tournament = _open(tx, tournament_id)
    require_host(actor, *tournament.hosts)
    if tournament.started:
        raise Refusal("tournament.under_way")
    if len(tournament.entrants) < 2:
        raise Refusal("tournament.needs_two")
    if len(tournament.entrants) > MAX_PLAYERS:
        _require_threads(tournament, actor)
    lifecycle.start(tx, tournament)
    return tournament


def pause(tx: Transaction, tournament: Tournament) -> Message:
    lifecycle.wind_clock(tx, tournament)
    tournament.paused = not tournament.paused
    if not tournament.paused:
        return Message("tournament.goes_on")
    return Message("tournament.paused", cancel_at=tournament.seen_at + PAUSE_LIMIT_S)


def cancel(tx: Transaction, actor: Actor, tournament_id: int) -> Message:
    tournament = _open(tx, tournament_id)
    require_host(actor, *tournament.hosts)
    tournament.ending = Ending.HOST
    return Message("tournament.ends_soon" if tournament.started else "tournament.cancelled")


def _require_threads(tournament: Tournament, actor: Actor) -> None:
    if not (actor.can_open_threads and tournament.threads):
        raise Refusal("tournament.needs_threads")


def _open(tx: Transaction, tournament_id: int) -> Tournament:
    tournament = tx.get(Tournament, tournament_id)
    if not tournament or not tournament.open:
        raise Refusal("tournament.over")
    tx.wake(tournament.id)
    return tournament
