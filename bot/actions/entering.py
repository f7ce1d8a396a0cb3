"""What members do with a tournament: enter, withdraw, start, pause and cancel."""

from bot.actions import eligibility, lookup
from bot.actions.gate import Who, allow, allow_hosts
from bot.actions.hosts import hosts_of
from bot.core.actor import Actor
from bot.core.alerts import AlertKind
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import fixtures
from bot.nights.night import Night
from bot.storage import erasures
from bot.storage.corrections import CorrectionKind
from bot.storage.members import Member
from bot.tables.manager import Ending, bar_entries
from bot.tables.seating import LONE_WAIT_S
from bot.tournaments import lifecycle, prizes, seats
from bot.tournaments.phase import Phase
from bot.tournaments.tournament import Entrant, Tournament
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS

MAX_MOVED = 0.1
"""In fees: the most that an entry which a host has had a hand in may move between players."""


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
        _call_host(tx, tournament, actor)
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
    _strike_off(tx, tournament, entrant)
    return Message("tournament.refunded" if tournament.terms.buy_in else "tournament.withdrawn")


@allow_hosts(lookup.tournament_by_id)
def start(tx: Transaction, actor: Actor, tournament: Tournament) -> Tournament:
    if tournament.started:
        raise Refusal("tournament.under_way")
    if (night := tx.get(Night, tournament.night_id or 0)) and tx.now < night.starts_at:
        awaited = {it.id for it in night.entered} - set(night.announcement.here)
        if any(it.member.id in awaited for it in tournament.entrants):
            raise Refusal("game.not_yet", at=night.starts_at)
    if len(tournament.entrants) < 2:
        raise Refusal("tournament.needs_two")
    if len(tournament.entrants) > MAX_PLAYERS:
        _require_threads(tournament, actor)
    lifecycle.start(tx, tournament)
    return tournament


def pause(tx: Transaction, tournament: Tournament) -> Message:
    if tournament.ending:
        raise Refusal("tournament.ends_soon")
    if tournament.phase == Phase.PAUSED:
        lifecycle.switch(tx, tournament, Phase.PLAYING)
        return Message("tournament.goes_on")
    lifecycle.switch(tx, tournament, Phase.PAUSED)
    return Message("tournament.paused", cancel_at=tournament.gives_up_at)


@allow_hosts(lookup.tournament_by_id)
def cancel(tx: Transaction, actor: Actor, tournament: Tournament) -> Message:
    fixtures.note_act(tx, tournament, actor, CorrectionKind.CLOSE)
    tournament.end(Ending.HOST)
    return Message("tournament.ends_soon" if tournament.started else "tournament.cancelled")


def kick(
    tx: Transaction, tournament: Tournament, user_id: int, *, confirmed: bool
) -> Message | None:
    """Refund a player, or after the start cash them out. None if that has yet to be confirmed."""
    entrant = tournament.entrant(user_id)
    if (
        not entrant
        or entrant not in tournament.left
        or entrant.disqualified
        or tournament.bars(entrant.member)
    ):
        raise Refusal("kick.not_in")
    if tournament.started and not confirmed:
        return None
    tournament.barred.append(bar_entries(tournament.guild_id, entrant.member)[0])
    if tournament.started:
        return Message("kick.cashed_out", user=user_id)
    _strike_off(tx, tournament, entrant)
    tournament.alert(AlertKind.REFUNDED, user_id)
    return Message("kick.refunded", user=user_id)


def disqualify(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    """Take a banned player out. After the start they forfeit, even a prize that they have won."""
    if not tournament.started:
        _strike_off(tx, tournament, entrant)
    elif not entrant.cashed_out:
        entrant.disqualified, entrant.prize = True, 0
        if entrant not in tournament.left:
            tournament.place_last(entrant)
    tx.wake(tournament.id)


def _strike_off(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    prizes.refund(tx, tournament, entrant)
    tournament.host_left |= entrant.member.id == tournament.host.id and not tournament.night_id


def admit(tx: Transaction, actor: Actor, tournament: Tournament, person: bank.Person) -> Message:
    """Let somebody enter late. That stays their own choice, since it takes a fee."""
    member = bank.enrol_other(tx, actor.guild_id, person)
    if tournament.entrant(member.user_id):
        raise Refusal("admit.entered", user=member.user_id)
    if person.user_id in [actor.user_id, *(it.user_id for it in hosts_of(tx, tournament))]:
        raise Refusal("admit.host")
    if (invited := tournament.terms.invited) is not None and member.id not in invited:
        raise Refusal("game.only_finalists")
    if _too_late_to_admit(tx, tournament, member):
        raise Refusal("admit.too_late")
    eligibility.require_other_unbanned(tx, actor.guild_id, person.user_id)
    entries = bar_entries(tournament.guild_id, member)
    tournament.barred = [it for it in tournament.barred if it not in entries]
    if member.id not in tournament.admitted:
        fixtures.note_act(tx, tournament, actor, CorrectionKind.ADMIT, member)
        tournament.admitted.append(member.id)
        tournament.alert(AlertKind.ADMITTED, member.user_id)
    return Message("admit.done", user=member.user_id)


def _too_late_to_admit(tx: Transaction, tournament: Tournament, member: Member) -> bool:
    if tournament.entry_open:
        return False
    near_prizes = tournament.in_the_money or tournament.on_the_bubble
    anybody_out = len(tournament.left) < len(tournament.entrants)
    return (
        bool(tournament.ending)
        or (near_prizes and anybody_out)
        or _moves_chips(tx, tournament, member)
    )


def _moves_chips(tx: Transaction, tournament: Tournament, member: Member) -> bool:
    return prizes.moved_by_entry(tournament, seats.stacks_of(tx, tournament), member) > MAX_MOVED


def _require_entry(tx: Transaction, actor: Actor, tournament: Tournament, member: Member) -> None:
    entrant = tournament.entrant(actor.user_id)
    if entrant and not tournament.may_reenter(entrant):
        raise Refusal(
            "tournament.entered_already" if entrant in tournament.left else "tournament.out"
        )
    if not entrant and len(tournament.entrants) >= MAX_ENTRANTS:
        raise Refusal("tournament.full", count=MAX_ENTRANTS)
    if erasures.mark(actor.guild_id, actor.user_id) in tournament.erased:
        raise Refusal("game.erased")
    if tournament.bars(member):
        raise Refusal("tournament.barred")
    if member.id not in tournament.admitted:
        eligibility.require_eligible(tx, actor, tournament.terms)
    admitted = member.id in tournament.admitted and not entrant
    in_time = not _too_late_to_admit(tx, tournament, member) if admitted else tournament.entry_open
    if not in_time or (tournament.refitted and _moves_chips(tx, tournament, member)):
        raise Refusal("tournament.entry_closed")


def _call_host(tx: Transaction, tournament: Tournament, actor: Actor) -> None:
    """Tell a host who has been waiting, once, that there are enough players to start."""
    waited = tx.now > tournament.seen_at + LONE_WAIT_S and not tournament.night_id
    told = any(it.kind == AlertKind.CAN_START for it in tournament.alerts)
    host = tournament.host.user_id
    if waited and not told and len(tournament.entrants) == 2 and actor.user_id != host:
        tournament.alert(AlertKind.CAN_START, host)


def _require_threads(tournament: Tournament, actor: Actor) -> None:
    if not (actor.can_open_threads and tournament.threads):
        raise Refusal("tournament.needs_threads")
