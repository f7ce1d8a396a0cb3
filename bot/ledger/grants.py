"""An admin's hand in the ledger. A mistake is put right by a new entry, never by an edit."""

from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.server import require_manager
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Person, Reason
from bot.storage import ledger, statements
from bot.storage.ledger import Account, AccountKind, Held, Transfer
from bot.storage.members import Member
from bot.storage.statements import Order
from engine.chips import Chips, format_chips, parse_chips
from engine.refusal import Refusal

MAX_NOTE = 150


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


def grant(tx: Transaction, actor: Actor, person: Person | None, typed: str, note: str) -> Receipt:
    """With no person, to every player."""
    amount, member, house, wallets = _prepare(tx, actor, person, typed, note)
    moves = [(house, wallet, amount) for wallet in wallets]
    return _post(tx, actor, member, amount, moves, Reason.GRANT, note)


def take(tx: Transaction, actor: Actor, person: Person | None, typed: str, note: str) -> Receipt:
    """With no person, from every player, as far as each wallet goes. Stacks are never touched."""
    amount, member, house, wallets = _prepare(tx, actor, person, typed, note)
    if member and wallets[0].balance < amount:
        raise Refusal(
            f"Their wallet holds only {format_chips(wallets[0].balance, grouped=True)}. "
            "Chips on a table cannot be taken."
        )
    moves = [(wallet, house, min(amount, wallet.balance)) for wallet in wallets if wallet.balance]
    if not moves:
        raise Refusal("Every wallet is empty. Chips on a table cannot be taken.")
    return _post(tx, actor, member, amount, moves, Reason.TAKE, note)


def undo(tx: Transaction, actor: Actor, entry: int | None) -> Undone:
    """Reverse a grant, take or gift, with all that the same command posted."""
    require_manager(actor)
    bank.enrol(tx, actor)
    order = _order(tx, actor.guild_id, entry)
    due = statements.reversals(tx.db, actor.guild_id, order)
    if not due:
        raise Refusal(f"Entry {order.first} has already been undone, or its member is erased.")
    covered = [it for it in due if order.reason == Reason.TAKE or it.source.balance >= it.amount]
    if not covered:
        raise Refusal(
            "Those chips are no longer in the wallet, and no balance goes below zero. "
            "Try again after a cash-out, or use `/stud-admin take` for what is there."
        )
    bank.order(tx, actor, covered, Reason.UNDO, f"{order.reason} in entry {order.first}")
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
    tx: Transaction, actor: Actor, person: Person | None, typed: str, note: str
) -> tuple[Chips, Member | None, Held, list[Held]]:
    require_manager(actor)
    guild_id, amount = actor.guild_id, parse_chips(typed)
    if not 0 < len(note.strip()) <= MAX_NOTE:
        raise Refusal(f"Give a reason of up to {MAX_NOTE} characters. The player sees it.")
    bank.require_new(tx, guild_id, _key(actor, 0))
    bank.enrol(tx, actor)
    member = bank.enrol_other(tx, guild_id, person) if person else None
    if member:
        wallets = [ledger.held(tx.db, bank.wallet(guild_id, member))]
    else:
        wallets = ledger.wallets(tx.db, guild_id)
    return amount, member, ledger.held(tx.db, Account(guild_id, AccountKind.BANK)), wallets


def _post(
    tx: Transaction,
    actor: Actor,
    member: Member | None,
    each: Chips,
    moves: list[tuple[Held, Held, Chips]],
    reason: Reason,
    note: str,
) -> Receipt:
    transfers = [Transfer(_key(actor, at), *move) for at, move in enumerate(moves)]
    entry = bank.order(tx, actor, transfers, reason, note.strip())
    return Receipt(entry, member, each, len(moves), sum(it.amount for it in transfers))


def _key(actor: Actor, at: int) -> str:
    return f"admin:{actor.request}:{at}"
