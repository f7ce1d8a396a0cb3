"""Finding out whether a shard's gateway is alive.

A connection can die and stay open. discord.py notices after a minute or more, and by then a
player whose click never arrived would have been folded. It has no public way to ask sooner.
"""

import asyncio
import logging
import time
from contextlib import suppress
from socket import SHUT_RDWR
from typing import TYPE_CHECKING

from bot.discord_ui.transport import errors

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot

log = logging.getLogger(__name__)

PATIENCE_S = 4
POLL_S = 0.05
BETWEEN_BEATS_S = 1
"""The gateway takes 120 frames a minute."""


async def answers(bot: "StudBot", shard_id: int) -> bool:
    """Wait for any frame: they come in order, so every click made so far has then arrived.

    If none comes, hang up, and discord.py connects again.
    """
    if shard_id not in bot.shards_up:
        return False
    socket, asked_at = bot._get_websocket(shard_id=shard_id), time.perf_counter()
    for _ in range(round(PATIENCE_S / POLL_S)):  # counted, so that our own stalls do not count
        await asyncio.sleep(POLL_S)
        heart = socket._keep_alive
        if not heart or not socket.open:
            return False
        if heart._last_recv > asked_at:
            return True
        if heart._last_send < time.perf_counter() - BETWEEN_BEATS_S:
            with suppress(*errors.CUT_OFF):
                await socket.send_heartbeat(heart.beat())
    if shard_id in bot.shards_up:
        log.warning("shard=%s has gone silent, so it is connecting again", shard_id)
        bot.lose_shard(shard_id, silent_s=PATIENCE_S)
        with suppress(OSError):  # a polite close would wait 30 s for its reply
            socket.socket.get_extra_info("socket").shutdown(SHUT_RDWR)
    return False
