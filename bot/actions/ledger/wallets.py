"""What members do with their own wallets: the balance, gifts, the daily refill and statements."""

from datetime import datetime, time, timedelta
from typing import NamedTuple

from bot.actions import gate, member_lookup
from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.leagues.gifts import count_gift
from bot.ledger import bank, refills
from bot.ledger.bank import Person, Purpose
from bot.message import Message, Refusal
from bot.storage import ledger, statements
from bot.storage.ledger import Memo, Transfer
from bot.storage.members import Member
from bot.storage.statements import WalletRow
from bot.typed.amounts import parse_amount
from engine.chips import MAX_CHIPS, Chips

PAGE = 8


class Gift(NamedTuple):
    giver: Member
    receiver: Member
    amount: Chips


class Statement(NamedTuple):
    member: Member
    page: int
    rows: list[WalletRow]
    more: bool


@allow(Who.ANYBODY)
def balance(tx: Transaction, actor: Actor) -> Message:
    wallet, on_tables = bank.balance(tx, actor)
    return Message(
        "wallet.balance_and_tables" if on_tables else "wallet.balance",
        wallet=wallet,
        on_tables=on_tables,
    )


@allow(Who.PLAYERS)
def give(tx: Transaction, actor: Actor, person: Person, typed: str) -> Gift:
    """`all` and `half` are shares of what the member is free to give."""
    guild_id, key = actor.guild_id, f"gift:{actor.request}"
    settings = settings_of(tx.db, guild_id)
    if not settings.gifts:
        raise Refusal("gift.off")
    if person.user_id == actor.user_id:
        raise Refusal("gift.to_self")
    bank.require_new(tx, guild_id, key)
    giver, receiver = bank.enrol(tx, actor), bank.enrol_other(tx, guild_id, person)
    source, target = bank.wallet(guild_id, giver), bank.wallet(guild_id, receiver)
    # Or else refill, give, refill would fill a friend's wallet for ever.
    reserve = min(ledger.refilled(tx.db, source), settings.daily_floor)
    held = bank.balance(tx, actor)
    spare = min(held.wallet, max(0, sum(held) - reserve))
    amount = parse_amount(typed, whole=spare or held.wallet)
    bank.require_funds(tx, source, amount)
    if amount > spare:
        raise Refusal("gift.reserve" if spare else "gift.only_reserve", reserve=reserve, most=spare)
    transfer = Transfer(key, ledger.held(tx.db, source), ledger.held(tx.db, target), amount)
    if transfer.target.balance + amount > MAX_CHIPS:
        raise Refusal("wallet.full", most=MAX_CHIPS)
    memo = Memo(giver.id, note="", everyone=False)
    entry = ledger.post_all(tx.db, guild_id, [transfer], Purpose.GIFT, tx.now, memo)
    count_gift(tx, guild_id, entry)
    return Gift(giver, receiver, amount)


@allow(Who.PLAYERS)
def daily(tx: Transaction, actor: Actor) -> Message:
    guild_id, floor = actor.guild_id, settings_of(tx.db, actor.guild_id).daily_floor
    if not floor:
        raise Refusal("refill.off")
    member, held = bank.enrol(tx, actor), bank.balance(tx, actor)
    if sum(held) >= floor:
        raise Refusal(
            "refill.enough_with_tables" if held.on_tables else "refill.enough",
            held=sum(held),
            floor=floor,
        )
    if refills.taken_today(tx, guild_id, member):
        now = refills.local_now(tx, guild_id)
        tomorrow = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
        raise Refusal("refill.taken", next_at=tomorrow.timestamp())
    refills.post(tx, guild_id, member, floor - sum(held))
    return Message("refill.done", added=floor - sum(held), held=floor)


@allow(Who.ANYBODY)
def wallet_owner(tx: Transaction, actor: Actor, user_id: int) -> Member:
    """Whose statement is meant. Asking for one's own opens a wallet."""
    if user_id == actor.user_id:
        return bank.enrol(tx, actor)
    gate.require(tx, actor, Who.ADMINS)
    return member_lookup.by_user(tx.db, actor.guild_id, user_id)


@allow(Who.ANYBODY)
def statement(tx: Transaction, actor: Actor, member_id: int, page: int) -> Statement:
    """Only an admin may read another's."""
    member = member_lookup.by_id(tx.db, actor.guild_id, member_id)
    if member.user_id != actor.user_id:
        gate.require(tx, actor, Who.ADMINS)
    rows = list(statements.of_wallet(tx.db, actor.guild_id, member, PAGE + 1, page * PAGE))
    return Statement(member, page, rows[:PAGE], len(rows) > PAGE)
