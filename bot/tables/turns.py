"""Runs a table's clock, and acts for a player who does not."""

from bot.core.pace import MAX_CLOCK_S, Feature
from bot.core.quiet import MAX_QUIET_HOURS, NO_QUIET_HOURS, QuietHours, quiet_hours_of
from bot.core.transaction import Transaction
from bot.storage import members
from bot.storage.members import Member
from bot.tables import pre_actions
from bot.tables.live_deal import Cause, LiveDeal
from bot.tables.table import Clock, NoticeKind, Seat, Table
from engine.events import BRING_IN, FOLD, PROTECT, Action

DEALS_TO_REFILL = 15
"""How many deals an empty time bank takes to fill."""
MIN_BANK_S = 3
"""Less is not worth a redraw."""
PROTECTIONS_A_DAY = 2
DAY_S = 24 * 3600
ROUNDING_S = 0.001
HURRY = 5
"""How much faster computer players go once no person is left in the deal."""


def start_clock(tx: Transaction, table: Table) -> None:
    """Start the wait that the table's state calls for."""
    deal, seat, policy = table.in_progress, table.to_act, tx.policy
    if not deal:
        seconds = max(policy.deal_pause_s, table.terms.pace.min_break_s)
    elif not seat:
        seconds = policy.run_out_pause_s
    elif seat.computer:
        watched = any(deal.players[at].user_id for at in deal.game.unfolded)
        seconds = policy.computer_pause_s / (1 if watched else HURRY)
    else:
        table.clock = Clock(tx.now, quiet_hours(tx, table).after(tx.now, table.terms.clock_s))
        return
    table.start_clock(tx.now, seconds)


def quiet_hours(tx: Transaction, table: Table) -> QuietHours:
    """Those in which the present clock stands still."""
    seat = table.to_act if Feature.QUIET_HOURS in table.terms.pace.features else None
    return quiet_hours_of(tx.db, seat.member.id) if seat else NO_QUIET_HOURS


def is_awake(tx: Transaction, member: Member) -> bool:
    """Whether a member is outside their quiet hours."""
    return quiet_hours_of(tx.db, member.id).next_awake(tx.now) == tx.now


def change_quiet_hours(tx: Transaction, table: Table, old: QuietHours, new: QuietHours) -> None:
    """In mid-turn. However often they are moved, it lasts no longer than with the longest ones."""
    clock = table.clock
    if tx.now < clock.deadline:
        latest = clock.started_at + 2 * table.terms.clock_s + MAX_QUIET_HOURS * 3600
        deadline = new.after(tx.now, old.between(tx.now, clock.deadline))
        clock.deadline = min(deadline, max(latest, clock.deadline))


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
    """With each deal."""
    seat.bank_spent_s = max(0, seat.bank_spent_s - table.terms.pace.bank_s / DEALS_TO_REFILL)


def automatic_action(
    tx: Transaction, table: Table, deal: LiveDeal, seat: Seat
) -> tuple[Action, Cause] | None:
    """The action to take now for the seat to act, unless it should be waited for."""
    cheapest = deal.game.legal()[0]  # the bring-in if owed, else a free check, else a fold
    if seat.away or seat.leaving:
        return cheapest, Cause.AWAY
    at_once = Feature.AUTO_BRING_IN in table.terms.pace.features and not seat.asks_bring_in
    if cheapest == BRING_IN and at_once:
        return cheapest, Cause.FORCED
    if chosen := pre_actions.take(deal, deal.places.index(seat.place), cheapest):
        return chosen, Cause.AHEAD
    if seat.computer or tx.now < table.clock.runs_out_at or _start_bank(tx, table, seat):
        return None
    seat.timeouts += 1
    seat.away = seat.timeouts >= table.terms.pace.timeouts_to_sit_out
    notice = NoticeKind.SAT_OUT if seat.away else NoticeKind.TIMED_OUT
    table.tell(notice, seat.member, tx.now, seat.timeouts)
    protected = cheapest == FOLD and deal.game.allows(PROTECT) and _protect(tx, table, seat)
    return PROTECT if protected else cheapest, Cause.TIME


def _start_bank(tx: Transaction, table: Table, seat: Seat) -> bool:
    """Not for somebody who timed out on their last turn: they have probably gone."""
    left = table.terms.pace.bank_s - seat.bank_spent_s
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
    """Also notes the pings that are due. None falls in a player's quiet hours."""
    seat, clock, pace = table.to_act, table.clock, table.terms.pace
    if table.unreachable:  # nobody can act, and chips should not wait days to be paid
        clock.deadline = min(clock.deadline, tx.now + MAX_CLOCK_S)
    if not seat or seat.computer or clock.nudged:
        return clock.runs_out_at
    quiet = quiet_hours(tx, table)
    if (awake_at := quiet.next_awake(tx.now)) > tx.now:
        return min(awake_at, clock.runs_out_at)
    to_reminder_s = quiet.between(tx.now, clock.deadline) - pace.reminder_s
    clock.called, clock.nudged = pace.unwatched, to_reminder_s < ROUNDING_S
    return clock.runs_out_at if clock.nudged else quiet.after(tx.now, to_reminder_s)
