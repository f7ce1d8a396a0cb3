"""Says who runs a game, a series or a league."""

from bot.core.transaction import Transaction
from bot.nights.night import Night
from bot.nights.session import Session
from bot.storage import members
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament

Hosted = Table | Tournament | Night | Session | League


def hosts_of(tx: Transaction, hosted: Hosted) -> list[Member]:
    """The first is the one to name to somebody who is not among them."""
    if isinstance(hosted, League):
        host = members.by_id(tx.db, hosted.guild_id, hosted.host_id or 0)
        return [host] if host else []
    if isinstance(hosted, Session):
        return list(hosted.hosts)
    if isinstance(hosted, Night):
        session = tx.get(Session, hosted.session_id)
        return [hosted.host, session.plan.host if session else hosted.host, *hosted.cohosts]
    return list(hosted.hosts)
