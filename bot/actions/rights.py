"""Says who may host a game, and who may play in one."""

from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.terms import Terms
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.storage import bans, members
from bot.storage.members import Member


def directs(tx: Transaction, actor: Actor) -> bool:
    """Whether the actor can do all that a host can, in every game."""
    return actor.manager or has_role(actor, settings_of(tx.db, actor.guild_id).director_role)


def has_role(actor: Actor, role_id: int | None) -> bool:
    return role_id == actor.guild_id or role_id in actor.roles


def require_host(tx: Transaction, actor: Actor, *hosts: Member) -> None:
    """The first of the hosts is the one who is named in a refusal."""
    if actor.manager:
        return
    if actor.user_id in [host.user_id for host in hosts] or directs(tx, actor):
        require_unbanned(tx, actor)
        return
    if hosts[0].user_id:
        raise Refusal("host.only", host=hosts[0].user_id)
    raise Refusal("host.only_managers")


def require_unbanned(tx: Transaction, actor: Actor) -> None:
    if not (ban := bans.find(tx.db, actor.guild_id, actor.user_id, tx.now)):
        return
    if ban.until:
        raise Refusal("ban.yours_until", until=ban.until, reason=ban.reason)
    raise Refusal("ban.yours", reason=ban.reason)


def require_other_unbanned(tx: Transaction, guild_id: int, user_id: int) -> None:
    if bans.find(tx.db, guild_id, user_id, tx.now):
        raise Refusal("ban.theirs", user=user_id)


def require_may_play(tx: Transaction, actor: Actor, terms: Terms) -> None:
    require_unbanned(tx, actor)
    if terms.only and not has_role(actor, terms.only):
        raise Refusal("game.only_for", role=terms.only)
    if terms.invited is not None:
        member = members.find(tx.db, actor.guild_id, actor.user_id)
        if not member or member.id not in terms.invited:
            raise Refusal("game.only_finalists")
