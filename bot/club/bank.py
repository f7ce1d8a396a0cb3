"""Wallets, and the one way that chips move."""

from enum import StrEnum
from typing import NamedTuple

from bot.club.house import house_of
from bot.club.transaction import Transaction
from bot.club.visitor import Visitor
from bot.storage import ledger, members
from bot.storage.ledger import Account, Purse
from bot.storage.members import Member
from engine.chips import Chips, format_chips
from engine.refusal import Refusal


class Reason(StrEnum):
    START = "starting chips"
    BUY_IN = "buy-in"
    CASH_OUT = "cash-out"
    DEAL = "deal"
    RAKE = "rake"
    ENTRY = "entry fee"
    REFUND = "refund"
    PRIZE = "prize"


class Balance(NamedTuple):
    wallet: Chips
    on_tables: Chips


def wallet(guild_id: int, member: Member) -> Account:
    return Account(guild_id, Purse.WALLET, member.id)


def enrol(tx: Transaction, visitor: Visitor) -> Member:
    """The visitor as a member, under today's name. A newcomer gets the starting chips."""
    guild_id = visitor.guild_id
    known = members.find(tx.db, guild_id, visitor.user_id)
    if known and (known.name, known.username) == (visitor.name, visitor.username):
        return known
    member = members.save(tx.db, guild_id, visitor.user_id, visitor.name, visitor.username)
    if not known:
        bank, chips = Account(guild_id, Purse.BANK), house_of(tx.db, guild_id).starting_chips
        move(tx, f"start:{member.id}", bank, wallet(guild_id, member), chips, Reason.START)
    return member


def balance(tx: Transaction, visitor: Visitor) -> Balance:
    member = enrol(tx, visitor)
    held = ledger.balance(tx.db, wallet(visitor.guild_id, member))
    return Balance(held, ledger.on_tables(tx.db, visitor.guild_id, member.id))


def require_funds(tx: Transaction, account: Account, amount: Chips) -> None:
    held = ledger.balance(tx.db, account)
    if held < amount:
        raise Refusal(
            f"That takes {format_chips(amount, grouped=True)} and your wallet holds "
            f"{format_chips(held, grouped=True)}. If you are short, try `/chips daily`."
        )


def move(
    tx: Transaction, key: str, source: Account, target: Account, amount: Chips, reason: Reason
) -> None:
    """Post one entry. A key is good once; an amount of 0 posts nothing."""
    if not amount:
        return
    if ledger.is_posted(tx.db, source.guild_id, key):
        raise Refusal("That has already been done.")
    if source.kind == Purse.WALLET:
        require_funds(tx, source, amount)
    ledger.post(tx.db, key, source, target, amount, reason, tx.now)
