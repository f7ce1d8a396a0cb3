"""Where SQLite stops: the club's commands alone, with no Discord and nothing drawn.

A command holds the database's one write lock while it runs. So processes that share a database
cannot together take more clicks than this.
"""

import asyncio
import time
from itertools import count
from random import Random

from benchmarks.figure import Figure
from bot.actions import hosting
from bot.actions.tables import play, seats
from bot.core.actor import Actor
from bot.core.terms import Options
from bot.core.transaction import Policy
from bot.runtime.runner import Runner
from bot.storage.database import MAX_GROUP, Database
from bot.tables.table import Table
from engine.events import PROTECT


async def measure(folder, seconds):
    path, rng, requests = folder / "alone.db", Random(1), count(1)
    runner = Runner(
        Database(path),
        Policy(0, 0, 0, 1200),
        rng,
        time.time,
        awake_since=lambda server: 0,
        shown_at=lambda table: 0,
        on_change=lambda record: None,
    )
    await runner.database.open()

    def actor(server, user):
        user += 10 * server  # a member may open only a few tables
        return Actor(server, server, user, f"P{user}", f"p{user}", next(requests), False)

    async def open_table(server):
        table = await runner.run(hosting.open_game, actor(server, 1), Options(buy_in="900"))
        for user in range(1, 7):
            await runner.run(seats.sit, actor(server, user))
        return await runner.run(hosting.deal, actor(server, 1), table.id)

    async def play_on(table):
        clicks = 0
        while time.monotonic() < stop_at:
            if seat := table.to_act:
                deal, who = table.deal, actor(table.guild_id, seat.member.user_id % 10)
                action = rng.choice([it for it in deal.game.legal() if it != PROTECT])
                table = await runner.run(play.act, who, deal.number, deal.turn, action)
                clicks += 1
            else:
                table = await runner.run(_wake, table.id)
        return clicks

    tables = await asyncio.gather(*map(open_table, range(1, MAX_GROUP + 1)))
    stop_at = time.monotonic() + seconds
    clicks = sum(await asyncio.gather(*map(play_on, tables)))
    await runner.close()
    yield Figure("The most that one database takes", f"{clicks / seconds:,.0f} clicks/s")


def _wake(tx, table_id):
    tx.wake(table_id)
    return tx.get(Table, table_id)
