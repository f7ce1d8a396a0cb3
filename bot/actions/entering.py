"""A tournament's lobby: entering, withdrawing, and what its host can do."""

from bot.actions.lookup import require_host
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Reason
from bot.storage import sittings
from bot.tables.table import Ending
from bot.tournaments import lifecycle as directing
from bot.tournaments.tournament import Entrant, Tournament
from engine.chips import format_chips
from engine.refusal import Refusal
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS


def enter(tx: Transaction, actor: Actor, tournament_id: int) -> str:
    tournament = _open(tx, tournament_id)
    if tournament.entrant(actor.user_id):
        raise Refusal("You have already entered this tournament.")
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise Refusal(f"The tournament is full, with {MAX_ENTRANTS} players.")
    if not tournament.entry_open:
        raise Refusal("Late entry has closed. You are welcome to watch.")
    member, fee, guild_id = bank.enrol(tx, actor), tournament.terms.buy_in, tournament.guild_id
    key = tournament.next_key()
    bank.move(tx, key, bank.wallet(guild_id, member), tournament.pool, fee, Reason.ENTRY)
    sittings.buy(tx.db, tournament.id, member.id, guild_id, tournament.night_id, fee, tx.now)
    tournament.entrants.append(Entrant(member))
    tx.wake(tournament.night_id)
    paid = f" The fee of {format_chips(fee)} is paid." if fee else ""
    if not tournament.started:
        return f"You are in.{paid} Seats are drawn at the start."
    directing.seat_late(tx, tournament, member)
    return f"You are in.{paid} I will call you to your table."


def withdraw(tx: Transaction, actor: Actor, tournament_id: int) -> str:
    tournament = _open(tx, tournament_id)
    entrant = tournament.entrant(actor.user_id)
    if not entrant:
        raise Refusal("You have not entered this tournament.")
    if tournament.started:
        raise Refusal("The tournament has started, so the fee stays in the prizes.")
    directing.refund(tx, tournament, entrant)
    if entrant.member.id == tournament.host.id and tournament.entrants and not tournament.night_id:
        tournament.host = tournament.entrants[0].member
    return "You have withdrawn." + " Your fee is back in your wallet." * bool(
        tournament.terms.buy_in
    )


def deal(
    tx: Transaction, actor: Actor, tournament_id: int, no_threads: str | None = None
) -> Tournament:
    """``no_threads`` says why this channel can have no thread, if so."""
    tournament = _open(tx, tournament_id)
    require_host(actor, tournament.host)
    if tournament.started:
        raise Refusal("The tournament is already under way.")
    if len(tournament.entrants) < 2:
        raise Refusal("A tournament needs two players.")
    if no_threads and len(tournament.entrants) > MAX_PLAYERS:
        raise Refusal(f"So many players need tables in threads. {no_threads}")
    directing.start(tx, tournament)
    return tournament


def pause(actor: Actor, tournament: Tournament) -> str:
    require_host(actor, tournament.host)
    if not tournament.started:
        raise Refusal("The tournament has not started, so there is nothing to pause.")
    tournament.paused = not tournament.paused
    if tournament.paused:
        return "Each table pauses after its deal, and the levels stop. `/stud pause` again goes on."
    return "The tournament goes on."


def cancel(actor: Actor, tournament: Tournament) -> str:
    require_host(actor, tournament.host)
    tournament.ending = Ending.HOST
    if tournament.started:
        return "The tournament ends once every table has finished its deal. Prizes go by stack."
    return "The tournament is cancelled, and every fee is refunded."


def _open(tx: Transaction, tournament_id: int) -> Tournament:
    tournament = tx.get(Tournament, tournament_id)
    if not tournament or not tournament.open:
        raise Refusal("That tournament is over. `/stud open` with `format: tournament` starts one.")
    tx.wake(tournament.id)
    return tournament
