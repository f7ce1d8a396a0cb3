"""What members do with their own wallets: gifts, the daily refill, and looking back."""

from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.club.books import bank
from bot.club.books.bank import Person, Reason
from bot.club.house import house_of, require_manager
from bot.club.transaction import Transaction
from bot.club.visitor import Visitor
from bot.storage import erasures, ledger, members, statements
from bot.storage.connection import Connection
from bot.storage.ledger import Account, Purse, Transfer
from bot.storage.members import Member
from bot.storage.statements import WalletRow
from engine.chips import Chips, format_chips, parse_chips
from engine.refusal import Refusal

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


def give(tx: Transaction, visitor: Visitor, person: Person, typed: str) -> Gift:
    guild_id, key = visitor.guild_id, f"gift:{visitor.request}"
    house = house_of(tx.db, guild_id)
    if not house.gifts:
        raise Refusal("Gifts are turned off in this server.")
    if person.user_id == visitor.user_id:
        raise Refusal("You cannot give chips to yourself.")
    amount = parse_chips(typed)
    bank.require_new(tx, guild_id, key)
    giver, receiver = bank.enrol(tx, visitor), bank.enrol_other(tx, guild_id, person)
    source, target = bank.wallet(guild_id, giver), bank.wallet(guild_id, receiver)
    bank.require_funds(tx, source, amount)
    # Or else refill, give, refill would fill a friend's wallet for ever.
    reserve = min(ledger.refilled(tx.db, source), house.daily_floor)
    if amount > (spare := sum(bank.balance(tx, visitor)) - reserve):
        most = format_chips(spare, grouped=True) if spare > 0 else "nothing"
        raise Refusal(
            f"Chips from `/chips daily` are for playing, so a gift must leave you "
            f"{format_chips(reserve, grouped=True)}. You can give {most} now."
        )
    transfer = Transfer(key, ledger.held(tx.db, source), ledger.held(tx.db, target), amount)
    bank.order(tx, visitor, [transfer], Reason.GIFT)
    return Gift(giver, receiver, amount)


def daily(tx: Transaction, visitor: Visitor) -> tuple[Chips, Chips]:
    """Returns what was added, and what the member has now."""
    guild_id, floor = visitor.guild_id, house_of(tx.db, visitor.guild_id).daily_floor
    if not floor:
        raise Refusal("Daily refills are turned off in this server.")
    member, held, day = bank.enrol(tx, visitor), bank.balance(tx, visitor), today(tx, guild_id)
    if sum(held) >= floor:
        raise Refusal(
            f"You have {format_chips(sum(held), grouped=True)}"
            + ", counting tables and tournament fees" * bool(held.on_tables)
            + f". A refill is for when you are under {format_chips(floor, grouped=True)}."
        )
    if has_refilled(tx, visitor, member):
        tomorrow = datetime.combine(day.date() + timedelta(days=1), time(), day.tzinfo)
        raise Refusal(
            f"You have had today's refill. The next is <t:{round(tomorrow.timestamp())}:R>. "
            "`/stud practice` is always free."
        )
    source, amount = Account(guild_id, Purse.BANK), floor - sum(held)
    bank.move(tx, _key(member, day), source, bank.wallet(guild_id, member), amount, Reason.DAILY)
    return amount, floor


def today(tx: Transaction, guild_id: int) -> datetime:
    zone = house_of(tx.db, guild_id).zone
    return datetime.fromtimestamp(tx.now, ZoneInfo(zone) if zone else UTC)


def has_refilled(tx: Transaction, visitor: Visitor, member: Member) -> bool:
    """Today, also as the member that they were before being erased."""
    guild_id, day = visitor.guild_id, today(tx, visitor.guild_id)
    return ledger.is_posted(tx.db, guild_id, _key(member, day)) or erasures.refilled_on(
        tx.db, guild_id, visitor.user_id, str(day.date())
    )


def _key(member: Member, day: datetime) -> str:
    return f"daily:{member.id}:{day.date()}"


def statement(db: Connection, visitor: Visitor, member_id: int, page: int) -> Statement:
    """Only an admin may read another's."""
    member = members.by_id(db, visitor.guild_id, member_id)
    if member.user_id != visitor.user_id:
        require_manager(visitor)
    rows = list(statements.of_wallet(db, visitor.guild_id, member, PAGE + 1, page * PAGE))
    return Statement(member, page, rows[:PAGE], len(rows) > PAGE)
