"""Limits how many games can be open, so that no member or server can crowd out the others."""

from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.storage import slots
from bot.storage.slots import InUse, Pool

MAX_OWN = 3
"""Series, and leagues, for a member with no role for planning nights."""


def limits_of(tx: Transaction, pool: Pool) -> InUse:
    """Computer players never stop to think, so practice costs the most. Slow play costs least."""
    if pool == Pool.PRACTICE:
        return InUse(everywhere=max(10, tx.policy.max_tables // 12), in_server=25, by_user=3)
    if pool == Pool.SLOW:
        return InUse(everywhere=25 * tx.policy.max_tables, in_server=200, by_user=25)
    return InUse(everywhere=tx.policy.max_tables, in_server=100, by_user=12)


def require_room(tx: Transaction, actor: Actor, pool: Pool) -> None:
    used, most = slots.in_use(tx.db, pool, actor.guild_id, actor.user_id), limits_of(tx, pool)
    if used.by_user >= most.by_user:
        raise Refusal("limit.member", count=most.by_user)
    if used.in_server >= most.in_server:
        raise Refusal("limit.server", count=most.in_server)
    if used.everywhere >= most.everywhere or tx.overloaded:
        raise Refusal("limit.everywhere")


def may_plan_more(tx: Transaction, actor: Actor, own: int) -> bool:
    """On a new server everybody may plan, so one member could take all the server's places."""
    server = settings_of(tx.db, actor.guild_id)
    roles = {server.schedule_role, server.director_role} - {actor.guild_id}  # not @everyone
    return own < MAX_OWN or actor.manager or bool(roles & actor.roles)
