"""Ranks a server's winners over a stretch of time."""

from datetime import datetime, time, timedelta
from enum import StrEnum

from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.ledger.refills import local_now
from bot.storage import totals
from bot.storage.members import Member
from engine.chips import Chips


class Period(StrEnum):
    """Buttons carry the values."""

    WEEK = "week"
    MONTH = "month"
    SEASON = "1"
    ALL_TIME = "0"


def winnings(tx: Transaction, actor: Actor, period: Period) -> list[tuple[Member, Chips]]:
    """A week starts on Monday, and like a month at midnight in the server's zone."""
    if period == Period.ALL_TIME:
        return totals.winnings(tx.db, actor.guild_id)
    now = local_now(tx, actor.guild_id)
    first = now.date() - timedelta(days=now.weekday() if period == Period.WEEK else now.day - 1)
    since = datetime.combine(first, time(), now.tzinfo).timestamp()
    return totals.winnings_since(tx.db, actor.guild_id, since)
