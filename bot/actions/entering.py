"""What members do with a tournament: enter, withdraw, start, pause and cancel."""

from bot.actions import eligibility, lookup
from bot.actions.gate import Who, allow, allow_hosts
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.storage.members import Member
from bot.tables.manager import Ending, bar_entries
from bot.tournaments import lifecycle, prizes, seats
from bot.tournaments.tournament import Entrant, Tournament
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS


@allow(Who.PLAYERS)
def enter(tx: Transaction, actor: Actor, tournament_id: int) -> Message:
    tournament = lookup.tournament_by_id(tx, actor, tournament_id)
    member, fee = bank.enrol(tx, actor), tournament.terms.buy_in
    _require_entry(tx, actor, tournament, member)
    if len(tournament.left) >= MAX_PLAYERS * max(1, len(tournament.tables)):
        _require_threads(tournament, actor)
    prizes.take_fee(tx, tournament, member)
    tx.wake(tournament.night_id)
    if not tournament.started:
        return Message("tournament.entered" if fee else "tournament.entered_free", fee=fee)
    seats.seat_late(tx, tournament, member)
    return Message("tournament.entered_late" if fee else "tournament.entered_late_free", fee=fee)


@allow(Who.ANYBODY)
def withdraw(tx: Transaction, actor: Actor, tournament_id: int) -> Message:
    tournament = lookup.tournament_by_id(tx, actor, tournament_id)
    entrant = tournament.entrant(actor.user_id)
    if not entrant:
        raise Refusal("tournament.not_entered")
    if tournament.started:
        raise Refusal("tournament.fee_stays")
    remove(tx, tournament, entrant)
    return Message("tournament.refunded" if tournament.terms.buy_in else "tournament.withdrawn")


@allow_hosts(lookup.tournament_by_id)
def start(tx: Transaction, actor: Actor, tournament: Tournament) -> Tournament:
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
    return Message("tournament.paused", cancel_at=tournament.gives_up_at)


@allow_hosts(lookup.tournament_by_id)
def cancel(tx: Transaction, actor: Actor, tournament: Tournament) -> Message:
    tournament.ending = Ending.HOST
    return Message("tournament.ends_soon" if tournament.started else "tournament.cancelled")


def kick(tx: Transaction, actor: Actor, tournament: Tournament, user_id: int) -> Message | None:
    """Refund a player before the start. After it, returns None: see ``disqualify``."""
    entrant = _kickable(actor, tournament, tournament.entrant(user_id))
    if tournament.started:
        return None
    tournament.barred.append(bar_entries(tournament.guild_id, entrant.member)[0])
    remove(tx, tournament, entrant)
    return Message("kick.refunded", user=user_id)


@allow_hosts(lookup.tournament_by_id)
def disqualify(tx: Transaction, actor: Actor, tournament: Tournament, member_id: int) -> Message:
    named = next((it for it in tournament.entrants if it.member.id == member_id), None)
    remove(tx, tournament, entrant := _kickable(actor, tournament, named))
    return Message("kick.disqualified", user=entrant.member.user_id)


def _kickable(actor: Actor, tournament: Tournament, entrant: Entrant | None) -> Entrant:
    staying = [it for it in tournament.left if not it.disqualified]
    if not entrant or entrant not in staying:
        raise Refusal("kick.not_in")
    own = tournament.entrant(actor.user_id)
    if own and tournament.started and not actor.manager:
        # Or a host could take a prize by clearing the field: those who are out move up too.
        leaving = len(tournament.left) - len(staying) + 1
        place = len(staying) - 1 if own in staying else tournament.places(own)[0] - leaving
        if place <= len(tournament.prizes):
            raise Refusal("kick.for_a_prize")
    return entrant


def remove(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    if tournament.started:
        entrant.disqualified = True
    else:
        prizes.refund(tx, tournament, entrant)
        tournament.host_left |= entrant.member.id == tournament.host.id and not tournament.night_id
    tx.wake(tournament.id)


def admit(tx: Transaction, actor: Actor, tournament: Tournament, person: bank.Person) -> Message:
    """It stays the member's own choice to enter, since that takes a fee."""
    member = bank.enrol_other(tx, actor.guild_id, person)
    if tournament.entrant(member.user_id):
        raise Refusal("admit.entered", user=member.user_id)
    if tournament.in_the_money:
        raise Refusal("admit.in_the_money")
    eligibility.require_other_unbanned(tx, actor.guild_id, person.user_id)
    entries = bar_entries(tournament.guild_id, member)
    tournament.barred = [it for it in tournament.barred if it not in entries]
    tournament.admitted.append(member.id)
    return Message("admit.done", user=member.user_id)


def _require_entry(tx: Transaction, actor: Actor, tournament: Tournament, member: Member) -> None:
    entrant = tournament.entrant(actor.user_id)
    if entrant and not tournament.may_reenter(entrant):
        raise Refusal(
            "tournament.entered_already" if entrant in tournament.left else "tournament.out"
        )
    if not entrant and len(tournament.entrants) >= MAX_ENTRANTS:
        raise Refusal("tournament.full", count=MAX_ENTRANTS)
    if any(it in tournament.barred for it in bar_entries(tournament.guild_id, member)):
        raise Refusal("tournament.barred")
    if member.id not in tournament.admitted:
        eligibility.require_eligible(tx, actor, tournament.terms)
    admitted = member.id in tournament.admitted and not entrant
    too_late = tournament.ending or tournament.in_the_money
    if not (tournament.entry_open or (admitted and not too_late)):
        raise Refusal("tournament.entry_closed")


def _require_threads(tournament: Tournament, actor: Actor) -> None:
    if not (actor.can_open_threads and tournament.threads):
        raise Refusal("tournament.needs_threads")
