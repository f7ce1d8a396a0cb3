"""The real ``fivestud run`` process under load, with pictures on and every commit synced.

Discord's round trip is 50 ms: a click takes 25 ms to reach the bot, and the answer 25 ms to come
back. Both are part of each time from click to acknowledgement, so none can be under 50 ms.
Discord and the players run in this process, and any delay of theirs counts against the bot.
It needs Linux, and two quiet cores.
"""

import asyncio
import copy
import math
import time
from dataclasses import dataclass

from benchmarks import writing
from benchmarks.figure import Figure
from benchmarks.loopback.players import until
from benchmarks.loopback.running import ROUND_TRIP_S, apart, figures, open_tables
from benchmarks.loopback.stage import open_stage
from loopback import messages
from loopback.model import DEFERRED, UPDATE

THINK_S = 5
TABLES = 1000
CLICKS_PER_S = TABLES / THINK_S
ORDINARY = ("Bring", "Complete", "Raise")
"""These never end a round, so the picture stays as it is."""
SLOW_COMMIT_S = 0.01
STEP = 150
MAX_TABLES = 4000


def run(quick):
    yield from figures(_ordinary_click, 60 if quick else 400)
    yield from figures(_many_tables, quick)
    yield from figures(writing.measure, 2 if quick else 10)


async def _ordinary_click(folder, tables):
    """The bot and the bare handler take turns, on the same messages at the same rate."""
    async with open_stage(folder, ROUND_TRIP_S) as stage, open_stage(folder, ROUND_TRIP_S) as floor:
        bot, bare = await asyncio.gather(stage.start(), floor.start("bare"))
        players, elsewhere = stage.players, floor.channel()
        players.pace(None)
        floor.players.pace(None)
        channels = await open_tables(stage, tables, 40, clock=300)
        await until(lambda: all(map(players.to_act, channels)))
        await asyncio.sleep(0.5)

        def raise_at(channel):
            return players.act(channel, *ORDINARY)

        def repeat(click):
            body = {"components": copy.deepcopy(click.clicked.components), "flags": 1 << 15}
            message = messages.post(floor.world, elsewhere, messages.Draft(body))
            return floor.world.click(click.user, message, click.custom_id)

        ours, theirs = [], []
        for _ in range(4):
            clicks, cpu_s = await _one_by_one(bot, raise_at, channels)
            ours.append(cpu_s)
            theirs.append((await _one_by_one(bare, repeat, clicks))[1])
    ours, theirs = (sum(it[1:]) / 3 for it in (ours, theirs))  # the first round warms up
    yield Figure(
        "CPU for an ordinary click",
        f"{ours * 1000:.2f} ms, {ours / theirs:.1f} times bare discord.py's {theirs * 1000:.2f} ms",
        "at most 3 times",
        ours <= 3 * theirs,
    )


async def _one_by_one(process, click, places):
    """The clicks, and the CPU time for each."""
    before, clicks, start = await process.cpu_s(), [], time.monotonic()
    for number, place in enumerate(places):
        await asyncio.sleep(start + number / CLICKS_PER_S - time.monotonic())
        clicks += filter(None, [click(place)])
    assert all([(await it).answer == UPDATE for it in clicks])
    await asyncio.sleep(2 * ROUND_TRIP_S)
    return clicks, (await process.cpu_s() - before) / len(clicks)


@dataclass
class Window:
    """What a stretch of play was like."""

    clicks: list
    seconds: float
    cpu_s: float
    kept_waiting_s: float
    megabytes: list

    @property
    def missed(self):
        return sum(not click.answer for click in self.clicks)

    def ms(self, share):
        times = sorted(click.latency or math.inf for click in self.clicks)
        return times[math.ceil(share * len(times)) - 1] * 1000

    def __str__(self):
        deferred = sum(click.answer == DEFERRED for click in self.clicks)
        return (
            f"{len(self.clicks) / self.seconds:.0f} clicks/s; p50 {self.ms(0.5):.0f} ms, "
            f"p99 {self.ms(0.99):.0f} ms, worst {self.ms(1):.0f} ms; {deferred} deferred, "
            f"{self.missed} missed; {self.cpu_s / self.seconds:.0%} of a core; "
            f"{max(self.megabytes):.0f} MB"
        ) + " (the machine was busy)" * (self.kept_waiting_s > self.seconds / 10)


async def _watch(stage, bot, seconds):
    first, cpu_s, start, megabytes = len(stage.players.actions), await bot.cpu_s(), time.time(), []
    waited_s = bot.kept_waiting_s
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        megabytes.append(bot.megabytes)
    clicks = stage.players.actions[first:]
    seconds, cpu_s = time.time() - start, await bot.cpu_s() - cpu_s
    window = Window(clicks, seconds, cpu_s, bot.kept_waiting_s - waited_s, megabytes)
    for click in clicks:
        await click
    return window


