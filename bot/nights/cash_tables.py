"""The floor manager's job at a cash night: enough tables, evenly filled, under one clock.

Each table wakes the night as a deal ends, a seat changes hands or play stops or starts.
"""

from math import ceil

from bot.core.transaction import Transaction
from bot.core.typed.length import Length
from bot.nights.night import HOLD_S, Night
from bot.storage.members import Member
from bot.tables import dealing, seating
from bot.tables.table import Ending, Table, Waiting
from bot.tournaments.lifecycle import MAX_TABLES_LOST
from bot.tournaments.tournament import Tournament
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS, moves

MAX_TABLES = MAX_ENTRANTS // MAX_PLAYERS
WARNING_S = 10 * 60
WARNING_DEALS = 5
"""A short game is warned no earlier than half-way."""
OVERDUE_S = 10 * 60
"""When downtime has run this far past the end, nobody is waiting for a last deal."""


def tables_of(tx: Transaction, night: Night) -> list[Table]:
    tables = (tx.get(Table, table_id) for table_id in night.tables)
    return [table for table in tables if table and table.open]


def table_of(tx: Transaction, night: Night, user_id: int | None) -> Table | None:
    """Where somebody sits, or waits for a seat."""
    for table in tables_of(tx, night):
        if table.seat_of(user_id) or any(it.member.user_id == user_id for it in table.waiting):
            return table
    return None


def open_tables(tx: Transaction, night: Night) -> None:
    """As many as those going need. The first is in the channel, if that is free."""
    where = night.guild_id, night.channel_id
    free = not tx.in_channel(Tournament, *where) and dealing.make_room(tx, *where)
    _open_table(tx, night, here=free)
    for _ in range(1, ceil(len(night.holds) / MAX_PLAYERS)):
        _open_table(tx, night)


def usher(tx: Transaction, night: Night, member: Member, channel_id: int) -> Table:
    """The table for a newcomer: the one that they are looking at, unless it has its share.

    It is a full one only if the night has no seat for them.
    """
    night.holds = [it for it in night.holds if it.id != member.id]
    tables = sorted(tables_of(tx, night), key=lambda table: table.channel_id != channel_id)
    tables = [table for table in tables if not table.unreachable] or tables
    expected = _seated(tables) + len(night.holds) + 1
    if expected > MAX_PLAYERS * len(tables):
        return _open_table(tx, night) if _may_grow(night, tables) else tables[0]
    alone = [table for table in tables if len(table.seats) == 1]
    short = [table for table in tables if len(table.seats) < ceil(expected / len(tables))]
    table = (alone or short)[0]
    table.reserved = min(table.reserved, MAX_PLAYERS - len(table.seats) - 1)
    return table


def extended(tx: Transaction, night: Night, more: Length) -> None:
    """Take back the warning and the last call."""
    night.warned, night.last_call, night.extensions = False, False, night.extensions + 1
    for table in tables_of(tx, night):
        table.deals_left = (table.deals_left or 0) + more.deals if more.deals else None


def manage(tx: Transaction, night: Night) -> None:
    _rehouse(tx, night)
    _hold_seats(tx, night)
    _keep_time(tx, night)
    if not (night.holds or night.ending or night.last_call):
        _balance(tx, night)
    tables = tables_of(tx, night)
    night.tables = [table.id for table in tables]
    night.channels = [table.channel_id for table in tables if table.channel_id]
    for table in tables:
        table.ends_at, table.paused = night.ends_at, night.paused
        table.barred, table.ending = list(night.barred), night.ending
        if night.last_call and not table.in_progress and not dealing.can_deal(table):
            table.ending = table.ending or Ending.LENGTH
        if not table.in_progress or table.waiting:
            tx.wake(table.id)


def _open_table(tx: Transaction, night: Night, *, here: bool = False) -> Table:
    night.tables_opened += 1
    table = Table(
        guild_id=night.guild_id,
        channel_id=night.channel_id if here else 0,
        home_id=night.channel_id,
        name=night.plan.name + f", table {night.tables_opened}" * (not here),
        terms=night.terms,
        host=night.host,
        night_id=night.id,
        barred=list(night.barred),
        started=True,
        deals_left=night.deals_left,
        clock_at=tx.now,
    )
    night.tables.append(tx.add(table).id)
    return table


