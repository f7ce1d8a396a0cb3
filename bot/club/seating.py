"""Seats taken and given up. What was asked for during a deal is carried out after it."""

from bot.club import cashier
from bot.club.table import Happening, Kind, Seat, Table
from bot.club.transaction import Transaction
from bot.storage.members import Member
from engine.chips import Chips
from engine.seating import free_place

OUT_LIMIT_S = 15 * 60
"""A player who is away or without chips for this long is cashed out."""


def seat_member(tx: Transaction, table: Table, member: Member, chips: Chips) -> Seat:
    place = free_place([seat.place for seat in table.seats])
    assert place is not None
    seat = Seat(member, place, 0)
    table.seats.append(seat)
    cashier.buy_in(tx, table, seat, chips)
    return seat


def change_seats(tx: Transaction, table: Table) -> None:
    """Carry out what is due for everybody who holds no cards."""
    for seat in list(table.seats):
        if table.kind == Kind.TOURNAMENT or table.is_dealt_in(seat):
            continue
        seat.leaving |= seat.member.id in table.barred
        if not seat.leaving:
            _top_up(tx, table, seat)
        seat.out_since = (seat.out_since or tx.now) if seat.away or not seat.stack else None
        if seat.leaving or (seat.out_since and tx.now >= seat.out_since + OUT_LIMIT_S):
            _unseat(tx, table, seat)
    while table.waiting and not table.full and not table.ending:
        waiting = table.waiting.pop(0)
        if cashier.funds(tx, table, waiting.member) < waiting.buy_in:
            table.tell(Happening.SHORT, waiting.member, tx.now)
        else:
            seat_member(tx, table, waiting.member, waiting.buy_in)
            table.tell(Happening.SEATED, waiting.member, tx.now)


def room_for(table: Table, stack: Chips, wanted: Chips) -> Chips:
    """A home top-up goes no higher than the buy-in."""
    return wanted if table.terms.rules.cardroom else max(0, min(wanted, table.terms.buy_in - stack))


def _top_up(tx: Transaction, table: Table, seat: Seat) -> None:
    refill = table.kind == Kind.PRACTICE and not seat.stack
    amount = room_for(table, seat.stack, table.terms.buy_in if refill else seat.top_up)
    seat.top_up = 0
    if not amount:
        return
    if cashier.funds(tx, table, seat.member) < amount:
        table.tell(Happening.SHORT, seat.member, tx.now)
    else:
        cashier.buy_in(tx, table, seat, amount)
        table.tell(Happening.TOPPED_UP, seat.member, tx.now, amount)


def _unseat(tx: Transaction, table: Table, seat: Seat) -> None:
    cashier.cash_out(tx, table, seat)
    table.tell(Happening.LEFT, seat.member, tx.now, seat.stack)
    heirs = [other for other in table.seats if not other.computer and not other.leaving]
    if seat.member.id == table.host.id and heirs and not table.night_id:
        table.host = min(heirs, key=lambda heir: heir.away).member
        table.tell(Happening.HOSTS, table.host, tx.now)
