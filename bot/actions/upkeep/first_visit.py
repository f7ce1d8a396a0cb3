"""Tells a server that is new to the bot from one that has had it before."""

from bot.core.server import ServerSettings, save_settings
from bot.core.transaction import Transaction
from bot.storage import members


def note_first_visit(tx: Transaction, guild_id: int) -> bool:
    """Give a server of which nothing is stored the usual settings. Says whether it was one."""
    if members.settings(tx.db, guild_id) or members.last_id(tx.db, guild_id):
        return False
    save_settings(tx.db, guild_id, ServerSettings())
    return True
