"""Seats taken and given up. What was asked for during a deal is carried out after it."""

from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.storage.members import Member
from bot.tables.cashier import cashier_of
from bot.tables.table import NoticeKind, Seat, Table, Waiting
from engine.chips import Chips
from engine.seating import free_place

LONE_WAIT_S = 60
"""Somebody who has sat alone for longer than this may well have gone."""
LONG_WAIT_S = 10 * 60
"""So may anybody who has waited this long in company, in a lobby or through a pause."""


def seat_member(tx: Transaction, table: Table, member: Member, chips: Chips) -> Seat:
    place = free_place([seat.place for seat in table.seats])
    assert place is not None
    cashier_of(table).buy_in(tx, table, member, chips)
    table.seats.append(seat := Seat(member, place, chips))
    tx.wake(table.manager.parent_id)
    return seat


def add_waiting(table: Table, member: Member, buy_in: Chips) -> None:
    """A computer player gives up its seat to a person, unless it is the last one."""
    table.waiting.append(Waiting(member, buy_in))
    computers = [seat for seat in table.seats if seat.computer and not seat.leaving]
    if len(computers) > 1:
        computers[-1].leaving = True


def drop_waiting(table: Table, user_id: int) -> bool:
    """Says whether they were on the waiting list."""
    was_waiting = table.has_waiting(user_id)
    table.waiting = [it for it in table.waiting if it.member.user_id != user_id]
    return was_waiting


def summon(tx: Transaction, table: Table, seat: Seat, *, wait: bool = True) -> None:
    """Call a player to a seat that they were given while looking elsewhere."""
    wait_s = table.terms.pace.arrival_s if wait and seat.stack and not seat.away else 0
    seat.expected_by = tx.now + wait_s if wait_s else None
    table.tell(NoticeKind.SEATED, seat.member, tx.now)


def unseat(
    tx: Transaction, table: Table, seat: Seat, why: NoticeKind | None = None, number: int = 0
) -> None:
    """Pay a player who holds no cards, and free their seat."""
    cashier_of(table).cash_out(tx, table, seat.member, seat.stack)
    table.seats.remove(seat)
    if why:
        table.tell(why, seat.member, tx.now, number)


def move(tx: Transaction, seat: Seat, table: Table, to: Table) -> None:
    """Take a player who holds no cards, and their stack, to another table."""
    unseat(tx, table, seat, NoticeKind.MOVED, to.channel_id)
    new = seat_member(tx, to, seat.member, seat.stack)
    new.away, new.timeouts, new.out_since = seat.away, seat.timeouts, seat.out_since
    new.leaving, new.top_up, new.bank_spent_s = seat.leaving, seat.top_up, seat.bank_spent_s
    new.asks_bring_in = seat.asks_bring_in
    new.no_show = seat.no_show
    summon(tx, to, new)


def change_seats(tx: Transaction, table: Table) -> None:
    """Carry out what is due for everybody who holds no cards."""
    if table.manager.holds_players:
        return
    for seat in list(table.seats):
        if not table.is_dealt_in(seat):
            _attend_to(tx, table, seat)
    while table.waiting and not table.full and not table.closing:
        waiting = table.waiting.pop(0)
        if cashier_of(table).funds(tx, table, waiting.member) < waiting.buy_in:
            table.tell(NoticeKind.SHORT, waiting.member, tx.now)
        else:
            seat_member(tx, table, waiting.member, waiting.buy_in)
            table.tell(NoticeKind.SEATED, waiting.member, tx.now)
    _pass_hosting(tx, table)


def call_those_who_waited(tx: Transaction, table: Table, *, dealing: bool) -> None:
    """Sit them out with a ping: a lone player as a second sits, and the rest as dealing starts.

    A slow table and a tournament call nobody, as neither expects its players to be watching.
    """
    pace = table.terms.pace
    if table.kind != Kind.CASH or pace.unwatched:
        return
    waited = [seat for seat in table.ready if seat.waiting_since]
    joined = len(waited) == 1 < len(table.ready)
    patience_s = LONE_WAIT_S if joined else LONG_WAIT_S
    for seat in waited if joined or dealing else ():
        if tx.now > (seat.waiting_since or 0) + patience_s:
            seat.away, seat.out_since, seat.expected_by = True, tx.now, tx.now + pace.arrival_s
            table.tell(NoticeKind.CALLED, seat.member, tx.now)
    ready = table.ready
    waits = ready if not dealing or len(ready) < 2 else []
    for seat in table.seats:
        seat.waiting_since = (seat.waiting_since or tx.now) if seat in waits else None


def called(table: Table) -> list[Seat]:
    """Those who are sitting out only until they say that they are still there."""
    return [seat for seat in table.seats if seat.away and seat.expected_by]


def note_present(seat: Seat, now: float) -> None:
    """Take a press of `Deal` as the answer to a call, or else as the start of a new wait."""
    if seat.away and seat.expected_by:
        seat.away, seat.expected_by = False, None
    elif seat.waiting_since:
        seat.waiting_since = now


def cashed_out_at(table: Table, seat: Seat) -> float | None:
    return seat.out_since and seat.out_since + table.terms.pace.out_limit_s


def room_for(table: Table, stack: Chips, wanted: Chips) -> Chips:
    """A home top-up goes no higher than the buy-in."""
    return wanted if table.rules.cardroom else max(0, min(wanted, table.terms.buy_in - stack))


def _attend_to(tx: Transaction, table: Table, seat: Seat) -> None:
    kicked = table.bars(seat.member)
    seat.leaving |= kicked or seat.banned or (not seat.stack and not table.terms.rebuys)
    if not seat.leaving:
        _top_up(tx, table, seat)
    seat.out_since = (seat.out_since or tx.now) if seat.away or not seat.stack else None
    if seat.leaving or ((due := cashed_out_at(table, seat)) and tx.now >= due):
        unseat(tx, table, seat, NoticeKind.KICKED if kicked else NoticeKind.LEFT, seat.stack)
        table.host_left |= seat.member.id == table.host.id and table.manager.stands_alone
        tx.wake(table.manager.parent_id)


def _top_up(tx: Transaction, table: Table, seat: Seat) -> None:
    cashier = cashier_of(table)
    wanted = table.terms.buy_in if cashier.refills and not seat.stack else seat.top_up
    amount, seat.top_up = room_for(table, seat.stack, wanted), 0
    if not amount:
        return
    if cashier.funds(tx, table, seat.member) < amount:
        table.tell(NoticeKind.SHORT, seat.member, tx.now)
    else:
        cashier.buy_in(tx, table, seat.member, amount)
        seat.stack += amount
        table.tell(NoticeKind.TOPPED_UP, seat.member, tx.now, amount)


def _pass_hosting(tx: Transaction, table: Table) -> None:
    """To whoever has sat longest and is staying, or else to the next to sit."""
    seats = sorted(table.seats, key=lambda seat: seat.away)
    heirs = (it.member for it in seats if not (it.leaving or it.computer or table.bars(it.member)))
    if table.pass_hosting(heirs):
        table.tell(NoticeKind.HOSTS, table.host, tx.now)