async def _many_tables(folder, quick):
    """A quick run plays five times as fast, at a fifth of the tables."""
    haste = 5 if quick else 1
    settings = {"deal_pause": 6 / haste, "max_tables": MAX_TABLES}
    async with open_stage(folder, ROUND_TRIP_S, **settings) as stage:
        bot = await stage.start()
        stage.players.pace(THINK_S / haste)
        with apart(bot):
            async for figure in _grow(stage, bot, quick, haste):
                yield figure
        stage.players.pace(None)
        await bot.terminate()
        ((deals,),) = stage.sql("SELECT count(*) FROM deals")
        ((live,),) = stage.sql("SELECT sum(length(state)) FROM records")
        each = (stage.database.stat().st_size - live) / deals
        yield Figure("The database grows by", f"{each / 1000:.1f} kB a deal, over {deals:,} deals")
        status, _ = await stage.fivestud("audit")
        timeouts, errors = len(stage.players.timeouts), len(stage.errors)
        yield Figure(
            "Afterwards",
            f"the audit {'fails' if status else 'holds'}; {timeouts} timeouts, {errors} errors",
            "running tables stay right",
            not (status or timeouts or errors),
        )


async def _grow(stage, bot, quick, haste):
    channels = []

    async def grow(tables, per_s=20 if quick else 10):
        """Returns how many were refused."""
        wanted = tables // haste - len(channels)
        opened = await open_tables(stage, wanted, per_s)
        channels.extend(opened)
        return wanted - len(opened)

    def title(tables):
        return f"{tables:,} tables" + f" (as {tables // haste} at five times the pace)" * quick

    for tables in (10, 100):
        await grow(tables)
        yield Figure(title(tables), str(await _watch(stage, bot, 2 if quick else 15)))
    for _ in range(5):  # a busy machine can make the bot refuse some
        await grow(TABLES)
    await asyncio.sleep(6 if quick else 30)  # until the tables' deals are out of step
    window = await _watch(stage, bot, 12 if quick else 200)
    for figure in _verdicts(title(TABLES), stage, window, len(channels) * haste):
        yield figure

    await bot.order("commit_s", SLOW_COMMIT_S)
    window = await _watch(stage, bot, 4 if quick else 20)
    await bot.order("commit_s", 0)
    yield Figure("With 10 ms a commit", str(window), "no missed deadline", not window.missed)

    async for figure in _saturate(stage, bot, quick, grow):
        yield figure


def _verdicts(title, stage, window, tables):
    rest, megabytes = stage.rest, window.megabytes
    first, middle, last = megabytes[0], megabytes[len(megabytes) // 2 - 1], megabytes[-1]
    long_run = window.seconds > 60  # in a shorter one, the caches are still filling
    well = tables == TABLES and window.ms(0.99) <= 100 and not window.missed
    yield Figure(title, str(window), "p99 at most 100 ms, no missed deadline", well)
    yield Figure(
        "CPU for a click, with its share of pictures, cards and new deals",
        f"{window.cpu_s / len(window.clicks) * 1000:.2f} ms",
    )
    yield Figure(
        "Calls under the global limit",
        f"{rest.busiest_second} in the busiest second, {rest.global_429s} refused",
        "no global 429",
        not rest.global_429s,
    )
    yield Figure(
        "Memory",
        f"{first:.0f} MB, {middle:.0f} halfway, {last:.0f} after {len(window.clicks):,} clicks",
        "at most 300 MB" + ", growing by under 3% in the second half" * long_run,
        max(megabytes) <= 300 and (last < middle * 1.03 or not long_run),
    )


async def _saturate(stage, bot, quick, grow):
    """Add tables until the bot turns new ones away. A quick run makes the players hurry."""
    if quick:
        stage.players.pace(0.05)
        await asyncio.sleep(5)
        refused = await grow(TABLES + 50)
        yield Figure("Flat out", f"{await _watch(stage, bot, 2)}; {refused} of 10 tables refused")
        return
    for tables in range(TABLES + STEP, MAX_TABLES + 1, STEP):
        refused = await grow(tables, per_s=6)
        window = await _watch(stage, bot, 10)
        yield Figure(f"{tables - refused:,} tables", str(window))
        if refused:
            yield Figure(
                "Saturation",
                f"new tables are refused from about {tables - refused:,}",
                "no missed deadline there",
                not window.missed,
            )
            return
