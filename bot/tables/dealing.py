"""The dealer's job: whatever is due at a table, done in order.

Commands only note what was asked for. ``advance`` then runs in the same transaction, and again
whenever the table's timer rings, so a click and a timeout can never both take one turn.
"""

from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.history.results import tally
from bot.storage import deals, sittings
from bot.tables import cashier, deal_history, seating, turns
from bot.tables.live_deal import LiveDeal
from bot.tables.table import Ending, Table
from engine.cards import PACK
from engine.seal import SECRET_BYTES, seal
from engine.seating import dealing_order, next_dealer

IDLE_LIMIT_S = 20 * 60
"""A table that cannot deal for this long closes."""
PAUSE_LIMIT_S = 60 * 60
"""So does a lobby, or a table that the host has paused, after this long."""


def advance(tx: Transaction, table: Table) -> None:
    turns.forgive_downtime(tx, table)
    if not table.in_progress:
        _between_deals(tx, table)
        if table.open and table.idle_since is None and tx.now >= next_deal_at(table):
            _start_deal(tx, table)
    if deal := table.in_progress:
        seating.change_seats(tx, table)
        _play_on(tx, table, deal)
        if deal.finished:
            _between_deals(tx, table)


def close(tx: Transaction, table: Table, ending: Ending) -> None:
    """Pay everybody. Only a practice table is ever closed in mid-deal."""
    for seat in list(table.seats):
        cashier.cash_out(tx, table, seat)
    table.ending = ending
    table.waiting.clear()
    table.close(tx.now)
    if table.kind == Kind.CASH and not table.night_id:
        nets = deals.nets_at_table(tx.db, table.id)
        table.results = tally(sittings.at_table(tx.db, table.id), nets)
    tx.wake(table.parent_id)


def make_room(tx: Transaction, guild_id: int, channel_id: int) -> bool:
    """Whether a real table can open in a channel. A practice table gives way to it."""
    table = tx.in_channel(Table, guild_id, channel_id)
    if table and table.kind == Kind.PRACTICE:
        close(tx, table, Ending.GAVE_WAY)
    return not table or not table.open


def _between_deals(tx: Transaction, table: Table) -> None:
    # A night finds a lost table's players new seats, and calls a last deal when time is up.
    ends_at = None if table.on_the_floor else table.ends_at
    if table.unreachable and not table.on_the_floor:
        table.ending = table.ending or Ending.UNREACHABLE
    if table.deals_left == 0 or (ends_at and tx.now >= ends_at):
        table.ending = table.ending or Ending.LENGTH
    seating.change_seats(tx, table)
    if table.kind == Kind.PRACTICE and all(seat.computer for seat in table.seats):
        table.ending = table.ending or Ending.IDLE
    if table.ending and table.kind != Kind.TOURNAMENT:
        close(tx, table, table.ending)
        return

    due, able = [ends_at], can_deal(table)
    if able != (table.idle_since is None):
        tx.wake(table.night_id)
    if able:
        if table.idle_since is not None:
            table.idle_since = None
            turns.start_clock(tx, table)
        due.append(next_deal_at(table))
    else:
        table.idle_since = table.idle_since or tx.now
        if table.kind != Kind.TOURNAMENT:
            if tx.now >= closes_at(table):
                close(tx, table, Ending.IDLE)
                return
            due.append(closes_at(table))
    due += [seat.out_since + seating.OUT_LIMIT_S for seat in table.seats if seat.out_since]
    table.due_at = min(filter(None, due), default=None)


def closes_at(table: Table) -> float:
    """When an idle table gives up."""
    patient = table.paused or not table.started
    return (table.idle_since or 0) + (PAUSE_LIMIT_S if patient else IDLE_LIMIT_S)


def can_deal(table: Table) -> bool:
    shown = table.channel_id and not table.unreachable
    if not table.started or table.paused or table.held or table.ending or not shown:
        return False
    return len(table.ready) >= 2 and not all(seat.computer for seat in table.ready)


def next_deal_at(table: Table) -> float:
    return max([table.deadline, *(seat.expected_by or 0 for seat in table.seats)])


def _start_deal(tx: Transaction, table: Table) -> None:
    places = [seat.place for seat in table.ready]
    table.dealer = next_dealer(places, table.dealer, tx.rng)
    seats = [table.seat_at(place) for place in dealing_order(places, table.dealer)]
    deck, secret = list(PACK), tx.rng.randbytes(SECRET_BYTES)
    tx.rng.shuffle(deck)
    table.clear_news(tx.now)
    table.deal = LiveDeal(
        number=deals.next_number(tx.db, table.guild_id),
        rules=table.terms.rules,
        players=[seat.member for seat in seats],
        places=[seat.place for seat in seats],
        stacks=[seat.stack for seat in seats],
        deck=deck,
        secret=secret.hex(),
        seal=seal(deck, secret),
        started_at=tx.now,
    )
    table.deal.deal_street(tx.now)
    table.deals += 1
    if table.deals_left:
        table.deals_left -= 1
    for seat in seats:
        seat.expected_by = None
    turns.start_clock(tx, table)


def _play_on(tx: Transaction, table: Table, deal: LiveDeal) -> None:
    while not (result := deal.game.result):
        seat = table.to_act
        if not seat and (not deal.game.running_out or tx.now >= table.deadline):
            deal.deal_street(tx.now)
        elif seat and (action := turns.automatic_action(tx, table, deal, seat)):
            deal.act(action)
        else:
            table.due_at = turns.next_look(tx, table)
            return
        turns.start_clock(tx, table)
    deal.finished = True
    cashier.settle(tx, table, deal, result)
    deal_history.keep(tx, table, deal, result)
    turns.start_clock(tx, table)
    tx.wake(table.parent_id)