def _seated(tables: list[Table]) -> int:
    return sum(len(table.seats) for table in tables)


def _may_grow(night: Night, tables: list[Table]) -> bool:
    return night.threads and len(tables) < MAX_TABLES and not (night.ending or night.last_call)


def _rehouse(tx: Transaction, night: Night) -> None:
    """A lost table's players go to the others, to a new thread or to a waiting list."""
    for lost in tables_of(tx, night):
        night.unreachable |= lost.unreachable and lost.channel_id == night.channel_id
        if night.unreachable:
            night.ending = night.ending or Ending.UNREACHABLE
            tx.wake(night.session_id)
        if not lost.unreachable or lost.in_progress or night.ending:
            continue
        night.tables_lost += 1
        night.threads &= bool(lost.deals) and night.tables_lost <= MAX_TABLES_LOST
        for seat in list(lost.seats):
            others = [table for table in tables_of(tx, night) if not table.unreachable]
            ahead = 0 if seat.member in night.called else len(night.holds)
            if _seated(others) + ahead < MAX_PLAYERS * len(others):
                seating.move(tx, seat, lost, min(others, key=lambda table: len(table.seats)))
            elif _may_grow(night, others):
                seating.move(tx, seat, lost, _open_table(tx, night))
            elif others and seat.stack and not seat.leaving:
                others[0].waiting.append(Waiting(seat.member, seat.stack))
        dealing.close(tx, lost, Ending.UNREACHABLE)
        if not tables_of(tx, night):
            night.ending = Ending.UNREACHABLE


def _hold_seats(tx: Transaction, night: Night) -> None:
    """For the first to have answered, if there are too few."""
    tables = tables_of(tx, night)
    if tx.now >= night.held_since + HOLD_S:
        night.holds = []
    night.holds = night.holds[: MAX_PLAYERS * len(tables) - _seated(tables)]
    for table in tables:
        table.reserved = 0
    for _ in night.holds:
        min(tables, key=lambda table: len(table.seats) + table.reserved).reserved += 1
    if night.holds:
        _look_again(night, night.held_since + HOLD_S)


def _keep_time(tx: Transaction, night: Night) -> None:
    tables, length = tables_of(tx, night), night.terms.length
    if not night.started and any(len(table.ready) >= 2 for table in tables):
        night.started, night.deals_left = True, length.deals
        night.ends_at = tx.now + length.seconds if length.seconds else None
        for table in tables:
            table.deals_left = length.deals
    if night.ends_at and length.seconds:
        if tx.now > night.ends_at + OVERDUE_S:
            night.ending = night.ending or Ending.LENGTH
        warn_at = night.ends_at - min(WARNING_S, length.seconds / 2)
        near, over = tx.now >= warn_at, tx.now >= night.ends_at
        if not over:
            _look_again(night, night.ends_at if near else warn_at)
    elif night.started and length.deals and tables:
        night.deals_left = min(table.deals_left or 0 for table in tables)
        near, over = night.deals_left <= min(WARNING_DEALS, length.deals / 2), night.deals_left <= 1
    else:
        return
    if night.ending or night.last_call:
        return
    night.warned |= near and not over
    night.last_call = over
    for table in tables if over else ():
        table.deals_left = 0 if table.deals_left == 0 else 1


def _look_again(night: Night, at: float) -> None:
    night.due_at = min(at, night.due_at or at)


def _balance(tx: Transaction, night: Night) -> None:
    """The oldest table is the last to be broken up, so a night ends where it began."""
    for table in reversed(tables_of(tx, night)):
        tables = {other.id: other for other in tables_of(tx, night)}
        if len(tables) == 1 or any(it.unreachable or not it.channel_id for it in tables.values()):
            return
        if table.in_progress:
            continue
        places = {other.id: [seat.place for seat in other.seats] for other in tables.values()}
        leaving = moves(places, table.id, tx.rng)
        if table.id == min(tables) and 0 < len(leaving) == len(table.seats):
            continue
        for place, to in leaving:
            seating.move(tx, table.seat_at(place), table, tables[to])
        if not table.seats:
            dealing.close(tx, table, Ending.BROKEN_UP)
