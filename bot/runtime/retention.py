"""Purges the data of servers that removed the bot long ago."""

import asyncio
import logging
from collections.abc import Callable

from bot.storage import installs, purges
from bot.storage.connection import Connection
from bot.storage.database import Database

log = logging.getLogger(__name__)


async def purge_expired(
    database: Database, application_id: int, connected: Callable[[int], bool], now: float
) -> None:
    """``connected`` says whether an invitation back to a server would have been heard by now."""

    def begin(db: Connection) -> list[int]:
        for guild_id in filter(connected, installs.expired(db, application_id, now)):
            purges.begin(db, guild_id)
        return purges.begun(db)

    for guild_id in await database.write(begin):
        while await asyncio.to_thread(purges.step, database.path, guild_id):
            await asyncio.sleep(purges.PAUSE_S)
        log.info("server=%s was purged", guild_id)
