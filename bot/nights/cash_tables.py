"""Runs the tables of a cash night: enough of them, evenly filled, under one clock.

Each table wakes the night as a deal ends, a seat changes hands or play stops or starts.
"""

from functools import partial
from math import ceil

from bot.core.transaction import Transaction
from bot.nights.night import HOLD_S, Night, Phase
from bot.storage import nights
from bot.storage.members import Member
from bot.tables import dealing, opening, reseating, seating
from bot.tables.manager import Ending, Manager
from bot.tables.table import Seat, Table
from bot.tournaments.lifecycle import claim_channel
from bot.typed.length import Length
from engine.rules import MAX_PLAYERS
from engine.tournament import MAX_ENTRANTS

MAX_TABLES = MAX_ENTRANTS // MAX_PLAYERS
WARNING_S = 10 * 60
WARNING_DEALS = 5
"""A short game is warned no earlier than half-way."""
OVERDUE_S = 10 * 60
"""When downtime has run this far past the end, nobody is waiting for a last deal."""


def tables_of(tx: Transaction, night: Night) -> list[Table]:
    tables = (tx.get(Table, table_id) for table_id in night.seating.tables)
    return [table for table in tables if table and table.open]


def open_tables(tx: Transaction, night: Night) -> None:
    """As many as those going need. The first is in the channel, if that is free."""
    _open_table(tx, night, here=claim_channel(tx, night.guild_id, night.channel_id))
    for _ in range(1, ceil(len(night.seating.holds) / MAX_PLAYERS)):
        _open_table(tx, night)


def usher(tx: Transaction, night: Night, member: Member, channel_id: int) -> Table:
    """The table for a newcomer: the one that they are looking at, unless it has its share.

    It is a full one only if the night has no seat for them.
    """
    night.seating.holds = [it for it in night.seating.holds if it.id != member.id]
    tables = sorted(tables_of(tx, night), key=lambda table: table.channel_id != channel_id)
    tables = [table for table in tables if not table.unreachable] or tables
    expected = reseating.seated(tables) + len(night.seating.holds) + 1
    if expected > MAX_PLAYERS * len(tables):
        return _open_table(tx, night) if _may_grow(night, tables) else tables[0]
    alone = [table for table in tables if len(table.seats) == 1]
    short = [table for table in tables if len(table.seats) < ceil(expected / len(tables))]
    table = (alone or short)[0]
    table.orders.reserved = min(table.orders.reserved, MAX_PLAYERS - len(table.seats) - 1)
    return table


def extend(tx: Transaction, night: Night, more: Length) -> None:
    """Add any deals, and take back the warning and the last call."""
    if more.deals:
        night.countdown.deals_left = (night.countdown.deals_left or 0) + more.deals
    night.countdown.warned = night.countdown.last_call = False
    night.countdown.extensions += 1
    for table in tables_of(tx, night):
        last_deal = table.orders.last_deal or table.deals
        table.orders.last_deal = last_deal + more.deals if more.deals else None


def manage(tx: Transaction, night: Night) -> None:
    _reseat_lost(tx, night)
    _hold_seats(tx, night)
    _keep_time(tx, night)
    if not (night.seating.holds or night.orders.ending or night.countdown.last_call):
        _balance(tx, night)
    tables = tables_of(tx, night)
    night.seating.tables = [table.id for table in tables]
    night.seating.channels = [table.channel_id for table in tables if table.channel_id]
    warning = night.countdown.extensions + 1 if night.countdown.warned else 0
    for table in tables:
        table.orders.ends_at = night.orders.ends_at
        table.orders.paused = night.orders.paused
        table.orders.warning = warning if table.channel_id != night.channel_id else 0
        table.orders.barred = list(night.orders.barred)
        table.orders.ending = night.orders.ending
        if night.countdown.last_call and not table.in_progress and not dealing.can_deal(table):
            table.orders.ending = night.orders.ending or Ending.LENGTH
        if not table.in_progress or table.waiting:
            tx.wake(table.id)


def _open_table(tx: Transaction, night: Night, *, here: bool = False) -> Table:
    night.seating.tables_opened += 1
    table = opening.open_table(
        tx,
        night.guild_id,
        night.channel_id,
        night.terms,
        night.host,
        in_thread=not here,
        manager=Manager(night.id),
        name=night.plan.name,
        number=0 if here else night.seating.tables_opened,
    )
    table.orders.barred = list(night.orders.barred)
    table.orders.last_deal = night.countdown.deals_left
    night.seating.tables.append(table.id)
    return table


def _may_grow(night: Night, tables: list[Table]) -> bool:
    return (
        night.seating.threads
        and len(tables) < MAX_TABLES
        and not (night.orders.ending or night.countdown.last_call)
    )


