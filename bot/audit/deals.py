"""Has every stored deal played again, on several cores, and holds each against its entries."""

import gc
import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from bot.audit import replays
from bot.audit.replays import Findings, Stored
from bot.audit.report import Report
from bot.audit.version_5 import is_version_5
from bot.storage.connection import Connection

BATCH = 300
"""So many replayed deals fit in the processor's cache."""
MIN_FOR_PROCESSES = 5000
"""Fewer deals are checked in less time than it takes to start them."""
PROCESSES = min(4, (os.cpu_count() or 1) - 1)
"""Beside the one that reads the database. More would only wait for it."""

_DEALS = f"""
    SELECT {", ".join(Stored._fields[:-3])}, {{newer}},
           (SELECT json_group_array(json_array({replays.HAND}))
            FROM (SELECT * FROM hands WHERE deal_id = deals.id ORDER BY seat))
    FROM deals WHERE id IN (SELECT id FROM deals WHERE guild_id = ?) ORDER BY id"""


@contextmanager
def pool_for(deals: int) -> Iterator[Executor | None]:
    """None for a small job. For a large one, no process collects garbage meanwhile."""
    if deals < MIN_FOR_PROCESSES or not PROCESSES:
        yield None
        return
    spawn = multiprocessing.get_context("spawn")
    gc.disable()  # an audit leaves no cycles to collect
    try:
        with ProcessPoolExecutor(PROCESSES, spawn, _start_process) as pool:
            yield pool
    finally:
        gc.enable()


def _start_process() -> None:
    def end_with_parent() -> None:
        """An audit that is given up is killed, and cannot stop its pool."""
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    Thread(target=end_with_parent, daemon=True).start()
    gc.disable()


class Deals:
    def __init__(self, db: Connection, report: Report, pool: Executor | None) -> None:
        self.done = 0
        self._report, self._pool = report, pool
        sql = _DEALS.format(newer="NULL, NULL" if is_version_5(db) else "channel_id, unchosen")
        self._rows = db.execute(sql, (report.guild_id,))
        self._pending: deque[tuple[int, Future[Findings]]] = deque()
        self._found = Findings()
        self.totals = self._found.totals

    def keep_busy(self) -> None:
        """Take in the batches that are done, and hand out more. It waits for none."""
        while self._pending and self._pending[0][1].done():
            self._take_in()
        for _ in range(6 * PROCESSES - sum([not it.done() for _, it in self._pending])):
            if self._pool and (rows := self._rows.fetchmany(BATCH)):
                self._pending.append((len(rows), self._pool.submit(replays.check, rows)))

    def finish(self, settled: dict[str, int], progress: Callable[[], None]) -> None:
        """``settled`` is what the entries of each deal came to, by the stem of their keys.

        It is left with those that settle no deal.
        """
        while rows := self._rows.fetchmany(BATCH):  # this process is now free to help
            self._pending.append((len(rows), here := Future[Findings]()))
            here.set_result(replays.check(rows))
            self.keep_busy()
            progress()
        while self._pending:
            self._take_in()
        for fault in self._found.faults:
            self._report.fault(fault)
        for number, row, owed in self._found.settlements:
            if owed not in (settled.pop(f"deal:{number}", 0), None):
                deal = replays.name(number, row)
                self._report.fault(f"{deal} was not settled in the ledger as its replay says")

    def _take_in(self) -> None:
        size, pending = self._pending.popleft()
        batch, found = pending.result(), self._found
        self.done += size
        for member_id, (deals, net, fault) in batch.before.items():
            so_far = found.totals[member_id]
            if (so_far["cash_deals"], so_far["net"]) != (deals, net):
                found.faults.append(fault)
        found.faults += batch.faults
        found.settlements += batch.settlements
        for member_id, sums in batch.totals.items():
            so_far = found.totals[member_id]
            for column, more in sums.items():
                best = column.startswith("best")
                so_far[column] = max(so_far[column], more) if best else so_far[column] + more
