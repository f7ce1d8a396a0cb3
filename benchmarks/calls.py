"""Calls to Discord and CPU time for each action at six-seat tables, beside an earlier release.

Everything counts: new deals, private cards, and what is edited or deleted afterwards.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack

from benchmarks.figure import Figure
from benchmarks.loopback.running import ROUND_TRIP_S, figures, open_tables
from benchmarks.loopback.stage import open_stage
from benchmarks.released import unpack

BEFORE = "8d899c3"
LIMITS = ("fixed", "pot", "none")
THINK_S = 1
MAX_CALLS = 1.7
MAX_CPU = 0.75


def run(quick):
    yield from figures(_play, *((10, 120) if quick else (30, 300)))


async def _play(folder, tables, seconds):
    """Both versions play at once, each with so many tables at every limit."""
    async with AsyncExitStack() as stack:
        sides = []
        for name, code in ("now", None), ("before", unpack(folder, BEFORE)):
            (folder / name).mkdir()
            opening = open_stage(folder / name, ROUND_TRIP_S, code=code, deal_pause=THINK_S)
            stage = await stack.enter_async_context(opening)
            sides.append(_Side(stage, await stage.start()))
        await asyncio.gather(*(side.open_tables(tables) for side in sides))
        await asyncio.sleep(30)  # until the caches are warm
        now, before = await asyncio.gather(*(side.measure(seconds) for side in sides))
    for limit in LIMITS:
        calls, were = now.calls_an_action(limit), before.calls_an_action(limit)
        value = f"{calls:.2f} against {were:.2f}, over {now.actions[limit]:,} actions"
        yield Figure(f"Calls an action, {limit}", value, f"at most {MAX_CALLS}", calls <= MAX_CALLS)
    share = now.cpu_ms / before.cpu_ms
    value = f"{now.cpu_ms:.2f} ms against {before.cpu_ms:.2f} ms, {share:.2f} times"
    yield Figure("CPU an action", value, f"at most {MAX_CPU} times", share <= MAX_CPU)


class _Side:
    """Calls are counted over whole deals, since most of the extra ones come as a deal starts."""

    def __init__(self, stage, bot):
        self.stage, self.bot = stage, bot
        self.limits, self.calls, self.actions = {}, Counter(), Counter()
        self.cpu_ms = 0
        self._in_deal = {}
        """By channel: its calls since its latest deal was posted."""

    async def open_tables(self, count):
        self.stage.players.pace(THINK_S)
        for limit in LIMITS:
            opened = await open_tables(self.stage, count, 5, clock=300, limit=limit, buy_in="1000")
            self.limits |= {str(channel.id): limit for channel in opened}

    async def measure(self, seconds):
        played, began_s = self.stage.players.actions, await self.bot.cpu_s()
        played.clear()
        self.stage.rest.watchers.append(self._count)
        await asyncio.sleep(seconds)
        self.stage.rest.watchers.remove(self._count)
        self.cpu_ms = (await self.bot.cpu_s() - began_s) / len(played) * 1000
        assert not self.stage.errors, self.stage.errors[0]
        return self

    def calls_an_action(self, limit):
        return self.calls[limit] / self.actions[limit]

    def _count(self, line, call):
        """A call's path holds its channel's id, as does an interaction's token here."""
        if not (channel := next((it for it in self.limits if it in line), None)):
            return
        if line.startswith("POST") and line.endswith(f"/channels/{channel}/messages"):
            lines, limit = self._in_deal.get(channel, []), self.limits[channel]
            self.calls[limit] += len(lines)
            self.actions[limit] += sum(it.endswith("/callback") for it in lines)
            self._in_deal[channel] = []
        if channel in self._in_deal:
            self._in_deal[channel].append(line)
