"""An admin's hand in the ledger. A mistake is put right by a new entry, never by an edit."""

from typing import NamedTuple

from bot.club.books import bank
from bot.club.books.bank import Person, Reason
from bot.club.house import require_manager
from bot.club.transaction import Transaction
from bot.club.visitor import Visitor
from bot.storage import ledger, statements
from bot.storage.ledger import Account, Held, Purse, Transfer
from bot.storage.members import Member
from bot.storage.statements import Order
from engine.chips import Chips, format_chips, parse_chips
from engine.refusal import Refusal

LONGEST_NOTE = 150


class Receipt(NamedTuple):
    entry: int
    member: Member | None
    """None for every player."""
    each: Chips
    wallets: int
    total: Chips


class Undone(NamedTuple):
    order: Order
    entries: int
    total: Chips
    short: int
    """Wallets that no longer hold what they were given, and were left alone."""


def grant(
    tx: Transaction, visitor: Visitor, person: Person | None, typed: str, note: str
) -> Receipt:
    """With no person, to every player."""
    amount, member, house, wallets = _prepare(tx, visitor, person, typed, note)
    moves = [(house, wallet, amount) for wallet in wallets]
    return _post(tx, visitor, member, amount, moves, Reason.GRANT, note)


def take(
    tx: Transaction, visitor: Visitor, person: Person | None, typed: str, note: str
) -> Receipt:
    """With no person, from every player, as far as each wallet goes. Stacks are never touched."""
    amount, member, house, wallets = _prepare(tx, visitor, person, typed, note)
    if member and wallets[0].balance < amount:
        raise Refusal(
            f"Their wallet holds only {format_chips(wallets[0].balance, grouped=True)}. "
            "Chips on a table cannot be taken."
        )
    moves = [(wallet, house, min(amount, wallet.balance)) for wallet in wallets if wallet.balance]
    if not moves:
        raise Refusal("Every wallet is empty. Chips on a table cannot be taken.")
    return _post(tx, visitor, member, amount, moves, Reason.TAKE, note)


def undo(tx: Transaction, visitor: Visitor, entry: int | None) -> Undone:
    """Reverse a grant, take or gift, with all that the same command posted."""
    require_manager(visitor)
    bank.enrol(tx, visitor)
    order = _order(tx, visitor.guild_id, entry)
    due = statements.reversals(tx.db, visitor.guild_id, order)
    if not due:
        raise Refusal(f"Entry {order.first} has already been undone, or its member is erased.")
    covered = [it for it in due if order.reason == Reason.TAKE or it.source.balance >= it.amount]
    if not covered:
        raise Refusal(
            "Those chips are no longer in the wallet, and no balance goes below zero. "
            "Try again after a cash-out, or use `/stud-admin take` for what is there."
        )
    bank.order(tx, visitor, covered, Reason.UNDO, f"{order.reason} in entry {order.first}")
    return Undone(order, len(covered), sum(it.amount for it in covered), len(due) - len(covered))


def _order(tx: Transaction, guild_id: int, entry: int | None) -> Order:
    if entry is None:
        if order := statements.latest_by_an_admin(tx.db, guild_id):
            return order
        raise Refusal("There is no grant or take to undo.")
    if not 1 <= entry <= statements.length(tx.db, guild_id):
        raise Refusal(f"There is no entry {entry}. `/chips history` shows their numbers.")
    order = statements.order_of(tx.db, guild_id, entry)
    if not order or order.reason == Reason.UNDO:
        raise Refusal(f"Entry {entry} is not a grant, a take or a gift. Only those can be undone.")
    return order


def _prepare(
    tx: Transaction, visitor: Visitor, person: Person | None, typed: str, note: str
) -> tuple[Chips, Member | None, Held, list[Held]]:
    require_manager(visitor)
    guild_id, amount = visitor.guild_id, parse_chips(typed)
    if not 0 < len(note.strip()) <= LONGEST_NOTE:
        raise Refusal(f"Give a reason of up to {LONGEST_NOTE} characters. The player sees it.")
    bank.require_new(tx, guild_id, _key(visitor, 0))
    bank.enrol(tx, visitor)
    member = bank.enrol_other(tx, guild_id, person) if person else None
    if member:
        wallets = [ledger.held(tx.db, bank.wallet(guild_id, member))]
    else:
        wallets = ledger.wallets(tx.db, guild_id)
    return amount, member, ledger.held(tx.db, Account(guild_id, Purse.BANK)), wallets


def _post(
    tx: Transaction,
    visitor: Visitor,
    member: Member | None,
    each: Chips,
    moves: list[tuple[Held, Held, Chips]],
    reason: Reason,
    note: str,
) -> Receipt:
    transfers = [Transfer(_key(visitor, at), *move) for at, move in enumerate(moves)]
    entry = bank.order(tx, visitor, transfers, reason, note.strip())
    return Receipt(entry, member, each, len(moves), sum(it.amount for it in transfers))


def _key(visitor: Visitor, at: int) -> str:
    return f"admin:{visitor.request}:{at}"
