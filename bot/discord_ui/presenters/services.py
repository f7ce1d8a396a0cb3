"""What every presenter works with."""

from dataclasses import dataclass

from bot.discord_ui.presenters.languages import Languages
from bot.discord_ui.transport.api import Api
from bot.runtime.runner import Runner
from bot.runtime.tasks import Tasks


@dataclass(frozen=True)
class Services:
    api: Api
    runner: Runner
    tasks: Tasks
    languages: Languages
