"""Finds out whether a shard's gateway connection is alive.

A connection can die and stay open. discord.py notices after a minute or more, and by then a
player whose click never arrived would have been folded.
"""

import asyncio
import logging
import time
from contextlib import suppress

import discord

from bot.discord_ui.transport import compat, errors
from bot.runtime.uptime import Uptime

log = logging.getLogger(__name__)

PATIENCE_S = 4
POLL_S = 0.05
BETWEEN_BEATS_S = 1
"""The gateway takes 120 frames a minute."""


class Gateway:
    def __init__(self, client: discord.AutoShardedClient, uptime: Uptime) -> None:
        self._client, self._uptime = client, uptime

    async def clicks_arrived(self, guild_id: int) -> bool:
        """Frames come in order, so after the next one every click made so far has arrived."""
        return await self.answers(self._uptime.shard_of(guild_id)) and self._uptime.is_up(guild_id)

    async def answers(self, shard: int) -> bool:
        """Wait for any frame. If none comes, hang up, and discord.py connects again."""
        if shard not in self._uptime.shards_up:
            return False
        if not (socket := compat.Socket.of(self._client, shard)):
            return True
        asked_at = time.perf_counter()
        for _ in range(round(PATIENCE_S / POLL_S)):  # counted, so that our own stalls do not count
            await asyncio.sleep(POLL_S)
            if not socket.open:
                return False
            if socket.heard_since(asked_at):
                return True
            with suppress(*errors.CUT_OFF):
                await socket.beat(BETWEEN_BEATS_S)
        if shard in self._uptime.shards_up:
            log.warning("shard=%s has gone silent, so it is connecting again", shard)
            self._uptime.shard_lost(shard, silent_s=PATIENCE_S)
            socket.cut()
        return False
