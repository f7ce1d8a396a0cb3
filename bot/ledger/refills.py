"""Posts the daily refill, and knows who has had today's."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Purpose
from bot.storage import erasures, ledger
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from engine.chips import Chips


def local_now(tx: Transaction, guild_id: int) -> datetime:
    zone = settings_of(tx.db, guild_id).zone
    return datetime.fromtimestamp(tx.now, ZoneInfo(zone) if zone else UTC)


def taken_today(tx: Transaction, guild_id: int, member: Member) -> str | None:
    """Today's date if they have had its refill, also as who they were before being erased."""
    day = str(local_now(tx, guild_id).date())
    erasure = erasures.find(tx.db, guild_id, member.user_id or 0)
    before = erasure is not None and erasure.refilled_on == day
    return day if before or ledger.is_posted(tx.db, guild_id, _key(member, day)) else None


def post(tx: Transaction, guild_id: int, member: Member, amount: Chips) -> None:
    key = _key(member, str(local_now(tx, guild_id).date()))
    issuer = Account(guild_id, AccountKind.BANK)
    bank.move(tx, key, issuer, bank.wallet(guild_id, member), amount, Purpose.DAILY)


def _key(member: Member, day: str) -> str:
    return f"daily:{member.id}:{day}"
