"""Opens a table."""

from bot.core.terms import Terms
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.storage import preferences, slots
from bot.storage.members import Member
from bot.storage.slots import Pool
from bot.tables import turns
from bot.tables.manager import Manager
from bot.tables.phase import Phase
from bot.tables.table import Clock, Table

MAX_PINGED = 80
"""More mentions would not fit in a message."""
PING_GAP_S = 30 * 60
"""So that opening and closing tables cannot pester anybody."""


def open_table(
    tx: Transaction,
    guild_id: int,
    channel_id: int,
    terms: Terms,
    host: Member,
    *,
    in_thread: bool = False,
    kind: Kind = Kind.CASH,
    manager: Manager = Manager(),  # noqa: B008  it is frozen
    name: str = "",
    number: int = 0,
) -> Table:
    """A parent's table has no lobby: it deals as soon as it can."""
    table = Table(
        guild_id=guild_id,
        channel_id=0 if in_thread else channel_id,
        home_id=channel_id,
        terms=terms,
        opener=host,
        host=host,
        name=name,
        kind=kind,
        manager=manager,
        number=number,
        phase=Phase.LOBBY if manager.stands_alone else Phase.BREAK,
        phase_since=tx.now,
        clock=Clock(tx.now),
    )
    pool = Pool.PRACTICE if kind == Kind.PRACTICE else terms.pace.pool
    opened_by = host.id if manager.stands_alone else None
    slots.take(tx.db, tx.add(table).id, guild_id, pool, opened_by)
    if manager.stands_alone and kind == Kind.CASH:
        table.pinged = invite(tx, channel_id, host)
    return table


def invite(tx: Transaction, channel_id: int, host: Member) -> list[Member]:
    """Those to ping for a game that opens now."""
    return [it for it in take_pings(tx, channel_id, host.id) if turns.is_awake(tx, it)]


def take_pings(tx: Transaction, channel_id: int, host_id: int = 0) -> list[Member]:
    """Those who asked for a ping here, and have had none lately."""
    return preferences.take_pings(tx.db, channel_id, host_id, tx.now, PING_GAP_S, MAX_PINGED)
