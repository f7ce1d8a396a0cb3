"""Says who runs a game, a series or a league."""

from bot.core.transaction import Transaction
from bot.nights.night import Night
from bot.nights.session import Session
from bot.storage import leagues
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament

Hosted = Table | Tournament | Night | Session | League


def hosts_of(tx: Transaction, hosted: Hosted) -> list[Member]:
    """Its own hosts, and then those of the series and the league that it belongs to."""
    if isinstance(hosted, League):
        return leagues.hosts(tx.db, hosted)
    parent = parent_of(tx, hosted)
    return [*hosted.hosts, *(hosts_of(tx, parent) if parent else ())]


def parent_of(tx: Transaction, hosted: Hosted) -> Night | Session | League | None:
    """A scheduled tournament's night, a night's series, or a series' league."""
    if isinstance(hosted, Tournament):
        return tx.get(Night, hosted.night_id or 0)
    if isinstance(hosted, Night) and (session := tx.get(Session, hosted.session_id)):
        return session
    if isinstance(hosted, Night | Session) and hosted.plan.fixture:
        return None if hosted.plan.fixture.league.season else hosted.plan.fixture.league
    return None


def creator_of(hosted: Hosted) -> int | None:
    """The member id of whoever opened, scheduled or created it."""
    if isinstance(hosted, League):
        return hosted.host_id
    return hosted.opener.id if isinstance(hosted, Table | Tournament) else hosted.plan.host.id
