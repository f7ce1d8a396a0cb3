"""Seats taken and given up. What was asked for during a deal is carried out after it."""

from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.storage import nights
from bot.storage.members import Member
from bot.tables import cashier
from bot.tables.table import NoticeKind, Seat, Table
from engine.chips import Chips
from engine.seating import free_place

OUT_LIMIT_S = 15 * 60
"""A player who is away or without chips for this long is cashed out."""
ARRIVAL_S = 45
"""How long a table waits for a player who was sent to it."""


def seat_member(
    tx: Transaction, table: Table, member: Member, chips: Chips, *, moved: bool = False
) -> Seat:
    if table.night_id and table.on_the_floor:
        tx.wake(table.night_id)
        if moved or (not table.terms.rebuys and nights.left_with(tx.db, table.night_id, member.id)):
            nights.carry(tx.db, table.night_id, member.id, chips)
    place = free_place([seat.place for seat in table.seats])
    assert place is not None
    seat = Seat(member, place, 0)
    table.seats.append(seat)
    cashier.buy_in(tx, table, seat, chips)
    return seat


def summon(tx: Transaction, table: Table, seat: Seat) -> None:
    """Call a player to a seat that they were given while looking elsewhere."""
    seat.expected_by = tx.now + ARRIVAL_S if seat.stack and not seat.away else None
    table.tell(NoticeKind.SEATED, seat.member, tx.now)


def move(tx: Transaction, seat: Seat, table: Table, to: Table) -> None:
    """Take a player who holds no cards, and their stack, to another table."""
    cashier.cash_out(tx, table, seat)
    table.tell(NoticeKind.MOVED, seat.member, tx.now, to.channel_id)
    new = seat_member(tx, to, seat.member, seat.stack, moved=True)
    new.away, new.timeouts, new.out_since = seat.away, seat.timeouts, seat.out_since
    new.leaving, new.top_up = seat.leaving, seat.top_up
    summon(tx, to, new)


def change_seats(tx: Transaction, table: Table) -> None:
    """Carry out what is due for everybody who holds no cards."""
    for seat in list(table.seats):
        if table.kind == Kind.TOURNAMENT or table.is_dealt_in(seat):
            continue
        seat.leaving |= seat.member.id in table.barred
        seat.leaving |= not seat.stack and not table.terms.rebuys
        if not seat.leaving:
            _top_up(tx, table, seat)
        seat.out_since = (seat.out_since or tx.now) if seat.away or not seat.stack else None
        if seat.leaving or (seat.out_since and tx.now >= seat.out_since + OUT_LIMIT_S):
            _unseat(tx, table, seat)
    while table.waiting and not table.full and not table.closing:
        waiting = table.waiting.pop(0)
        if cashier.funds(tx, table, waiting.member) < waiting.buy_in:
            table.tell(NoticeKind.SHORT, waiting.member, tx.now)
        else:
            seat_member(tx, table, waiting.member, waiting.buy_in)
            table.tell(NoticeKind.SEATED, waiting.member, tx.now)
    _pass_hosting(tx, table)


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
        table.tell(NoticeKind.SHORT, seat.member, tx.now)
    else:
        cashier.buy_in(tx, table, seat, amount)
        table.tell(NoticeKind.TOPPED_UP, seat.member, tx.now, amount)


def _unseat(tx: Transaction, table: Table, seat: Seat) -> None:
    cashier.cash_out(tx, table, seat)
    kicked = seat.member.id in table.barred
    table.tell(NoticeKind.KICKED if kicked else NoticeKind.LEFT, seat.member, tx.now, seat.stack)
    table.host_left |= seat.member.id == table.host.id and not table.night_id
    tx.wake(table.night_id)


def _pass_hosting(tx: Transaction, table: Table) -> None:
    """To whoever has sat longest and is staying, or else to the next to sit."""
    if not table.host_left:
        return
    staying = (it for it in table.seats if not it.leaving and it.member.id not in table.barred)
    if heirs := [seat for seat in staying if not seat.computer]:
        table.host, table.host_left = min(heirs, key=lambda heir: heir.away).member, False
        table.tell(NoticeKind.HOSTS, table.host, tx.now)
