"""Ends a ban on time, and puts its member back on the standings."""

from typing import ClassVar

from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.nights import fixtures
from bot.storage import bans
from bot.stored import stored


@stored(kw_only=True)
class BanTimer(Record):
    KIND: ClassVar[str] = "ban timer"


def advance(tx: Transaction, timer: BanTimer) -> None:
    if timer.due_at is None or timer.due_at <= tx.now:
        bans.remove_expired(tx.db, timer.guild_id, tx.now)
        fixtures.wake_all(tx, timer.guild_id)
        timer.close(tx.now)
