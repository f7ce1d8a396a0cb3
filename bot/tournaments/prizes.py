"""Moves a tournament's real chips: fees in, and refunds and prizes out."""

from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Reason
from bot.storage import sittings
from bot.storage.members import Member
from bot.tournaments.tournament import Entrant, Tournament
from engine.chips import Chips
from engine.tournament import share_on_cancel, share_prizes


def take_fee(tx: Transaction, tournament: Tournament, member: Member) -> None:
    guild_id, fee = tournament.guild_id, tournament.terms.buy_in
    wallet = bank.wallet(guild_id, member)
    bank.move(tx, tournament.next_key(), wallet, tournament.pool, fee, Reason.ENTRY)
    sittings.buy(tx.db, tournament.id, member.id, guild_id, tournament.night_id, fee, tx.now)
    if entrant := tournament.entrant(member.user_id):
        tournament.unplace(entrant)
        entrant.entries += 1
    else:
        tournament.entrants.append(Entrant(member))


def refund(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    key = tournament.next_key()
    wallet = bank.wallet(tournament.guild_id, entrant.member)
    bank.move(
        tx, key, tournament.pool, wallet, tournament.terms.buy_in * entrant.entries, Reason.REFUND
    )
    sittings.forget(tx.db, tournament.id, entrant.member.id)
    tournament.unplace(entrant)
    tournament.entrants.remove(entrant)


def pay(tx: Transaction, tournament: Tournament, stacks: dict[int, Chips]) -> None:
    prizes = tournament.prizes
    out = {
        it.member.id: tournament.places(it)
        for it in tournament.entrants
        if it.member.id not in stacks
    }
    won = share_prizes(out, prizes) | share_on_cancel(prizes[: len(stacks)], stacks)
    for entrant in tournament.entrants:
        member, entrant.prize = entrant.member, won[entrant.member.id]
        entrant.last_stack = stacks.get(member.id, 0)
        key, wallet = f"prize:{tournament.id}:{member.id}", bank.wallet(tournament.guild_id, member)
        bank.move(tx, key, tournament.pool, wallet, entrant.prize, Reason.PRIZE)
        sittings.cash(tx.db, tournament.id, member.id, entrant.prize, tx.now)
