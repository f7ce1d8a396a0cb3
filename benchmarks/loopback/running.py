"""What the load and fault benchmarks share."""

import asyncio
import gc
import os
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROUND_TRIP_S = 0.05
MAX_FIGURE_S = 3600
SEATS = 6
TABLES_A_SERVER = 2


def figures(measure, *arguments):
    """Run an asynchronous generator in a scratch folder, and pass its figures on as they come."""
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], 10**9)  # a pause here would be counted against the bot
    try:
        with TemporaryDirectory() as folder, asyncio.Runner() as runner:
            measuring = measure(Path(folder), *arguments)

            async def following():
                async with asyncio.timeout(MAX_FIGURE_S):
                    return await anext(measuring, None)

            while figure := runner.run(following()):
                yield figure
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def apart(bot):
    """Discord has machines of its own, so it keeps to one core and the bot gets the rest."""
    cores = os.sched_getaffinity(0)
    ours = {min(cores)}
    for thread in Path(f"/proc/{bot.pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), cores - ours or cores)
    os.sched_setaffinity(0, ours)
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


async def open_tables(stage, count, per_s, **options):
    """Open six-seat tables at a steady rate. Returns the channels of those not refused."""
    channels, openings = [], []
    for number in range(count):
        shared = channels[-1].guild_id if number % TABLES_A_SERVER else stage.world.add_guild()
        channels.append(stage.world.add_channel(shared))
        opening = stage.players.open_table(channels[-1], SEATS, **options)
        openings.append(asyncio.create_task(opening))
        await asyncio.sleep(1 / per_s)
    opened = await asyncio.gather(*openings)
    return [channel for channel, people in zip(channels, opened, strict=True) if people]
