"""An admin's grants and takes, and undoing them. An undo is a new entry, never an edit.

Whatever could refuse an order is checked before its first step, so one that begins is finished.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.leagues.gifts import count_gift
from bot.ledger import bank, orders
from bot.ledger.bank import Person, Purpose
from bot.ledger.orders import Order
from bot.message import Refusal
from bot.storage import ledger, members, records, statements
from bot.storage.connection import Connection
from bot.storage.statements import Run
from bot.typed.amounts import parse_amount
from engine.chips import MAX_CHIPS, Chips

MAX_NOTE = 150


class UndoPlan(NamedTuple):
    run: Run
    wallets: int
    total: Chips
    short: int
    """Wallets that no longer hold what they were given, and will be left alone."""

    @property
    def outstanding(self) -> int:
        return self.wallets + self.short


@allow(Who.ADMINS)
def grant(tx: Transaction, actor: Actor, person: Person | None, typed: str, note: str) -> Order:
    """With no person, to every player."""
    order, fullest = _draft(tx, actor, person, Purpose.GRANT, typed, note)
    if fullest + parse_amount(typed) > MAX_CHIPS:
        raise Refusal("wallet.full", most=MAX_CHIPS)
    return orders.begin(tx, order)


@allow(Who.ADMINS)
def take(tx: Transaction, actor: Actor, person: Person | None, typed: str, note: str) -> Order:
    """With no person, from every player, as far as each wallet goes. Stacks are never touched."""
    order, fullest = _draft(tx, actor, person, Purpose.TAKE, typed, note)
    parse_amount(typed, whole=MAX_CHIPS)  # refuses 0, which below is only a share of too little
    amount = parse_amount(typed, whole=fullest, zero=True)
    if person and not 0 < amount <= fullest:
        raise Refusal("take.short", held=fullest)
    if not (amount and fullest):
        raise Refusal("take.all_empty")
    return orders.begin(tx, order)


@allow(Who.ADMINS)
def plan_undo(tx: Transaction, actor: Actor, entry: int | None) -> UndoPlan:
    """With no entry, of the latest grant or take that no undo has touched. It reads every entry."""
    db = tx.db
    plan = _latest(db, actor) if entry is None else _plan(db, actor, _run(db, actor, entry))
    if not plan.outstanding:
        raise Refusal("undo.already", entry=plan.run.first)
    if not plan.wallets:
        raise Refusal("undo.spent", entry=plan.run.first)
    return plan


@allow(Who.ADMINS)
def check_plan(tx: Transaction, actor: Actor, entry: int, outstanding: int, total: Chips) -> None:
    """Refuse if the plan is no longer what the admin was shown."""
    plan = _plan(tx.db, actor, _run(tx.db, actor, entry))
    if not plan.outstanding:
        raise Refusal("undo.already", entry=entry)
    if not plan.wallets or (plan.outstanding, plan.total) != (outstanding, total):
        raise Refusal("undo.changed", entry=entry)


@allow(Who.ADMINS)
def undo(tx: Transaction, actor: Actor, entry: int) -> Order:
    """Reverse the grant, take or gift that an entry belongs to."""
    run = _run(tx.db, actor, entry)
    order = _order(tx, actor, Purpose.UNDO, f"{run.reason} in entry {run.first}")
    order = orders.begin(tx, replace(order, undoes=run, reached=run.first - 1, until=run.last))
    if not (order.open or order.wallets):
        raise Refusal("undo.spent" if order.short else "undo.already", entry=run.first)
    if run.reason == Purpose.GIFT:
        count_gift(tx, actor.guild_id, run.first, undone=True)
    return order


@allow(Who.ADMINS)
def progress(tx: Transaction, actor: Actor, order_id: int) -> Order:
    if order := tx.get(Order, order_id):
        return order
    raise Refusal("request.failed")


def _draft(
    tx: Transaction, actor: Actor, person: Person | None, reason: Purpose, typed: str, note: str
) -> tuple[Order, Chips]:
    """A grant or take, and what the fullest of its wallets holds."""
    guild_id = actor.guild_id
    if not 0 < len(note.strip()) <= MAX_NOTE:
        raise Refusal("grant.needs_reason", most=MAX_NOTE)
    order = replace(_order(tx, actor, reason, note.strip()), typed=typed)
    bank.require_new(tx, guild_id, order.entry_key(0))
    if not person:
        _require_no_order(tx.db, guild_id)
        order.until = members.last_id(tx.db, guild_id)
        return order, ledger.fullest_wallet(tx.db, guild_id)
    order.member = member = bank.enrol_other(tx, guild_id, person)
    order.reached, order.until = member.id - 1, member.id
    return order, ledger.balance(tx.db, bank.wallet(guild_id, member))


def _order(tx: Transaction, actor: Actor, reason: Purpose, note: str) -> Order:
    return Order(
        guild_id=actor.guild_id,
        channel_id=actor.channel_id,
        reason=reason,
        admin=bank.enrol(tx, actor),
        request=actor.request,
        note=note,
        reached=0,
        until=0,
    )


def _require_no_order(db: Connection, guild_id: int) -> None:
    """Two orders for everyone would reach some wallets in one sequence, and some in the other."""
    if records.any_open(db, Order.KIND, guild_id):
        raise Refusal("grant.under_way")


def _run(db: Connection, actor: Actor, entry: int) -> Run:
    if not 1 <= entry <= statements.length(db, actor.guild_id):
        raise Refusal("undo.no_entry", entry=entry)
    run = statements.run_of(db, actor.guild_id, entry)
    if not run or run.reason == Purpose.UNDO:
        raise Refusal("undo.wrong_kind", entry=entry)
    if run.everyone:
        _require_no_order(db, actor.guild_id)
    return run


def _latest(db: Connection, actor: Actor) -> UndoPlan:
    _require_no_order(db, actor.guild_id)
    for run in statements.never_undone(db, actor.guild_id):
        if (plan := _plan(db, actor, run)).outstanding:
            return plan
    raise Refusal("undo.nothing")


def _plan(db: Connection, actor: Actor, run: Run) -> UndoPlan:
    return UndoPlan(run, *statements.reversible(db, actor.guild_id, run))
