"""Chips on and off a table. Only a cash table's chips are in the ledger."""

from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.ledger import bank
from bot.ledger.bank import Reason
from bot.storage import ledger, sittings
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.tables.live_deal import LiveDeal
from bot.tables.table import Seat, Table
from engine.chips import MAX_CHIPS, Chips
from engine.pots import Result


def stack_account(table: Table, member: Member) -> Account:
    return Account(table.guild_id, AccountKind.STACK, member.id, table.id)


def funds(tx: Transaction, table: Table, member: Member) -> Chips:
    """The most that a member could bring to this table."""
    if table.kind != Kind.CASH:
        return MAX_CHIPS
    held = ledger.balance(tx.db, bank.wallet(table.guild_id, member))
    return held - held % table.terms.rules.smallest_chip


def buy_in(tx: Transaction, table: Table, seat: Seat, amount: Chips) -> None:
    member = seat.member
    if table.kind == Kind.CASH:
        wallet, stack = bank.wallet(table.guild_id, member), stack_account(table, member)
        bank.move(tx, _key(table), wallet, stack, amount, Reason.BUY_IN)
        sittings.buy(tx.db, table.id, member.id, table.guild_id, table.night_id, amount, tx.now)
    seat.stack += amount


def cash_out(tx: Transaction, table: Table, seat: Seat) -> None:
    member = seat.member
    if table.kind == Kind.CASH:
        wallet, stack = bank.wallet(table.guild_id, member), stack_account(table, member)
        bank.move(tx, _key(table), stack, wallet, seat.stack, Reason.CASH_OUT)
        sittings.cash(tx.db, table.id, member.id, seat.stack, tx.now)
    table.seats.remove(seat)


def settle(tx: Transaction, table: Table, deal: LiveDeal, result: Result) -> None:
    """The losers pay the pot, and the pot pays the winners and the rake."""
    nets = [after - before for before, after in zip(deal.stacks, result.stacks, strict=True)]
    for place, net in zip(deal.places, nets, strict=True):
        table.seat_at(place).stack += net
    if table.kind != Kind.CASH:
        return
    key, pot = f"deal:{deal.number}", Account(table.guild_id, AccountKind.POT)
    for at, net in sorted(enumerate(nets), key=lambda pair: pair[1]):
        stack = stack_account(table, deal.players[at])
        source, target = (stack, pot) if net < 0 else (pot, stack)
        bank.move(tx, f"{key}:{at}", source, target, abs(net), Reason.DEAL)
    bank.move(
        tx, f"{key}:rake", pot, Account(table.guild_id, AccountKind.RAKE), result.rake, Reason.RAKE
    )


def _key(table: Table) -> str:
    table.transfers += 1
    return f"table:{table.id}:{table.transfers}"
