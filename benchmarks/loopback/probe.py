"""Has a bot process print what cannot be seen from outside: holds of its loop, and refusals."""

import asyncio
import time

MIN_HOLD_S = 0.001


def install():
    from bot.core.message import Refusal
    from bot.discord_ui.commands.boundary import Boundary

    answer, run = Boundary._answer, asyncio.Handle._run

    async def answer_and_tell(boundary, ctx, handler):
        async def handle(ctx):
            try:
                return await handler(ctx)
            except Refusal as refusal:
                print(f"refused {refusal.message.key}", flush=True)
                raise

        await answer(boundary, ctx, handle)
        print(f"served {ctx.interaction.id} {time.monotonic()}", flush=True)

    def run_and_tell(callback):
        started = time.thread_time()
        run(callback)
        if (held_s := time.thread_time() - started) > MIN_HOLD_S:
            print(f"held {held_s}", flush=True)

    Boundary._answer, asyncio.Handle._run = answer_and_tell, run_and_tell
