"""What idle slow tables cost: the bot is started on the same servers without them, and with them.

Each table has three players and a deal in progress. The tables are made by the real commands, but
straight in the database, and marked as drawn. It needs Linux.
"""

import asyncio
import time
from itertools import count
from random import Random

from benchmarks.figure import Figure
from benchmarks.loopback.players import until
from benchmarks.loopback.running import figures
from benchmarks.loopback.stage import open_stage
from bot.actions import hosting
from bot.actions.tables import seats
from bot.core.actor import Actor
from bot.core.pace import PaceKind
from bot.core.terms import Options
from bot.core.transaction import Policy
from bot.runtime.runner import Runner
from bot.storage import heartbeats
from bot.storage.database import Database

TABLES_A_SERVER = 20
MAX_BYTES_A_TABLE = 2000


def run(quick):
    yield from figures(_idle, 2000 if quick else 20_000, 5 if quick else 30)


async def _idle(folder, tables, idle_s):
    async with open_stage(folder) as stage:
        stage.players.pace(None)
        servers = [stage.world.add_guild() for _ in range(tables // TABLES_A_SERVER)]
        channels = [stage.world.add_channel(it) for it in servers for _ in range(TABLES_A_SERVER)]
        bot, empty = await _start_and_idle(stage, idle_s)
        await bot.terminate()
        await _deal(stage.database, channels)
        bot, full = await _start_and_idle(stage, idle_s)
        live = await stage.players.open_table(stage.channel(), 2)
        assert not stage.errors, stage.log

    def both(name, form):
        return f"{full[name]:{form}}, against {empty[name]:{form}} with none"

    each = (full["megabytes"] - empty["megabytes"]) * 1e6 / tables
    yield Figure("Slow tables", f"{tables:,} in {len(servers):,} servers")
    yield Figure("Seconds from launch until caught up", both("start_s", ".1f"))
    yield Figure("CPU seconds to start", both("start_cpu_s", ".1f"))
    yield Figure(
        "Megabytes",
        f"{both('megabytes', '.0f')}: {each:.0f} bytes a table",
        f"at most {MAX_BYTES_A_TABLE:,} bytes a table",
        each <= MAX_BYTES_A_TABLE,
    )
    yield Figure(f"CPU milliseconds in {idle_s} idle seconds", both("idle_cpu_ms", ".0f"))
    same = full["calls"] == empty["calls"]
    yield Figure("Calls, from launch on", both("calls", "d"), "no more", same)
    yield Figure("A live table beside them", "opens" if live else "refused", "opens", bool(live))


async def _start_and_idle(stage, idle_s):
    calls, began = stage.rest.calls, time.monotonic()
    bot = await stage.start()
    await until(lambda: "has caught up" in bot.log, 120)
    start_s = time.monotonic() - began
    await asyncio.sleep(5)  # for the servers to arrive
    start_cpu_s = await bot.cpu_s()
    await asyncio.sleep(idle_s)
    return bot, {
        "start_s": start_s,
        "start_cpu_s": start_cpu_s,
        "idle_cpu_ms": (await bot.cpu_s() - start_cpu_s) * 1000,
        "megabytes": bot.megabytes,
        "calls": stage.rest.calls - calls,
    }


async def _deal(path, channels):
    ids = count(1)

    def deal(tx, channel):
        tx.overloaded = False  # by these very commands, which come far faster than any member's
        players = [
            Actor(channel.guild_id, channel.id, next(ids), name, name, request=next(ids))
            for name in ("Ann", "Bob", "Cy")
        ]
        table = hosting.open_game(tx, players[0], Options(pace=PaceKind.SLOW))
        for player in players:
            seats.sit(tx, player)
        hosting.deal(tx, players[0], table.id)

    runner = Runner(
        Database(path),
        Policy(6, 1.5, 1.5, 1200),
        Random(1),
        time.time,
        awake_since=lambda server: 0,
        shown_at=lambda table: 0,
        on_change=lambda record: None,
    )
    await runner.open()
    for at in range(0, len(channels), TABLES_A_SERVER):
        batch = channels[at : at + TABLES_A_SERVER]
        await asyncio.gather(*(runner.run(deal, it) for it in batch))
    await runner.database.write(lambda db: db.execute("UPDATE slots SET drawn = 1").rowcount)
    # Or the time spent making them would count as downtime, which is owed to each.
    await runner.database.write(lambda db: heartbeats.beat(db, "shard 0", time.time()))
    await runner.close()
