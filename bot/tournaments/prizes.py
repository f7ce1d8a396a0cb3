"""Moves a tournament's real chips: fees in, and refunds and prizes out."""

from collections.abc import Sequence

from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Purpose
from bot.storage import ledger, set_aside, sittings
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.tournaments.tournament import Entrant, Tournament
from engine.chips import Chips
from engine.tournament import payouts, share_on_cancel, share_prizes


def take_fee(tx: Transaction, tournament: Tournament, member: Member) -> None:
    guild_id, fee = tournament.guild_id, tournament.terms.buy_in
    wallet = bank.wallet(guild_id, member)
    bank.move(tx, tournament.next_key(), wallet, tournament.pool, fee, Purpose.ENTRY)
    sittings.buy(tx.db, tournament.id, member.id, guild_id, tournament.night_id, fee, tx.now)
    if entrant := tournament.entrant(member.user_id):
        tournament.unplace(entrant)
        entrant.entries += 1
    else:
        tournament.entrants.append(Entrant(member))


def return_fees(tx: Transaction, guild_id: int, tournament_id: int) -> None:
    """Undo a tournament from the ledger alone. After a cash-out, the others share what is left."""
    pool = Account(guild_id, AccountKind.PRIZES, holder_id=tournament_id)
    fees, held = dict(set_aside.still_sitting(tx.db, tournament_id)), ledger.balance(tx.db, pool)
    whole = held == sum(fees.values())
    due = fees if whole else share_on_cancel([held], fees)
    for member_id, amount in due.items():
        key, wallet = (
            f"set aside:{tournament_id}:{member_id}",
            Account(guild_id, AccountKind.WALLET, member_id),
        )
        bank.move(tx, key, pool, wallet, amount, Purpose.REFUND if whole else Purpose.PRIZE)
        if whole:
            sittings.forget(tx.db, tournament_id, member_id)
        else:
            sittings.cash(tx.db, tournament_id, member_id, amount, tx.now)


def can_refund(tournament: Tournament, entrant: Entrant) -> bool:
    """After a cash-out, too little may be left, or nobody else to win the rest."""
    covered = tournament.at_stake + entrant.prize >= tournament.terms.buy_in * entrant.entries
    return covered and not (tournament.refitted and tournament.contenders == [entrant])


def refund(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    key = tournament.next_key()
    wallet = bank.wallet(tournament.guild_id, entrant.member)
    bank.move(
        tx, key, tournament.pool, wallet, tournament.terms.buy_in * entrant.entries, Purpose.REFUND
    )
    sittings.forget(tx.db, tournament.id, entrant.member.id)
    tournament.unplace(entrant)
    tournament.entrants.remove(entrant)


def cash_out(
    tx: Transaction, tournament: Tournament, entrant: Entrant, stacks: dict[int, Chips]
) -> None:
    """Pay a player what their stack is worth, place them next out, and refit the prizes."""
    prizes = tournament.prizes
    refit = payouts.cash_out(prizes[: len(stacks)], stacks, entrant.member.id)
    _credit(tournament, _won_by_those_out(tournament, prizes) | refit.owed)
    tournament.refitted = tuple(filter(None, refit.prizes))
    tournament.place(entrant, range(len(stacks), len(stacks) + 1))
    for it in tournament.entrants:
        it.settled = it.outlasted is not None
    _pay_out(tx, tournament, entrant)
    entrant.cashed_out = True


def moved_by_entry(tournament: Tournament, stacks: dict[int, Chips], member: Member) -> float:
    """How much one more entry would take from some players and give to others, in fees."""
    fee = tournament.terms.buy_in
    pool = tournament.at_stake / fee if fee else len(tournament.entrants)

    def worth(pool: float, shares: Sequence[int], stacks: dict[int, Chips]) -> dict[int, float]:
        return payouts.worth([pool * it / sum(shares) for it in shares[: len(stacks)]], stacks)

    before = worth(pool, tournament.shares(), stacks) | {member.id: 1}
    after = worth(pool + 1, tournament.shares(1), stacks | {member.id: tournament.stack_of(member)})
    return sum(max(0, after[it] - before[it]) for it in after)


def pay(tx: Transaction, tournament: Tournament, stacks: dict[int, Chips]) -> None:
    """Pay every prize. Those still in share theirs by stack."""
    prizes = tournament.prizes
    if not tournament.contenders:  # the last were disqualified, and nobody can win their fees
        owners = [it.member.id for it in tournament.entrants if it.disqualified]
        _credit(tournament, share_prizes(dict.fromkeys(owners, range(1, 2)), prizes))
    _credit(tournament, _won_by_those_out(tournament, prizes))
    if stacks:
        _credit(tournament, share_on_cancel(prizes[: len(stacks)], stacks))
    for entrant in tournament.entrants:
        entrant.last_stack = stacks.get(entrant.member.id, 0)
        if not entrant.cashed_out:
            _pay_out(tx, tournament, entrant)


def _won_by_those_out(tournament: Tournament, prizes: Sequence[Chips]) -> dict[int, Chips]:
    out = [it for it in tournament.contenders if it.outlasted is not None]
    return share_prizes({it.member.id: tournament.places(it) for it in out}, prizes)


def _credit(tournament: Tournament, won: dict[int, Chips]) -> None:
    for entrant in tournament.entrants:
        entrant.prize += won.get(entrant.member.id, 0)


def _pay_out(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    member = entrant.member
    key, wallet = f"prize:{tournament.id}:{member.id}", bank.wallet(tournament.guild_id, member)
    bank.move(tx, key, tournament.pool, wallet, entrant.prize, Purpose.PRIZE)
    sittings.cash(tx.db, tournament.id, member.id, entrant.prize, tx.now)
