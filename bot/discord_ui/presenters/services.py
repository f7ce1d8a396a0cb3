"""What every presenter works with."""

import asyncio
from dataclasses import dataclass, field

from bot.discord_ui.presenters.languages import Languages
from bot.discord_ui.transport.api import Api
from bot.discord_ui.transport.layout import Layout
from bot.runtime.runner import Runner
from bot.runtime.strategy_process import StrategyProcess
from bot.runtime.tasks import Tasks


@dataclass(frozen=True)
class Services:
    api: Api
    layout: Layout
    runner: Runner
    tasks: Tasks
    languages: Languages
    strategy: StrategyProcess
    background: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the strategy process has work that no game is waiting for."""
