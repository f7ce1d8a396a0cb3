"""Says whether a game's own settings, or a ban, keep somebody out of it."""

from bot.core.actor import Actor
from bot.core.terms import Terms
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.storage import bans, members
from bot.tables.table import Table


def require_eligible(tx: Transaction, actor: Actor, terms: Terms) -> None:
    if terms.only and not actor.has_role(terms.only):
        raise Refusal("game.only_for", role=terms.only)
    if terms.invited is not None:
        member = members.find(tx.db, actor.guild_id, actor.user_id)
        if not member or member.id not in terms.invited:
            raise Refusal("game.only_finalists")


def is_eligible(tx: Transaction, actor: Actor, table: Table) -> bool:
    """Whether a cash table is open to the actor: they have its role, and were not kicked."""
    member = members.find(tx.db, actor.guild_id, actor.user_id)
    kicked = member and table.bars(member)
    return not kicked and (not table.terms.only or actor.has_role(table.terms.only))


def require_other_unbanned(tx: Transaction, guild_id: int, user_id: int) -> None:
    if bans.find(tx.db, guild_id, user_id, tx.now):
        raise Refusal("ban.theirs", user=user_id)
