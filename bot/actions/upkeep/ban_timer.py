"""Ends a ban on time, and puts its member back on the standings."""

from typing import ClassVar

from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.leagues import challenge_board
from bot.nights import fixtures
from bot.storage import bans
from bot.stored import stored


@stored(kw_only=True)
class BanTimer(Record):
    KIND: ClassVar[str] = "ban timer"


def advance(tx: Transaction, timer: BanTimer) -> None:
    if timer.due_at is None or timer.due_at <= tx.now:
        bans.remove_expired(tx.db, timer.guild_id, tx.now)
        refresh_standings(tx, timer.guild_id)
        timer.close(tx.now)


def refresh_standings(tx: Transaction, guild_id: int) -> None:
    """Redraw every message that ranks members, as a ban starts or ends."""
    fixtures.wake_all(tx, guild_id)
    challenge_board.refresh(tx, guild_id)
