"""Runs the bot on Discord for ``fivestud run``, with its daily backup and its heartbeat."""

import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import suppress

import discord

from bot import first_run
from bot.app import create_bot
from bot.core.record import prepare_formats
from bot.discord_ui.client import Parts
from bot.discord_ui.transport import compat
from bot.errors import OperatorError
from bot.health import HEARTBEAT_S
from bot.settings import Settings
from bot.storage import backups, erasure_log, heartbeats, locks
from bot.storage.database import Unavailable

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

ERASURE_CHECK_S = 60
BACKUP_CHECK_S = 3600
REPLY_S = 10


def serve(settings: Settings) -> None:
    compat.hide_voice_warnings()
    token = first_run.find_token(settings)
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
    gc.freeze()


async def _serve(settings: Settings, token: str) -> None:
    loop, me = asyncio.get_running_loop(), asyncio.current_task()
    assert me
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(me.cancel))
    async with create_bot(settings) as bot:
        with first_run.explaining_login(token):
            await bot.login(token)
            compat.limit_waiting(bot, REPLY_S)
            advised, _, limit = await compat.bare_calls(bot).get_bot_gateway()
        bot.shard_count = settings.shard_count or advised
        shards = settings.shard_ids or range(bot.shard_count)
        with locks.serving(settings.database, bot.shard_count, shards):
            assert bot.application
            print(first_run.invitation(bot.application), flush=True)
            reset_after_s = limit["reset_after"] / 1000
            if delay := identify_delay(
                limit["remaining"], limit["total"], reset_after_s, len(shards)
            ):
                log.warning("started very often today, so waiting %.0f s to connect", delay)
                await asyncio.sleep(delay)
            chores = [
                asyncio.create_task(_beat(bot.parts, settings, shards)),
                asyncio.create_task(bot.parts.clock.watch()),
            ]
            if 0 in shards:
                chores.append(asyncio.create_task(_follow_erasures(settings)))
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


async def _back_up(settings: Settings) -> None:
    while True:
        now, keep = discord.utils.utcnow(), settings.backups_kept
        try:
            await asyncio.to_thread(backups.daily, settings.database, settings.backups, now, keep)
        except (OperatorError, OSError) as error:
            log.error("the daily backup failed: %s", error)
        await asyncio.sleep(BACKUP_CHECK_S)


async def _follow_erasures(settings: Settings) -> None:
    """Note each erasure for a later restore, and clear its traces from the write-ahead log."""
    database, traces = settings.database, False
    while True:
        try:
            traces |= await asyncio.to_thread(erasure_log.update, database, settings.backups)
        except OperatorError as error:
            log.warning("%s", error)
        traces = traces and not await asyncio.to_thread(erasure_log.empty_journal, database)
        await asyncio.sleep(ERASURE_CHECK_S)
