"""Runs commands and timers: one transaction each, committed before anybody is told."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.actions import play, practice
from bot.core.record import Record
from bot.core.transaction import Policy, Transaction
from bot.nights import lifecycle as running
from bot.nights import series
from bot.nights.night import Night, Session
from bot.runtime.tasks import Tasks
from bot.storage import records
from bot.storage.connection import Connection
from bot.storage.database import Database, Unavailable
from bot.tables import dealing
from bot.tables.table import Table
from bot.tournaments import lifecycle as directing
from bot.tournaments.tournament import Tournament

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

RETRY_S = 10
CATCH_UP_PER_S = 25
"""Records woken each second after downtime. Each costs a redraw."""
SLOW_S = 0.1
OVERLOAD = 300
OVERLOAD_WINDOW_S = 5
"""New tables are refused while this many commands, this lately, have been slow to commit."""

ADVANCE: dict[type[Record], Callable[[Transaction, Any], None]] = {
    Table: dealing.advance,
    Tournament: directing.advance,
    Session: series.advance,
    Night: running.advance,
}
"""For each kind of record, what does everything that is due and sets its timer."""


class Runner:
    def __init__(
        self, database: Database, policy: Policy, rng: Random, clock: Callable[[], float]
    ) -> None:
        self.database = database
        self.policy = policy
        self.rng = rng
        self.clock = clock
        self.on_change: Callable[[Record], None] = lambda record: None
        """Hears of each committed change, in order. The record is not touched again."""
        self.reachable: Callable[[int], bool] = lambda guild_id: True
        """Whether a server's players can be heard. If not, its timers wait."""
        self.heard: Callable[[int], Awaitable[bool]] = _at_once
        """Before a timeout: waits until every click made in a server so far has arrived."""
        self.shown_at: Callable[[Any], float] = lambda table: 0
        self._awake_since = clock()
        self._slow = deque([-math.inf] * OVERLOAD, maxlen=OVERLOAD)
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._tasks = Tasks()

    async def run(
        self, command: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.run_in(None, command, *args, **kwargs)

    async def look(
        self,
        guild_id: int,
        command: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a command that changes nothing, in a thread and without the write lock."""

        def work(db: Connection) -> T:
            tx = Transaction(
                db, self.clock(), self.rng, self.policy, self._awake_since, guild_id=guild_id
            )
            return command(tx, *args, **kwargs)

        return await self.database.read(work)

    async def run_in(
        self,
        guild_id: int | None,
        command: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """If the command raises, nothing has changed."""

        def work(db: Connection) -> tuple[T, list[Record], set[int]]:
            now = self.clock()
            overloaded = self._slow[0] > now - OVERLOAD_WINDOW_S
            tx = Transaction(
                db,
                now,
                self.rng,
                self.policy,
                self._awake_since,
                self.shown_at,
                overloaded,
                guild_id,
            )
            result = command(tx, *args, **kwargs)
            while tx.woken:
                if record := tx.get(Record, tx.woken.pop(0)):
                    _advance(tx, record)
            return result, tx.save(), tx.were_open

        asked_at = self.clock()
        try:
            result, changed, were_open = await self.database.write(work)
        except Unavailable:
            self._awake_since = self.clock()  # players cannot act, so this is downtime too
            raise
        if (now := self.clock()) > asked_at + SLOW_S:
            self._slow.append(now)
        for record in changed:
            if record.open != (record.id in were_open):
                log.info("%s %s", record.where, "opened" if record.open else "closed")
            self._announce(record)
        return result

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query in a thread, where it holds up no table."""
        return await self.database.read(lambda db: query(db, *args, **kwargs))

    async def catch_up(self, concerned: Callable[[int], bool] = lambda guild_id: True) -> int:
        """After downtime, wake and announce each record of the servers concerned. Counts them."""
        self._awake_since = self.clock()
        due = [row for row in await self.read(records.timers) if concerned(row[1])]
        for record_id, guild_id in due:
            self._set_timer(record_id, guild_id, None)
        for at in range(0, len(due), CATCH_UP_PER_S):
            if at:
                await asyncio.sleep(1)
            await asyncio.gather(*(self._ring(*row) for row in due[at : at + CATCH_UP_PER_S]))
        return len(due)

    async def close(self) -> None:
        self.reachable = lambda guild_id: False
        await self._tasks.finish()
        await self.database.close()
        for timer in self._timers.values():
            timer.cancel()

    def _announce(self, record: Record) -> None:
        due_at = None if record.gone else record.due_at
        table = record if isinstance(record, Table) and record.open else None
        self._set_timer(record.id, record.guild_id, due_at, table)
        self.on_change(record)

    def _set_timer(
        self, record_id: int, guild_id: int, due_at: float | None, table: Table | None = None
    ) -> None:
        def ring() -> None:
            del self._timers[record_id]
            self._tasks.start(self._ring(record_id, guild_id, table))

        if timer := self._timers.pop(record_id, None):
            timer.cancel()
        if due_at is not None:
            delay = max(0, due_at - self.clock())
            self._timers[record_id] = asyncio.get_running_loop().call_later(delay, ring)

    async def _ring(self, record_id: int, guild_id: int, table: Table | None = None) -> None:
        retry_s, timing_out = RETRY_S, table and table.in_progress and table.clock.nudged
        try:
            if not self.reachable(guild_id) or (timing_out and not await self.heard(guild_id)):
                retry_s = 1
            elif table and table.computer_to_act:
                choice = await asyncio.to_thread(practice.think, table, self.rng)
                await self.run(play.act_for_computer, record_id, *choice)
                return
            else:
                if record := await self.run(_wake, record_id):
                    self._announce(record)  # also when nothing changed, as after a restart
                return
        except Unavailable as error:
            log.warning(
                "server=%s record=%s waits for the database: %s", guild_id, record_id, error
            )
        except Exception:
            log.exception("server=%s record=%s failed on its timer", guild_id, record_id)
        if record_id not in self._timers:
            self._set_timer(record_id, guild_id, self.clock() + retry_s, table)


async def _at_once(guild_id: int) -> bool:
    return True


def _wake(tx: Transaction, record_id: int) -> Record | None:
    tx.wake(record_id)
    return tx.get(Record, record_id)


def _advance(tx: Transaction, record: Record) -> None:
    if record.open:
        ADVANCE[type(record)](tx, record)
    elif record.due_at is not None and record.due_at <= tx.now:
        if record.due_at < tx.awake_since:
            record.close(tx.now)
        else:
            record.gone = True
