"""Plays the turn of a computer player."""

import asyncio

from bot.actions import play, practice
from bot.runtime.runner import Runner
from bot.tables.table import Table


async def take_turn(runner: Runner, table: Table) -> None:
    """It thinks in a thread, outside any transaction. If the deal moves on, nothing is played."""
    choice = await asyncio.to_thread(practice.think, table, runner.rng)
    await runner.run_in(table.guild_id, play.act_for_computer, table.id, *choice)
