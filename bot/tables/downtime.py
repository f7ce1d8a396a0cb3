"""Sees that nobody loses time, a seat or a hand while the bot cannot hear them."""

from bot.core.game import HostedGame
from bot.core.pace import AfterDowntime
from bot.core.transaction import Transaction
from bot.storage import slots
from bot.tables import turns
from bot.tables.table import Table

STALL_S = 3
"""A timer this late means that the bot was stalled, and may have missed a click."""
DRAWING_S = 2
"""A player whose turn took longer than this to appear gets a second clock."""
GRACE_S = 60
"""After downtime, clicks that were held up get this long to arrive."""


def forgive(tx: Transaction, table: Table) -> None:
    """Move a table's waits on by any downtime, or restart them."""
    if max(table.clock.started_at, table.phase_since) > tx.now:  # the host's clock was set back
        _restart_waits(tx, table)
    elif table.terms.pace.after_downtime == AfterDowntime.TIME_LOST:
        _give_back(tx, table)
    else:
        _start_afresh(tx, table)


def waiting_since(tx: Transaction, game: HostedGame, since: float) -> float:
    """The start of a game's one wait, put back for any downtime."""
    if game.terms.pace.after_downtime == AfterDowntime.TIME_LOST:
        return min(tx.now, since + slots.take_owed(tx.db, game.id))
    return since if tx.awake_since <= since <= tx.now else tx.now


def _give_back(tx: Transaction, table: Table) -> None:
    clock = table.clock
    if owed_s := slots.take_owed(tx.db, table.id):
        table.phase_since = min(tx.now, table.phase_since + owed_s)
        for seat in table.seats:
            seat.out_since = seat.out_since and min(tx.now, seat.out_since + owed_s)
        if table.to_act and clock.started_at < tx.now:  # a turn that starts now has lost nothing
            clock.started_at = min(tx.now, clock.started_at + owed_s)
            clock.deadline = turns.quiet_hours(tx, table).after(clock.deadline, owed_s)
    if table.to_act and tx.now >= clock.deadline:
        if table.hidden_since is not None and not table.unreachable:
            turns.start_clock(tx, table)
        elif tx.now < tx.awake_since + GRACE_S:
            clock.held_until = tx.awake_since + GRACE_S


def _start_afresh(tx: Transaction, table: Table) -> None:
    if table.clock.started_at < tx.awake_since:
        _restart_waits(tx, table)
    elif table.in_progress and tx.now >= table.clock.deadline and _ran_out_unfairly(tx, table):
        turns.start_clock(tx, table)


def _restart_waits(tx: Transaction, table: Table) -> None:
    turns.start_clock(tx, table)
    table.phase_since = tx.now
    for seat in table.seats:
        seat.out_since = seat.out_since and tx.now
        seat.expected_by = seat.expected_by and tx.now + table.terms.clock_s


def _ran_out_unfairly(tx: Transaction, table: Table) -> bool:
    if table.computer_to_act:
        return False
    if tx.now > table.clock.deadline + STALL_S:
        return True
    showable = table.to_act is not None and not table.unreachable
    return showable and tx.shown_at(table) > table.clock.started_at + DRAWING_S
