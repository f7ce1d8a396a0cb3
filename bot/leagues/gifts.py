"""Takes a gift off its giver's winnings, so that chips passed round cannot be won twice."""

from bot.core.transaction import Transaction
from bot.leagues import scoreboard
from bot.storage import standings


def count_gift(tx: Transaction, guild_id: int, entry: int, *, undone: bool = False) -> None:
    scoreboard.refresh(tx, guild_id, standings.count_gift(tx.db, guild_id, entry, undone=undone))
