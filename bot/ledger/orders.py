"""Carries out an admin's grant, take or undo, a few wallets to a transaction.

One that takes more than a step is stored as a record, so its timer finishes it whatever happens.
Each step commits its entries together with how far it got, so no wallet is reached twice.
"""

from functools import cache
from typing import ClassVar

from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.ledger.bank import Purpose
from bot.storage import ledger, statements
from bot.storage.ledger import Account, AccountKind, Memo, Transfer
from bot.storage.members import Member
from bot.storage.statements import Run
from bot.stored import key, stored
from bot.typed.amounts import parse_amount
from engine.chips import MAX_CHIPS, Chips

STEP = 100
"""Wallets, or in an undo, entries."""
PAUSE_S = 0.005
"""Between steps, so that other processes get the write lock."""


@stored(kw_only=True)
class Order(Record):
    KIND: ClassVar[str] = "order"

    reason: Purpose = key("reason")
    admin: Member = key("admin")
    request: int = key("request")
    note: str = key("note")
    typed: str = key("typed", default="")
    """The amount, which in a take may be a share of each wallet."""
    member: Member | None = key("member", default=None)
    """Whom a grant or take is for. None for everyone."""
    undoes: Run | None = key("undoes", default=None)
    reached: int = key("reached")
    """The last member's id so far, or in an undo the last entry's number."""
    until: int = key("until")

    entry: int = key("entry", default=0)
    """The first that it posted."""
    wallets: int = key("wallets", default=0)
    total: Chips = key("total", default=0)
    largest: Chips = key("largest", default=0)
    short: int = key("short", default=0)
    """Wallets that an undo left alone, as they no longer hold what they were given."""

    def entry_key(self, at: int) -> str:
        return f"admin:{self.request}:{at}"


def begin(tx: Transaction, order: Order) -> Order:
    """It is still open if more steps are to come."""
    _step(tx, order)
    return tx.add(order) if order.open else order


def advance(tx: Transaction, order: Order) -> None:
    if order.due_at is None or order.due_at <= tx.now:
        _step(tx, order)


def _step(tx: Transaction, order: Order) -> None:
    transfers = _reversals(tx, order, order.undoes) if order.undoes else _payments(tx, order)
    if transfers:
        everyone = not (order.member or order.undoes)
        memo = Memo(order.admin.id, order.note, everyone, order.entry)
        first = ledger.post_all(tx.db, order.guild_id, transfers, order.reason, tx.now, memo)
        amounts = [it.amount for it in transfers]
        order.entry = order.entry or first
        order.wallets += len(amounts)
        order.total += sum(amounts)
        order.largest = max(order.largest, *amounts)
    if order.reached < order.until:
        order.due_at = tx.now + PAUSE_S
    else:
        order.close(tx.now)


def _payments(tx: Transaction, order: Order) -> list[Transfer]:
    @cache
    def asked(balance: Chips | None) -> Chips:
        return parse_amount(order.typed, whole=balance, zero=True)

    order.reached, wallets = ledger.wallets(tx.db, order.guild_id, order.reached, order.until, STEP)
    issuer = ledger.held(tx.db, Account(order.guild_id, AccountKind.BANK))
    if order.reason == Purpose.GRANT:  # a wallet may have filled up since the first step
        moves = [(issuer, it, min(asked(None), MAX_CHIPS - it.balance)) for it in wallets]
    else:
        moves = [(it, issuer, min(asked(it.balance), it.balance)) for it in wallets]
    moving = (move for move in moves if move[2] > 0)
    return [Transfer(order.entry_key(at), *move) for at, move in enumerate(moving, order.wallets)]


def _reversals(tx: Transaction, order: Order, run: Run) -> list[Transfer]:
    after, order.reached = order.reached, min(order.reached + STEP, order.until)
    due = statements.reversals(tx.db, order.guild_id, run, after, order.reached)
    covered = [transfer for transfer, possible in due if possible]
    order.short += len(due) - len(covered)
    return covered