def _reseat_lost(tx: Transaction, night: Night) -> None:
    """A lost table's players go to the others, to a new thread or to a waiting list."""
    for lost in tables_of(tx, night):
        if night.unreachable or (lost.unreachable and lost.channel_id == night.channel_id):
            night.orders.ending = night.orders.ending or Ending.UNREACHABLE
            tx.wake(night.session_id)
        if lost.in_progress or night.orders.ending or not _is_lost(lost, tables_of(tx, night)):
            continue
        night.seating.tables_lost += 1
        night.seating.threads &= (
            bool(lost.deals) and night.seating.tables_lost <= reseating.MAX_TABLES_LOST
        )
        others = [it for it in tables_of(tx, night) if it is not lost and not it.unreachable]
        grow = partial(_open_table, tx, night) if _may_grow(night, others) else None
        for seat, to in reseating.after_loss(
            list(lost.seats), others, grow, partial(_held_ahead_of, night)
        ):
            if to:
                _move(tx, night, seat, lost, to)
            elif others and seat.stack and not seat.leaving:
                seating.add_waiting(others[0], seat.member, seat.stack)
        dealing.close(tx, lost, Ending.UNREACHABLE)
        if not tables_of(tx, night):
            night.orders.ending = Ending.UNREACHABLE


def _held_ahead_of(night: Night, seat: Seat) -> int:
    """Those who said that they are going come before those who did not."""
    return 0 if seat.member in night.seating.called else len(night.seating.holds)


def _is_lost(table: Table, tables: list[Table]) -> bool:
    """Nobody waits for a thread that Discord has refused, while another table is on show."""
    refused = not table.channel_id and table.hidden_since is not None
    return table.unreachable or (
        refused and any(it.channel_id and not it.hidden_since for it in tables)
    )


def _hold_seats(tx: Transaction, night: Night) -> None:
    """For the first to have answered, if there are too few."""
    tables = tables_of(tx, night)
    if tx.now >= night.seating.held_since + HOLD_S:
        night.seating.holds = []
    night.seating.holds = night.seating.holds[
        : MAX_PLAYERS * len(tables) - reseating.seated(tables)
    ]
    taken = [len(table.seats) for table in tables]
    for _ in night.seating.holds:
        taken[taken.index(min(taken))] += 1
    for table, seats in zip(tables, taken, strict=True):
        table.orders.reserved = seats - len(table.seats)
    if night.seating.holds:
        night.look_again(night.seating.held_since + HOLD_S)


def _keep_time(tx: Transaction, night: Night) -> None:
    tables, length = tables_of(tx, night), night.terms.length
    if not night.started and any(len(table.ready) >= 2 for table in tables):
        night.phase, night.countdown.deals_left = Phase.PLAYING, length.deals
        night.orders.ends_at = tx.now + length.seconds if length.seconds else None
        for table in tables:
            table.orders.last_deal = length.deals
    if night.orders.ends_at and length.seconds:
        if tx.now > night.orders.ends_at + OVERDUE_S:
            night.orders.ending = night.orders.ending or Ending.LENGTH
        warn_at = night.orders.ends_at - min(WARNING_S, length.seconds / 2)
        near, over = tx.now >= warn_at, tx.now >= night.orders.ends_at
        if not over:
            night.look_again(night.orders.ends_at if near else warn_at)
    elif night.started and length.deals and tables:
        night.countdown.deals_left = min(table.deals_left or 0 for table in tables)
        near, over = (
            night.countdown.deals_left <= min(WARNING_DEALS, length.deals / 2),
            night.countdown.deals_left <= 1,
        )
    else:
        return
    if night.orders.ending or night.countdown.last_call:
        return
    night.countdown.warned |= near and not over
    night.countdown.last_call = over
    for table in tables if over else ():
        table.orders.last_deal = table.deals + (table.deals_left != 0)


def _move(tx: Transaction, night: Night, seat: Seat, table: Table, to: Table) -> None:
    """The stack passes through the wallet, but is no new buy-in in the night's results."""
    nights.carry(tx.db, night.id, seat.member.id, seat.stack)
    seating.move(tx, seat, table, to)


def _balance(tx: Transaction, night: Night) -> None:
    """The oldest table is the last to be broken up, so a night ends where it began."""
    for table in reversed(tables_of(tx, night)):
        tables = tables_of(tx, night)
        if len(tables) == 1 or table.in_progress or not reseating.all_on_show(tables):
            continue
        leaving = reseating.to_even_out(table, tables, tx.rng)
        if table is tables[0] and 0 < len(leaving) == len(table.seats):
            continue
        for seat, to in leaving:
            _move(tx, night, seat, table, to)
        if not table.seats:
            dealing.close(tx, table, Ending.BROKEN_UP)
