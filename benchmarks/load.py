"""The real ``fivestud run`` process under load, with pictures on and every commit synced.

Discord's round trip is 50 ms: a click takes 25 ms to reach the bot, and the answer 25 ms to come
back. Both are part of each time from click to acknowledgement, so none can be under 50 ms.
Discord and the players run in this process, and any delay of theirs counts against the bot.
It needs Linux, and two quiet cores.
"""

import asyncio

from benchmarks import writing
from benchmarks.figure import Figure
from benchmarks.loopback.running import ROUND_TRIP_S, apart, figures, open_tables
from benchmarks.loopback.stage import open_stage
from benchmarks.loopback.window import watch

THINK_S = 5
TABLES = 1000
SLOW_COMMIT_S = 0.01


def run(quick):
    yield from figures(_many_tables, quick)
    yield from figures(writing.measure, 2 if quick else 10)


async def _many_tables(folder, quick):
    """A quick run plays five times as fast, at a fifth of the tables."""
    haste = 5 if quick else 1
    async with open_stage(folder, ROUND_TRIP_S, deal_pause=6 / haste) as stage:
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
    channels, rest = [], stage.rest

    async def grow(tables):
        channels.extend(await open_tables(stage, tables // haste - len(channels), 20))

    def title(tables):
        return f"{tables:,} tables" + f" (as {tables // haste} at five times the pace)" * quick

    for tables in (10, 100):
        await grow(tables)
        yield Figure(title(tables), str(await watch(stage, bot, 2 if quick else 15)))
    for _ in range(5):  # a busy machine can make the bot refuse some
        await grow(TABLES)
    await asyncio.sleep(6 if quick else 60)  # until the tables' deals are out of step
    rest.busiest_second = 0
    window = await watch(stage, bot, 12 if quick else 60)
    well = len(channels) * haste == TABLES and not window.missed
    yield Figure(
        title(TABLES),
        str(window),
        "every table opens, no missed deadline, at most 300 MB",
        well and window.megabytes <= 300,
    )
    yield Figure(
        "Calls under the global limit",
        f"{rest.busiest_second} in the busiest second, {rest.global_429s} refused",
        "no global 429",
        not rest.global_429s,
    )
    await bot.order("commit_s", SLOW_COMMIT_S)
    window = await watch(stage, bot, 4 if quick else 20)
    await bot.order("commit_s", 0)
    yield Figure("With 10 ms a commit", str(window), "no missed deadline", not window.missed)
