"""Runs the bot on Discord for ``fivestud run``, with its daily backup and its heartbeat."""

import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import suppress

import aiohttp
import discord

from bot.app import create_bot
from bot.core.record import prepare_formats
from bot.discord_ui.client import Parts
from bot.discord_ui.transport import compat
from bot.discord_ui.transport.permissions import INVITE
from bot.errors import OperatorError
from bot.health import HEARTBEAT_S
from bot.settings import Settings
from bot.storage import backups, heartbeats, locks
from bot.storage.database import Unavailable

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

WHERE_TO_GET_ONE = "Copy one from the Bot page of your application in Discord's developer portal."
BACKUP_CHECK_S = 3600
GARBAGE_CHECK_S = 5
REPLY_S = 10
GATHER_S = 0.02
"""The most between commits, when busy. Clicks then pass through each step together, while its code
is in the processor's caches."""


def serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value()
    if not token:
        raise OperatorError(
            f"DISCORD_TOKEN is not set, in the environment or in .env. {WHERE_TO_GET_ONE}"
        )
    if not (token.isascii() and token.isprintable()):
        raise OperatorError(f"DISCORD_TOKEN holds characters that no token has. {WHERE_TO_GET_ONE}")
    compat.hide_voice_warnings()
    logging.basicConfig(
        level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s %(message)s"
    )
    prepare_formats()
    _tune_interpreter()
    with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(settings, token))
    log.info("stopped")


def identify_delay(remaining: int, total: int, reset_after_s: float, shards: int) -> float:
    """Discord resets a token that connects too often, so a crash loop slows down in time."""
    if remaining >= total / 2:
        return 0
    return reset_after_s / max(1, remaining // shards - 1)


def _tune_interpreter() -> None:
    # Each SQL statement and each socket call lets go of the interpreter's lock. While a query
    # runs in a thread, getting it back would take 5 ms every time.
    sys.setswitchinterval(0.0005)
    # Play makes no cycles, and looking for them took a twelfth of its time: see _collect_garbage.
    gc.freeze()
    gc.disable()


async def _serve(settings: Settings, token: str) -> None:
    loop, me = asyncio.get_running_loop(), asyncio.current_task()
    assert me
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(me.cancel))
    async with create_bot(settings, gather_s=GATHER_S) as bot:
        try:
            await bot.login(token)
            compat.limit_waiting(bot, REPLY_S)
            advised, _, limit = await compat.bare_calls(bot).get_bot_gateway()
        except discord.LoginFailure:
            raise OperatorError(f"Discord refused DISCORD_TOKEN. {WHERE_TO_GET_ONE}") from None
        except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
            raise OperatorError(f"Discord cannot be reached: {error}") from None
        bot.shard_count = settings.shard_count or advised
        shards = settings.shard_ids or range(bot.shard_count)
        with locks.serving(settings.database, bot.shard_count, shards):
            link = discord.utils.oauth_url(bot.application_id or 0, permissions=INVITE)
            print(f"Invite the bot to a server: {link}", flush=True)
            reset_after_s = limit["reset_after"] / 1000
            if delay := identify_delay(
                limit["remaining"], limit["total"], reset_after_s, len(shards)
            ):
                log.warning("started very often today, so waiting %.0f s to connect", delay)
                await asyncio.sleep(delay)
            chores = [
                asyncio.create_task(_beat(bot.parts, settings, shards)),
                asyncio.create_task(bot.parts.clock.watch()),
                asyncio.create_task(_collect_garbage()),
            ]
            if settings.backups_kept and 0 in shards:
                chores.append(asyncio.create_task(_back_up(settings)))
            try:
                await bot.connect()
            except discord.ConnectionClosed as error:
                raise OperatorError(
                    f"Discord closed the connection with code {error.code}."
                ) from None
            finally:
                for chore in chores:
                    chore.cancel()
                await bot.close()  # before the locks are let go


async def _beat(parts: Parts, settings: Settings, shards: range) -> None:
    while True:
        up = all(await asyncio.gather(*(parts.gateway.answers(it) for it in shards)))
        if up:
            with suppress(Unavailable):
                await parts.runner.database.write(
                    lambda db: heartbeats.beat(db, settings.shards, time.time())
                )
        await asyncio.sleep(HEARTBEAT_S if up else 0.5)


async def _collect_garbage() -> None:
    """It stops every table at once, so it waits for an hour, or for a quarter more objects."""
    while True:
        held, due_at = sys.getallocatedblocks(), time.monotonic() + 3600
        while sys.getallocatedblocks() < held * 1.25 and time.monotonic() < due_at:
            await asyncio.sleep(GARBAGE_CHECK_S)
        gc.collect()


async def _back_up(settings: Settings) -> None:
    while True:
        now, keep = discord.utils.utcnow(), settings.backups_kept
        try:
            await asyncio.to_thread(backups.daily, settings.database, settings.backups, now, keep)
        except (OperatorError, OSError) as error:
            log.error("the daily backup failed: %s", error)
        await asyncio.sleep(BACKUP_CHECK_S)
