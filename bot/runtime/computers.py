"""Plays the turns of computer players, when the tables of people can spare the time."""

import asyncio
from random import Random

from bot.actions.tables import computer_turns
from bot.runtime.runner import Runner
from bot.runtime.thinker import Thinker
from bot.tables import run_of_turns
from bot.tables.table import Table

BUSY_WAIT_S = 1


async def take_turns(runner: Runner, thinker: Thinker, table: Table) -> None:
    """They think outside any transaction. If the deal moves on meanwhile, nothing is played."""
    deal = table.in_progress
    assert deal
    levels, rng = computer_turns.levels(table), Random(runner.rng.getrandbits(128))
    actions = await thinker.run(run_of_turns.choose, deal.game, deal.deck, levels, rng)
    while runner.busy:
        await asyncio.sleep(BUSY_WAIT_S)
    await runner.run_in(
        table.guild_id, computer_turns.play, table.id, deal.number, deal.turn, actions
    )
