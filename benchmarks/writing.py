"""Where SQLite stops: the club's commands alone, with no Discord and nothing drawn.

A command holds the database's one write lock while it runs. So processes that share a database
cannot together take more clicks than this.
"""

import asyncio
import time
from itertools import count
from random import Random

from benchmarks.figure import Figure
from bot.club.club import Club
from bot.club.tables import hosting, joining, play
from bot.club.tables.table import Table
from bot.club.terms import Options
from bot.club.transaction import Policy
from bot.club.visitor import Visitor
from bot.storage.database import LARGEST_GROUP, Database
from engine.events import PROTECT


async def measure(folder, seconds):
    path, rng, requests = folder / "alone.db", Random(1), count(1)
    club = Club(Database(path), Policy(0, 0, 0, 1200), rng, time.time)
    await club.database.open()

    def visitor(server, user):
        return Visitor(server, server, user, f"P{user}", f"p{user}", next(requests), False)

    async def open_table(server):
        table = await club.run(hosting.open_game, visitor(server, 1), Options(buy_in="900"))
        for user in range(1, 7):
            await club.run(joining.sit, visitor(server, user))
        return await club.run(hosting.deal, visitor(server, 1), table.id)

    async def play_on(table):
        clicks = 0
        while time.monotonic() < stop_at:
            if seat := table.to_act:
                deal, who = table.deal, visitor(table.guild_id, seat.member.user_id)
                action = rng.choice([it for it in deal.game.legal() if it != PROTECT])
                table = await club.run(play.act, who, deal.number, deal.turn, action)
                clicks += 1
            else:
                table = await club.run(_wake, table.id)
        return clicks

    club.reachable = lambda guild_id: False  # the loop above wakes each table itself
    tables = await asyncio.gather(*map(open_table, range(1, LARGEST_GROUP + 1)))
    stop_at = time.monotonic() + seconds
    clicks = sum(await asyncio.gather(*map(play_on, tables)))
    await club.close()
    yield Figure("The most that one database takes", f"{clicks / seconds:,.0f} clicks/s")


def _wake(tx, table_id):
    tx.wake(table_id)
    return tx.get(Table, table_id)
