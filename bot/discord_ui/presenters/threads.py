"""Opens the thread that a game waits for, and archives it when the game is over."""

import logging

from bot.actions.upkeep import channel_changes
from bot.core.game import HostedGame
from bot.core.record import Record
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import errors
from bot.render.language import speaking
from bot.render.tables.table import title_of

log = logging.getLogger(__name__)


async def open_for(services: Services, game: Record) -> None:
    assert isinstance(game, HostedGame)
    with speaking(services.languages.of_server(game.guild_id)):
        title = title_of(game)
    if thread_id := await services.api.open_thread(game.home_id, title):
        await services.runner.run_in(game.guild_id, channel_changes.place, game.id, thread_id)
    else:
        await services.runner.run_in(game.guild_id, channel_changes.lose_channel, game.id)


def has_own(record: Record) -> bool:
    """Whether its channel is a thread that was opened for it."""
    return isinstance(record, HostedGame) and record.home_id not in (0, record.channel_id)


async def archive(services: Services, record: Record) -> None:
    """Tried once: Discord archives an idle thread by itself in the end."""
    try:
        await services.api.set_archived(record.channel_id, True)
    except errors.FAILED as error:
        if errors.code_of(error) != errors.ARCHIVED:
            log.info("%s could not archive its thread: %s", record.where, errors.describe(error))
