"""What members do with their own wallets: gifts, the daily refill, and looking back."""

from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.core.actor import Actor
from bot.core.server import require_manager, settings_of
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Person, Reason
from bot.storage import erasures, ledger, members, statements
from bot.storage.connection import Connection
from bot.storage.ledger import Account, AccountKind, Transfer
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


def give(tx: Transaction, actor: Actor, person: Person, typed: str) -> Gift:
    guild_id, key = actor.guild_id, f"gift:{actor.request}"
    house = settings_of(tx.db, guild_id)
    if not house.gifts:
        raise Refusal("Gifts are turned off in this server.")
    if person.user_id == actor.user_id:
        raise Refusal("You cannot give chips to yourself.")
    amount = parse_chips(typed)
    bank.require_new(tx, guild_id, key)
    giver, receiver = bank.enrol(tx, actor), bank.enrol_other(tx, guild_id, person)
    source, target = bank.wallet(guild_id, giver), bank.wallet(guild_id, receiver)
    bank.require_funds(tx, source, amount)
    # Or else refill, give, refill would fill a friend's wallet for ever.
    reserve = min(ledger.refilled(tx.db, source), house.daily_floor)
    if amount > (spare := sum(bank.balance(tx, actor)) - reserve):
        most = format_chips(spare, grouped=True) if spare > 0 else "nothing"
        raise Refusal(
            f"Chips from `/chips daily` are for playing, so a gift must leave you "
            f"{format_chips(reserve, grouped=True)}. You can give {most} now."
        )
    transfer = Transfer(key, ledger.held(tx.db, source), ledger.held(tx.db, target), amount)
    bank.order(tx, actor, [transfer], Reason.GIFT)
    return Gift(giver, receiver, amount)


def daily(tx: Transaction, actor: Actor) -> tuple[Chips, Chips]:
    """Returns what was added, and what the member has now."""
    guild_id, floor = actor.guild_id, settings_of(tx.db, actor.guild_id).daily_floor
    if not floor:
        raise Refusal("Daily refills are turned off in this server.")
    member, held, day = bank.enrol(tx, actor), bank.balance(tx, actor), today(tx, guild_id)
    if sum(held) >= floor:
        raise Refusal(
            f"You have {format_chips(sum(held), grouped=True)}"
            + ", counting tables and tournament fees" * bool(held.on_tables)
            + f". A refill is for when you are under {format_chips(floor, grouped=True)}."
        )
    if has_refilled(tx, actor, member):
        tomorrow = datetime.combine(day.date() + timedelta(days=1), time(), day.tzinfo)
        raise Refusal(
            f"You have had today's refill. The next is <t:{round(tomorrow.timestamp())}:R>. "
            "`/stud practice` is always free."
        )
    source, amount = Account(guild_id, AccountKind.BANK), floor - sum(held)
    bank.move(tx, _key(member, day), source, bank.wallet(guild_id, member), amount, Reason.DAILY)
    return amount, floor


def today(tx: Transaction, guild_id: int) -> datetime:
    zone = settings_of(tx.db, guild_id).zone
    return datetime.fromtimestamp(tx.now, ZoneInfo(zone) if zone else UTC)


def has_refilled(tx: Transaction, actor: Actor, member: Member) -> bool:
    """Today, also as the member that they were before being erased."""
    guild_id, day = actor.guild_id, today(tx, actor.guild_id)
    return ledger.is_posted(tx.db, guild_id, _key(member, day)) or erasures.refilled_on(
        tx.db, guild_id, actor.user_id, str(day.date())
    )


def _key(member: Member, day: datetime) -> str:
    return f"daily:{member.id}:{day.date()}"


def statement(db: Connection, actor: Actor, member_id: int, page: int) -> Statement:
    """Only an admin may read another's."""
    member = members.by_id(db, actor.guild_id, member_id)
    if member.user_id != actor.user_id:
        require_manager(actor)
    rows = list(statements.of_wallet(db, actor.guild_id, member, PAGE + 1, page * PAGE))
    return Statement(member, page, rows[:PAGE], len(rows) > PAGE)
