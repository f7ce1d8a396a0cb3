"""Has a bot process print what cannot be seen from outside: holds of its loop, and refusals."""

import asyncio
import time

MIN_HOLD_S = 0.001


def watch_holds(note):
    """``note`` gets the CPU time of each callback of the event loop."""
    run = asyncio.Handle._run

    def timed(handle):
        started = time.thread_time()
        run(handle)
        note(time.thread_time() - started)

    asyncio.Handle._run = timed
    return lambda: setattr(asyncio.Handle, "_run", run)


def install():
    from bot.core.message import Refusal
    from bot.discord_ui.commands.boundary import Boundary

    answer = Boundary._answer

    async def answer_and_tell(boundary, ctx, handler):
        async def handle(ctx):
            try:
                return await handler(ctx)
            except Refusal as refusal:
                print(f"refused {refusal.message.key}", flush=True)
                raise

        await answer(boundary, ctx, handle)
        print(f"served {ctx.interaction.id} {time.monotonic()}", flush=True)

    Boundary._answer = answer_and_tell
    watch_holds(lambda held_s: held_s > MIN_HOLD_S and print(f"held {held_s}", flush=True))
