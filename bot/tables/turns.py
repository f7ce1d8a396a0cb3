"""Runs a table's clock, and acts for a player who does not."""

from bot.core.transaction import Transaction
from bot.storage import members
from bot.tables.live_deal import Cause, LiveDeal, PreAction
from bot.tables.table import Clock, NoticeKind, Seat, Table
from engine.events import CALL, FOLD, PROTECT, Action

TIMEOUTS_TO_SIT_OUT = 2
DEALS_TO_REFILL = 15
"""How many deals an empty time bank takes to fill."""
MIN_BANK_S = 3
"""Less is not worth a redraw."""
PROTECTIONS_A_DAY = 2
DAY_S = 24 * 3600
STALL_S = 3
"""A timer this late means that the bot was stalled, and may have missed a click."""
DRAWING_S = 2
"""A player whose turn took longer than this to appear gets a second clock."""
HURRY = 5
"""How much faster computer players go once no person is left in the deal."""


def start_clock(tx: Transaction, table: Table) -> None:
    """Start the wait that the table's state calls for."""
    deal, seat, policy = table.in_progress, table.to_act, tx.policy
    if not deal:
        seconds = policy.deal_pause_s
    elif not seat:
        seconds = policy.run_out_pause_s
    elif seat.computer:
        watched = any(deal.players[at].user_id for at in deal.game.unfolded)
        seconds = policy.computer_pause_s / (1 if watched else HURRY)
    else:
        seconds = table.terms.clock_s
    table.start_clock(tx.now, seconds)


def forgive_downtime(tx: Transaction, table: Table) -> None:
    """Nobody loses time, a seat or a hand while the bot cannot hear them."""
    if table.clock.started_at < tx.awake_since:
        start_clock(tx, table)
        table.phase_since = tx.now
        for seat in table.seats:
            seat.out_since = seat.out_since and tx.now
            seat.expected_by = seat.expected_by and tx.now + table.terms.clock_s
    elif table.in_progress and tx.now >= table.clock.deadline and _ran_out_unfairly(tx, table):
        start_clock(tx, table)


def _ran_out_unfairly(tx: Transaction, table: Table) -> bool:
    if table.computer_to_act:
        return False
    if tx.now > table.clock.deadline + STALL_S:
        return True
    showable = table.to_act is not None and not table.unreachable
    return showable and tx.shown_at(table) > table.clock.started_at + DRAWING_S


def play(
    tx: Transaction, table: Table, deal: LiveDeal, action: Action, cause: Cause | None = None
) -> None:
    """End the turn with this action, and start the next wait."""
    clock, seat = table.clock, table.to_act
    if seat and clock.on_bank:
        seat.bank_spent_s += min(tx.now, clock.deadline) - clock.started_at
    deal.act(action, cause)
    start_clock(tx, table)


def refill_bank(table: Table, seat: Seat) -> None:
    """With each deal. A full bank is as long as one clock."""
    seat.bank_spent_s = max(0, seat.bank_spent_s - table.terms.clock_s / DEALS_TO_REFILL)


def automatic_action(
    tx: Transaction, table: Table, deal: LiveDeal, seat: Seat
) -> tuple[Action, Cause] | None:
    """The action to take now for the seat to act, unless it should be waited for."""
    cheapest = deal.game.legal()[0]  # the bring-in if owed, else a free check, else a fold
    if seat.away or seat.leaving:
        return cheapest, Cause.AWAY
    if chosen := deal.pre_actions.get(deal.places.index(seat.place)):
        return CALL if chosen in (PreAction.CALL, PreAction.CALL_ANY) else cheapest, Cause.AHEAD
    if seat.computer or tx.now < table.clock.deadline or _start_bank(tx, table, seat):
        return None
    seat.timeouts += 1
    seat.away = seat.timeouts >= TIMEOUTS_TO_SIT_OUT
    table.tell(NoticeKind.SAT_OUT if seat.away else NoticeKind.TIMED_OUT, seat.member, tx.now)
    protected = cheapest == FOLD and deal.game.allows(PROTECT) and _protect(tx, table, seat)
    return PROTECT if protected else cheapest, Cause.TIME


def _start_bank(tx: Transaction, table: Table, seat: Seat) -> bool:
    """Not for somebody who timed out on their last turn: they have probably gone."""
    left = table.terms.clock_s - seat.bank_spent_s
    if table.clock.on_bank or seat.timeouts or left < MIN_BANK_S:
        return False
    table.clock = Clock(tx.now, tx.now + left, nudged=True, on_bank=True)
    return True


def _protect(tx: Transaction, table: Table, seat: Seat) -> bool:
    if not table.terms.protection:
        return False
    left = PROTECTIONS_A_DAY - members.protections_since(tx.db, seat.member.id, tx.now - DAY_S)
    if left > 0:
        members.add_protection(tx.db, seat.member.id, tx.now)
        table.tell(NoticeKind.PROTECTED, seat.member, tx.now, left - 1)
    return left > 0


def next_look(tx: Transaction, table: Table) -> float:
    """A person who has used half their clock is nudged, once."""
    seat = table.to_act
    if not seat or seat.computer or table.clock.on_bank:
        return table.clock.deadline
    nudge_at = (table.clock.started_at + table.clock.deadline) / 2
    table.clock.nudged = tx.now >= nudge_at
    return table.clock.deadline if table.clock.nudged else nudge_at
