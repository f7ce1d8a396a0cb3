"""Wakes each record when it is due, but only while its server's members can be heard."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.core.game import is_unwatched
from bot.core.record import Record
from bot.runtime import computers
from bot.runtime.outages import Outages
from bot.runtime.runner import Runner
from bot.runtime.tasks import Tasks
from bot.runtime.thinker import Thinker
from bot.runtime.uptime import Uptime
from bot.storage import records, slots
from bot.storage.database import Unavailable
from bot.tables.table import Table

log = logging.getLogger(__name__)

RETRY_S = 10
UNHEARD_RETRY_S = 1
CATCH_UP_PER_S = 25
"""Records woken each second after downtime. Each costs a redraw."""
MAX_UNSHOWN_S = 60
"""A slow game that is owed more downtime than this is redrawn, to show its true deadline."""
REDRAW_GAP_S = 0.5
"""Between those redraws, which leaves most of Discord's rate limit to live tables."""


@dataclass(frozen=True, slots=True)
class Timer:
    record_id: int
    guild_id: int
    timing_out: bool = False
    """It may end a player's turn."""
    computers_turn: Table | None = None
    """The table as it was committed, if a computer player is to act."""


class Timers:
    def __init__(
        self,
        runner: Runner,
        thinker: Thinker,
        uptime: Uptime,
        tasks: Tasks,
        clicks_arrived: Callable[[int], Awaitable[bool]],
        on_asleep: Callable[[int, int, int], None],
    ) -> None:
        """``clicks_arrived`` waits for every click made in a server so far. False if it cannot.

        ``on_asleep`` gets the id, server and channel of each slow game that is not woken.
        """
        self.outages, self._on_asleep = Outages(runner, uptime, tasks), on_asleep
        self._runner, self._uptime, self._tasks = runner, uptime, tasks
        self._thinker, self._clicks_arrived = thinker, clicks_arrived
        self._handles: dict[int, asyncio.TimerHandle] = {}
        self._overdue: dict[int, dict[int, Timer]] = {}
        """By server: those that fell due while it was down."""
        self._redrawing = asyncio.Lock()

    def follow(self, record: Record) -> None:
        table = record if isinstance(record, Table) and record.open else None
        timing_out = bool(table and table.in_progress and table.clock.nudged)
        computers_turn = table if table and table.computer_to_act else None
        timer = Timer(record.id, record.guild_id, timing_out, computers_turn)
        self._set(timer, None if record.gone else record.due_at)
        if is_unwatched(record):
            self.outages.watch()

    async def catch_up(self, shard: int) -> int:
        """After downtime, wake a shard's records, the most pressing first. Counts them."""
        await self.outages.shard_back(shard)
        shard_of, read = self._uptime.shard_of, self._runner.read
        rows, sleepers = await read(lambda db: (records.timers(db), slots.sleepers(db)))
        asleep = self._let_sleep([it for it in sleepers if shard_of(it.guild_id) == shard])
        due = [Timer(*row) for row in rows if shard_of(row[1]) == shard and row[0] not in asleep]
        await self._ring_all(due)
        return len(due)

    async def catch_up_server(self, guild_id: int) -> None:
        await self.outages.server_back(guild_id)
        record_ids = await self._runner.read(records.ids_in_server, guild_id)
        asleep = self._let_sleep(await self._runner.read(slots.sleepers, guild_id))
        await self._ring_all([Timer(it, guild_id) for it in record_ids if it not in asleep])

    def ring_overdue(self, guild_id: int | None = None) -> None:
        """In one server, or in every server that is up again."""
        for it in [guild_id] if guild_id else list(self._overdue):
            for timer in self._overdue.pop(it, {}).values():
                self._tasks.start(self._ring(timer))

    def cancel(self) -> None:
        while self._handles:
            self._handles.popitem()[1].cancel()

    def _let_sleep(self, sleepers: list[slots.Sleeper]) -> set[int]:
        """They only need their timers. One that is set already may be newer than what was read."""
        for record_id, guild_id, channel_id, due_at, __ in sleepers:
            self._on_asleep(record_id, guild_id, channel_id)
            if record_id not in self._handles:
                self._set(Timer(record_id, guild_id, timing_out=True), due_at)
        if stale := [it for it in sleepers if it.owed_s > MAX_UNSHOWN_S]:
            self._tasks.start(self._redraw(stale))
        return {it.record_id for it in sleepers}

    async def _redraw(self, sleepers: list[slots.Sleeper]) -> None:
        async with self._redrawing:
            for it in sleepers:
                if self._tasks.finishing:
                    return
                await self._ring(Timer(it.record_id, it.guild_id, timing_out=True))
                await asyncio.sleep(REDRAW_GAP_S)

    async def _ring_all(self, timers: list[Timer]) -> None:
        for timer in timers:
            self._set(timer, None)
        for at in range(0, len(timers), CATCH_UP_PER_S):
            if at:
                await asyncio.sleep(1)
            await asyncio.gather(*map(self._ring, timers[at : at + CATCH_UP_PER_S]))

    def _set(self, timer: Timer, due_at: float | None) -> None:
        def ring() -> None:
            del self._handles[timer.record_id]
            self._tasks.start(self._ring(timer))

        self._overdue.get(timer.guild_id, {}).pop(timer.record_id, None)
        if handle := self._handles.pop(timer.record_id, None):
            handle.cancel()
        if due_at is not None:
            delay = max(0, due_at - self._runner.clock())
            self._handles[timer.record_id] = asyncio.get_running_loop().call_later(delay, ring)

    async def _ring(self, timer: Timer) -> None:
        guild_id, table, retry_s = timer.guild_id, timer.computers_turn, RETRY_S
        if not self._uptime.is_up(guild_id):
            self._overdue.setdefault(guild_id, {})[timer.record_id] = timer
            return
        where = f"server={guild_id} record={timer.record_id}"
        try:
            if timer.timing_out and not await self._clicks_arrived(guild_id):
                retry_s = UNHEARD_RETRY_S
            elif table:
                await computers.take_turns(self._runner, self._thinker, table)
                return
            else:
                await self._runner.wake(guild_id, timer.record_id)
                return
        except Unavailable as error:
            log.warning("%s waits for the database: %s", where, error)
        except Exception:
            log.exception("%s failed on its timer", where)
        if timer.record_id not in self._handles:
            self._set(timer, self._runner.clock() + retry_s)
