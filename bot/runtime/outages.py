"""Measures each outage, and notes it against the slow games that it held up."""

import asyncio
import logging
from collections.abc import Callable

from bot.runtime.runner import Runner
from bot.runtime.tasks import Tasks
from bot.runtime.uptime import Uptime
from bot.storage import heartbeats, slots
from bot.storage.connection import Connection
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

BEAT_S = 300
"""While any slow game is open. After a crash, its players gain at most this much."""


class Outages:
    def __init__(self, runner: Runner, uptime: Uptime, tasks: Tasks) -> None:
        self._runner, self._uptime, self._tasks = runner, uptime, tasks
        self._unwritten: list[Callable[[Connection], None]] = []
        self._next: asyncio.TimerHandle | None = None

    async def shard_back(self, shard: int) -> None:
        now, lost_at = self._runner.clock(), self._uptime.shard_lost_at.get(shard, 0)

        def owe(db: Connection) -> None:
            beat_at = heartbeats.latest(db, _name(shard)) or heartbeats.latest_of_all(db)
            self._owe(db, {shard}, now - (max(lost_at, beat_at) or now))

        self._unwritten.append(owe)
        await self.save()

    async def server_back(self, guild_id: int) -> None:
        now = self._runner.clock()
        lost_s = now - self._uptime.server_lost_at.get(guild_id, now)
        self._unwritten.append(lambda db: slots.owe(db, [guild_id], lost_s))
        await self.save()

    def clock_stepped(self, step_s: float) -> None:
        """A shard that has never been up measures its own outage, by the new time."""
        shards = set(self._uptime.last_up())
        self._unwritten.append(lambda db: self._owe(db, shards, step_s))

    def _owe(self, db: Connection, shards: set[int], lost_s: float) -> None:
        servers = slots.servers_with_slow_games(db)
        slots.owe(db, [it for it in servers if self._uptime.shard_of(it) in shards], max(0, lost_s))

    def watch(self) -> None:
        """A slow game is open."""
        if not self._next:
            self._beat_in(0)

    async def stop(self) -> None:
        if self._next:
            await self.save()
        if self._next:
            self._next.cancel()

    def _beat_in(self, delay_s: float | None) -> None:
        if self._next:
            self._next.cancel()
        self._next = None
        if delay_s is not None:
            loop = asyncio.get_running_loop()
            self._next = loop.call_later(delay_s, lambda: self._tasks.start(self.save()))

    async def save(self) -> None:
        """Write the outages that are not yet written, and when each shard was last up."""
        last_up = self._uptime.last_up()  # first, since reading the clock may note a step
        outages, self._unwritten = self._unwritten, []

        def write(db: Connection) -> bool:
            if not slots.any_slow(db):
                return False
            for owe in outages:
                owe(db)
            for shard, at in last_up.items():
                heartbeats.beat(db, _name(shard), at)
            return True

        try:
            needed = await self._runner.database.write(write)
        except Unavailable as error:
            log.warning("the time could not be noted: %s", error)
            self._unwritten[:0], needed = outages, True
        self._beat_in(BEAT_S if needed else None)


def _name(shard: int) -> str:
    return f"shard {shard}"
