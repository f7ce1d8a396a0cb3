"""The memory of the real ``fivestud run`` process, while members and tables come and go.

Every table is played by members never seen before, and closes after three deals. Every other one
gets a new channel, which is then deleted. Strangers also keep using the channel of a weekly
session. A closed table is remembered for an hour, so the run goes on for longer than that.
"""

import asyncio
import time
from itertools import count

from benchmarks.figure import Figure
from benchmarks.loopback.players import until
from benchmarks.loopback.running import ROUND_TRIP_S, figures
from benchmarks.loopback.stage import open_stage
from loopback.model import bits, created_at

TABLES = 10
THINK_S = 1.5
MINUTES = 72
READINGS = 12


def run(quick):
    yield from figures(_watch, 20 if quick else MINUTES * 60)


async def _watch(folder, seconds):
    async with open_stage(folder, ROUND_TRIP_S) as stage:
        bot, start, readings, closed = await stage.start(), time.monotonic(), [], []
        stage.players.pace(THINK_S)
        crowd = [_tables(stage, closed) for _ in range(TABLES)]
        crowd = list(map(asyncio.create_task, [_strangers(stage), *crowd]))
        for number in range(1, READINGS + 1):
            await asyncio.sleep(start + seconds * number / READINGS - time.monotonic())
            for task in filter(asyncio.Task.done, crowd):
                task.result()
            readings.append(bot.megabytes)
            _forget_old_interactions(stage.world)
            yield Figure(
                f"After {seconds * number / READINGS / 60:.1f} minutes",
                f"{readings[-1]:.1f} MB; {len(stage.players.actions):,} clicks, "
                f"{len(closed):,} tables closed, {stage.players.people:,} members",
            )
        for task in crowd:
            task.cancel()
    growth = readings[-1] / readings[-3] - 1
    yield Figure(
        "Growth in the last sixth",
        f"{growth:.1%}; {len(stage.errors)} errors",
        "under 2%, once an hour has passed",
        (growth < 0.02 or seconds < 3600) and not stage.errors,
    )


async def _tables(stage, closed):
    home = stage.channel()
    query = "SELECT 1 FROM records WHERE channel_id = ? AND open"
    for number in count():
        channel = stage.world.add_channel(home.guild_id) if number % 2 else home
        await stage.players.open_table(channel, 6, length="3 deals")
        while stage.sql(query, channel.id):
            await asyncio.sleep(5)
        await asyncio.sleep(5)
        closed.append(channel.id)
        if channel is not home:
            stage.world.delete_channel(channel)


async def _strangers(stage):
    world, channel, host = stage.world, stage.channel(), stage.players.person()
    world.member(host, channel.guild_id).permissions |= bits("create_events")
    await world.command(
        host, channel, "session schedule", when="in 72 hours", timezone="UTC", repeat="weekly"
    )
    await until(lambda: channel.public)
    while True:
        await world.command(stage.players.person(), channel, "chips balance")
        await asyncio.sleep(0.5)


def _forget_old_interactions(world):
    expired = world.now() - world.token_life_s
    world.interactions = {
        at: it for at, it in world.interactions.items() if created_at(at) > expired
    }
