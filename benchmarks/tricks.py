"""What each trick for speed earns: the CPU time of a click without it, against that with it.

There is a process for each. They take short turns in a shuffled order, so that other work on the
machine hits them alike. A trick that earns under 5% on a quiet machine is not worth keeping.
"""

import asyncio
from contextlib import AsyncExitStack
from random import Random

from benchmarks.click import TABLES, THINK_S
from benchmarks.figure import Figure
from benchmarks.loopback.running import ROUND_TRIP_S, figures, open_tables
from benchmarks.loopback.stage import open_stage

TRICKS = ("record_cache", "parser_patches", "collector_threshold")
"""The functions of ``loopback/without.py``."""
TURN_S = 1.5


def run(quick):
    yield from figures(_compare, *((20, 2) if quick else (TABLES, 20)))


async def _compare(folder, tables, rounds):
    async with AsyncExitStack() as stack:
        bots = {}
        for name in ("all", *TRICKS):
            (folder / name).mkdir()
            opening = open_stage(folder / name, ROUND_TRIP_S, deal_pause=1.2 * THINK_S)
            stage = await stack.enter_async_context(opening)
            bots[name] = stage, await stage.start(*(("without", name) if name in TRICKS else ()))
            await _fill(stage, tables)
        before = {name: await _used(*bot) for name, bot in bots.items()}
        rng = Random(1)
        for _ in range(rounds):
            for stage, _ in rng.sample(list(bots.values()), len(bots)):
                await _take_turn(stage)
        await asyncio.sleep(2 * THINK_S)
        ms = {}
        for name, (stage, process) in bots.items():
            assert not stage.errors, stage.errors[0]
            (cpu_s, clicks), (was_s, was_clicks) = await _used(stage, process), before[name]
            ms[name] = 1000 * (cpu_s - was_s) / (clicks - was_clicks)
    yield Figure("A click", f"{ms['all']:.2f} ms")
    for name in TRICKS:
        earned = ms[name] / ms["all"] - 1
        yield Figure(f"Without {name}", f"{earned:+.0%}")


async def _fill(stage, tables):
    """Open that many tables, and warm them up. A busy bot refuses some, which are tried again."""
    stage.players.pace(None)
    for _ in range(5):
        tables -= len(await open_tables(stage, tables, 15, clock=300))
    assert not tables, "the machine is too busy"
    await _take_turn(stage)


async def _take_turn(stage):
    stage.players.pace(THINK_S)
    await asyncio.sleep(TURN_S)
    stage.players.pace(None)
    await asyncio.sleep(0.3)


async def _used(stage, process):
    return await process.cpu_s(), len(stage.players.actions)
