"""An admin's grants and takes, and undoing them. An undo is a new entry, never an edit."""

from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.message import Refusal
from bot.core.server import require_manager
from bot.core.transaction import Transaction
from bot.core.typed.amounts import parse_amount
from bot.ledger import bank
from bot.ledger.bank import Person, Reason
from bot.storage import ledger, standings, statements
from bot.storage.ledger import Account, AccountKind, Held, Transfer
from bot.storage.members import Member
from bot.storage.statements import Order
from engine.chips import MAX_CHIPS, Chips

MAX_NOTE = 150


class Receipt(NamedTuple):
    reason: Reason
    entry: int
    member: Member | None
    """None for every player."""
    amounts: list[Chips]
    """For each wallet that changed."""


class Undo(NamedTuple):
    order: Order
    transfers: list[Transfer]
    short: int
    """Wallets that no longer hold what they were given, and are left alone."""
    done_by: Member | None = None
    """None while it is only a plan."""

    @property
    def total(self) -> Chips:
        return sum(it.amount for it in self.transfers)

    @property
    def outstanding(self) -> int:
        return len(self.transfers) + self.short


def grant(tx: Transaction, actor: Actor, person: Person | None, typed: str, note: str) -> Receipt:
    """With no person, to every player."""
    member, issuer, wallets = _accounts(tx, actor, person, note)
    amount = parse_amount(typed)
    return _post(tx, actor, member, [(issuer, it, amount) for it in wallets], Reason.GRANT, note)


def take(tx: Transaction, actor: Actor, person: Person | None, typed: str, note: str) -> Receipt:
    """With no person, from every player, as far as each wallet goes. Stacks are never touched."""
    member, issuer, wallets = _accounts(tx, actor, person, note)
    parse_amount(typed, whole=MAX_CHIPS)  # refuses 0, which below is only a share of too little
    amounts = [parse_amount(typed, whole=it.balance, zero=True) for it in wallets]
    if member and not 0 < amounts[0] <= wallets[0].balance:
        raise Refusal("take.short", held=wallets[0].balance)
    moves = [
        (wallet, issuer, min(amount, wallet.balance))
        for wallet, amount in zip(wallets, amounts, strict=True)
        if wallet.balance and amount
    ]
    if not moves:
        raise Refusal("take.all_empty")
    return _post(tx, actor, member, moves, Reason.TAKE, note)


def undo(tx: Transaction, actor: Actor, entry: int | None) -> Undo:
    """Reverse a grant, take or gift. One for everyone is only planned, for ``confirm_undo``."""
    require_manager(actor)
    bank.enrol(tx, actor)
    plan = _latest(tx, actor) if entry is None else _plan(tx, actor, _order(tx, actor, entry))
    if not plan.outstanding:
        raise Refusal("undo.already", entry=plan.order.first)
    if not plan.transfers:
        raise Refusal("undo.spent", entry=plan.order.first)
    return plan if plan.order.everyone else _reverse(tx, actor, plan)


def confirm_undo(tx: Transaction, actor: Actor, entry: int, outstanding: int, total: Chips) -> Undo:
    """Carry out a plan, if it is still what the admin was shown."""
    require_manager(actor)
    bank.enrol(tx, actor)
    plan = _plan(tx, actor, _order(tx, actor, entry))
    if not plan.outstanding:
        raise Refusal("undo.already", entry=entry)
    if not plan.transfers or (plan.outstanding, plan.total) != (outstanding, total):
        raise Refusal("undo.changed", entry=entry)
    return _reverse(tx, actor, plan)


def _order(tx: Transaction, actor: Actor, entry: int) -> Order:
    if not 1 <= entry <= statements.length(tx.db, actor.guild_id):
        raise Refusal("undo.no_entry", entry=entry)
    order = statements.order_of(tx.db, actor.guild_id, entry)
    if not order or order.reason == Reason.UNDO:
        raise Refusal("undo.wrong_kind", entry=entry)
    return order


def _latest(tx: Transaction, actor: Actor) -> Undo:
    """The latest grant or take that no undo has touched."""
    for order in statements.never_undone(tx.db, actor.guild_id):
        if (plan := _plan(tx, actor, order)).outstanding:
            return plan
    raise Refusal("undo.nothing")


def _plan(tx: Transaction, actor: Actor, order: Order) -> Undo:
    due = statements.reversals(tx.db, actor.guild_id, order)
    covered = [it for it in due if order.reason == Reason.TAKE or it.source.balance >= it.amount]
    return Undo(order, covered, len(due) - len(covered))


def _reverse(tx: Transaction, actor: Actor, plan: Undo) -> Undo:
    order = plan.order
    bank.order(tx, actor, plan.transfers, Reason.UNDO, f"{order.reason} in entry {order.first}")
    if order.reason == Reason.GIFT:
        standings.count_gift(tx.db, actor.guild_id, order.first, undone=True)
    return plan._replace(done_by=bank.enrol(tx, actor))


def _accounts(
    tx: Transaction, actor: Actor, person: Person | None, note: str
) -> tuple[Member | None, Held, list[Held]]:
    """The member if there is one, the bank's account, and the wallets."""
    require_manager(actor)
    guild_id = actor.guild_id
    if not 0 < len(note.strip()) <= MAX_NOTE:
        raise Refusal("grant.needs_reason", most=MAX_NOTE)
    bank.require_new(tx, guild_id, _key(actor, 0))
    bank.enrol(tx, actor)
    member = bank.enrol_other(tx, guild_id, person) if person else None
    if member:
        wallets = [ledger.held(tx.db, bank.wallet(guild_id, member))]
    else:
        wallets = ledger.wallets(tx.db, guild_id)
    return member, ledger.held(tx.db, Account(guild_id, AccountKind.BANK)), wallets


def _post(
    tx: Transaction,
    actor: Actor,
    member: Member | None,
    moves: list[tuple[Held, Held, Chips]],
    reason: Reason,
    note: str,
) -> Receipt:
    transfers = [Transfer(_key(actor, at), *move) for at, move in enumerate(moves)]
    entry = bank.order(tx, actor, transfers, reason, note.strip(), everyone=not member)
    return Receipt(reason, entry, member, [it.amount for it in transfers])


def _key(actor: Actor, at: int) -> str:
    return f"admin:{actor.request}:{at}"
