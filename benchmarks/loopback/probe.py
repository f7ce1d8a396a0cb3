"""Has a bot process print what cannot be seen from outside: holds of its loop, and refusals."""

import asyncio
import os
import time
from functools import cache

MIN_HOLD_S = 0.001


def tell(line):
    """Print in one write, so that no other thread's line lands inside it."""
    os.write(1, f"{line}\n".encode())


def install():
    from bot.discord_ui.commands.boundary import Boundary
    from bot.message import Refusal

    answer, watching = Boundary._answer, cache(_watch)

    async def answer_and_tell(boundary, ctx, handler):
        async def handle(ctx):
            try:
                return await handler(ctx)
            except Refusal as refusal:
                tell(f"refused {refusal.message.key}")
                raise

        watching(asyncio.get_running_loop())
        await answer(boundary, ctx, handle)
        tell(f"served {ctx.interaction.id} {time.monotonic()}")

    Boundary._answer = answer_and_tell


def _watch(loop, before=None):
    """A hold is the CPU time that the loop's thread uses between two of these calls."""
    now = time.thread_time()
    if before and now - before > MIN_HOLD_S:
        tell(f"held {now - before}")
    loop.call_later(MIN_HOLD_S, _watch, loop, now)
