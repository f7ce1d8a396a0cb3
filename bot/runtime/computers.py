"""Plays the turns of computer players, when the tables of people can spare the time."""

import asyncio
from collections.abc import Callable
from random import Random

from bot.actions.tables import computer_turns
from bot.runtime.runner import Runner
from bot.runtime.strategy_process import NoAnswer, StrategyProcess
from bot.tables import run_of_turns
from bot.tables.table import Table
from engine.deal import Deal
from engine.events import Action

BUSY_WAIT_S = 1


def check_or_fold(deal: Deal) -> Action:
    """What a person who runs out of time does. It is the bring-in, if that is owed."""
    return deal.legal()[0]


async def take_turns(
    runner: Runner,
    strategy: StrategyProcess,
    table: Table,
    fallback: Callable[[Deal], Action] | None,
) -> None:
    """They think outside any transaction. If the deal moves on meanwhile, nothing is played.

    If they give no answer, ``fallback`` makes one move. Without one, this raises ``NoAnswer``.
    """
    deal = table.in_progress
    assert deal
    levels, rng = computer_turns.levels(table), Random(runner.rng.getrandbits(128))
    try:
        actions = await strategy.run(run_of_turns.choose, deal.game, deal.deck, levels, rng)
    except NoAnswer:
        if not fallback:
            raise
        actions = [fallback(deal.game)]
    while runner.busy:
        await asyncio.sleep(BUSY_WAIT_S)
    await runner.run_in(
        table.guild_id, computer_turns.play, table.id, deal.number, deal.turn, actions
    )
