"""Opens wallets, and posts every movement of chips."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.storage import erasures, ledger, members, sittings, standings
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from engine.chips import Chips


class Purpose(StrEnum):
    START = "starting chips"
    BUY_IN = "buy-in"
    CASH_OUT = "cash-out"
    DEAL = "deal"
    RAKE = "rake"
    ENTRY = "entry fee"
    REFUND = "refund"
    PRIZE = "prize"
    GIFT = "gift"
    DAILY = "daily refill"
    GRANT = "grant"
    TAKE = "take"
    UNDO = "undo"
    ERASURE = "erasure"


class Balance(NamedTuple):
    wallet: Chips
    on_tables: Chips
    """With the fees of tournaments that are not over."""


class Person(NamedTuple):
    """Somebody whom a command names."""

    user_id: int
    name: str
    username: str
    bot: bool = False


def wallet(guild_id: int, member: Member) -> Account:
    return Account(guild_id, AccountKind.WALLET, member.id)


def enrol(tx: Transaction, actor: Actor) -> Member:
    """The actor as a member, under today's name. A newcomer gets the starting chips."""
    return _enrol(tx, actor.guild_id, Person(actor.user_id, actor.name, actor.username))


def enrol_other(tx: Transaction, guild_id: int, person: Person) -> Member:
    """Somebody who was erased is only ever brought back by themselves."""
    if person.bot:
        raise Refusal("wallet.bot")
    gone = not members.find(tx.db, guild_id, person.user_id)
    if gone and erasures.find(tx.db, guild_id, person.user_id):
        raise Refusal("wallet.erased")
    return _enrol(tx, guild_id, person)


def _enrol(tx: Transaction, guild_id: int, person: Person) -> Member:
    known = members.find(tx.db, guild_id, person.user_id)
    if known and (known.name, known.username) == (person.name, person.username):
        return known
    member = members.save(tx.db, guild_id, person.user_id, person.name, person.username)
    if known:
        return member
    if erasures.find(tx.db, guild_id, person.user_id):
        standings.note_returned(tx.db, guild_id, person.user_id, member.id)
    else:
        issuer = Account(guild_id, AccountKind.BANK)
        chips = settings_of(tx.db, guild_id).starting_chips
        move(tx, f"start:{member.id}", issuer, wallet(guild_id, member), chips, Purpose.START)
    return member


def balance(tx: Transaction, actor: Actor) -> Balance:
    member = enrol(tx, actor)
    stacks = ledger.on_tables(tx.db, actor.guild_id, member.id)
    held = ledger.balance(tx.db, wallet(actor.guild_id, member))
    return Balance(held, stacks + sittings.fees_at_stake(tx.db, member.id))


def require_funds(tx: Transaction, account: Account, amount: Chips) -> None:
    held = ledger.balance(tx.db, account)
    if held < amount:
        low = held < settings_of(tx.db, account.guild_id).daily_floor
        raise Refusal("wallet.short_try_daily" if low else "wallet.short", amount=amount, held=held)


def require_new(tx: Transaction, guild_id: int, key: str) -> None:
    if ledger.is_posted(tx.db, guild_id, key):
        raise Refusal("wallet.repeated")


def move(
    tx: Transaction, key: str, source: Account, target: Account, amount: Chips, reason: Purpose
) -> None:
    """Post one entry. A key is good once; an amount of 0 posts nothing."""
    if not amount:
        return
    require_new(tx, source.guild_id, key)
    if source.kind == AccountKind.WALLET:
        require_funds(tx, source, amount)
    ledger.post(tx.db, key, source, target, amount, reason, tx.now)
    if target.kind == AccountKind.WALLET and erasures.is_erased(tx.db, target.member_id):
        # A stack or prize that was in play when the operator erased its owner.
        issuer = Account(target.guild_id, AccountKind.BANK)
        ledger.post(tx.db, f"erase:{key}", target, issuer, amount, Purpose.ERASURE, tx.now)
