"""Wakes each record when it is due, but only while its server's members can be heard."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.core.game import is_unwatched
from bot.core.record import Record
from bot.runtime.clock import Alarm, CallLater
from bot.runtime.computers import check_or_fold, take_turns
from bot.runtime.outages import Outages
from bot.runtime.runner import Runner
from bot.runtime.strategy_process import StrategyProcess
from bot.runtime.tasks import Tasks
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
        strategy: StrategyProcess,
        uptime: Uptime,
        tasks: Tasks,
        clicks_arrived: Callable[[int], Awaitable[bool]],
        on_idle: Callable[[int, int, int], None],
        call_later: CallLater,
    ) -> None:
        """``clicks_arrived`` waits for every click made in a server so far. False if it cannot.

        ``on_idle`` gets the id, server and channel of each slow game that is not woken.
        """
        self.outages, self._on_idle = Outages(runner, uptime, tasks), on_idle
        self._runner, self._uptime, self._tasks = runner, uptime, tasks
        self._strategy, self._clicks_arrived = strategy, clicks_arrived
        self._call_later = call_later
        self._handles: dict[int, Alarm] = {}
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
        return await self._wake_shard(shard)

    def clock_stepped(self, step_s: float) -> None:
        """Treat a step of the wall clock as downtime, and set every timer by the new time."""

        async def catch_up() -> None:
            await self.outages.save()
            await asyncio.gather(*map(self._wake_shard, self._uptime.last_up()))

        log.warning("the clock has jumped by %+.0f s, which counts as downtime", step_s)
        self._uptime.clock_stepped(step_s)
        self.outages.clock_stepped(step_s)
        self.cancel()
        self._tasks.start(catch_up())

    async def _wake_shard(self, shard: int) -> int:
        shard_of, read = self._uptime.shard_of, self._runner.read
        rows, games = await read(lambda db: (records.timers(db), slots.idle_games(db)))
        idle = self._leave_idle([it for it in games if shard_of(it.guild_id) == shard])
        due = [Timer(*row) for row in rows if shard_of(row[1]) == shard and row[0] not in idle]
        await self._fire_all(due)
        return len(due)

    async def catch_up_server(self, guild_id: int) -> None:
        await self.outages.server_back(guild_id)
        record_ids = await self._runner.read(records.ids_in_server, guild_id)
        idle = self._leave_idle(await self._runner.read(slots.idle_games, guild_id))
        await self._fire_all([Timer(it, guild_id) for it in record_ids if it not in idle])

    def fire_overdue(self, guild_id: int | None = None) -> None:
        """In one server, or in every server that is up again."""
        for it in [guild_id] if guild_id else list(self._overdue):
            for timer in self._overdue.pop(it, {}).values():
                self._tasks.start(self._fire(timer))

    def cancel(self) -> None:
        while self._handles:
            self._handles.popitem()[1].cancel()

    def _leave_idle(self, games: list[slots.IdleGame]) -> set[int]:
        """Set these games' timers without loading them. Returns their ids."""
        for it in games:
            self._on_idle(it.record_id, it.guild_id, it.channel_id)
            if it.record_id not in self._handles:  # or it may be newer than what was read
                self._set(Timer(it.record_id, it.guild_id, timing_out=True), it.due_at)
        if stale := [it for it in games if it.owed_s > MAX_UNSHOWN_S]:
            self._tasks.start(self._redraw(stale))
        return {it.record_id for it in games}

    async def _redraw(self, games: list[slots.IdleGame]) -> None:
        async with self._redrawing:
            for it in games:
                if self._tasks.finishing:
                    return
                await self._fire(Timer(it.record_id, it.guild_id, timing_out=True))
                await asyncio.sleep(REDRAW_GAP_S)

    async def _fire_all(self, timers: list[Timer]) -> None:
        for timer in timers:
            self._set(timer, None)
        for at in range(0, len(timers), CATCH_UP_PER_S):
            if at:
                await asyncio.sleep(1)
            await asyncio.gather(*map(self._fire, timers[at : at + CATCH_UP_PER_S]))

    def _set(self, timer: Timer, due_at: float | None) -> None:
        def fire() -> None:
            del self._handles[timer.record_id]
            self._tasks.start(self._fire(timer))

        self._overdue.get(timer.guild_id, {}).pop(timer.record_id, None)
        if handle := self._handles.pop(timer.record_id, None):
            handle.cancel()
        if due_at is not None:
            delay = max(0, due_at - self._runner.clock())
            self._handles[timer.record_id] = self._call_later(delay, fire)

    async def _fire(self, timer: Timer) -> None:
        guild_id, table, retry_s = timer.guild_id, timer.computers_turn, RETRY_S
        if not self._uptime.is_up(guild_id):
            self._overdue.setdefault(guild_id, {})[timer.record_id] = timer
            return
        where = f"server={guild_id} record={timer.record_id}"
        try:
            if timer.timing_out and not await self._clicks_arrived(guild_id):
                retry_s = UNHEARD_RETRY_S
            elif table:
                await take_turns(self._runner, self._strategy, table, fallback=check_or_fold)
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
