"""Deletes the data of servers that have removed the bot, and abandoned private games."""

import asyncio
import logging
from collections.abc import Callable, Collection

from bot.errors import OperatorError
from bot.storage import erased_servers, installs, private_games, purges
from bot.storage.connection import Connection
from bot.storage.database import Database, Unavailable

log = logging.getLogger(__name__)


class Retention:
    def __init__(
        self, database: Database, clock: Callable[[], float], application_id: Callable[[], int]
    ) -> None:
        self._database = database
        self._clock = clock
        self._application_id = application_id

    async def joined(self, guild_id: int) -> None:
        await self._note(lambda db: installs.joined(db, self._application_id(), guild_id))

    async def removed(self, guild_id: int) -> None:
        application_id, now = self._application_id(), self._clock()
        await self._note(lambda db: installs.removed(db, application_id, guild_id, now))

    async def listed(self, guild_ids: Collection[int], on_shard: Callable[[int], bool]) -> None:
        """Takes Discord's full list of one shard's servers, the unavailable ones included."""
        application_id, now = self._application_id(), self._clock()
        await self._note(lambda db: installs.listed(db, application_id, guild_ids, on_shard, now))

    async def purge(self, absent: Callable[[int], bool]) -> None:
        """``absent`` says that a server's shard is connected here, and still lacks that server."""

        def begin(db: Connection) -> list[int]:
            private_games.clear_old(db, self._clock())
            expired = installs.expired(db, self._application_id(), self._clock())
            for guild_id in filter(absent, expired):
                erased_servers.note(db, guild_id)
                purges.begin(db, guild_id)
            return purges.begun(db)

        try:
            for guild_id in await self._database.write(begin):
                while await asyncio.to_thread(purges.step, self._database.path, guild_id):
                    await asyncio.sleep(purges.PAUSE_S)
                log.info("server=%s was purged", guild_id)
        except (Unavailable, OperatorError) as error:
            log.warning("purging waits until the next day or connection: %s", error)

    async def _note(self, work: Callable[[Connection], None]) -> None:
        try:
            await self._database.write(work)
        except Unavailable as error:  # the next connection's list makes up for it
            log.warning("a change in the bot's servers could not be saved: %s", error)
