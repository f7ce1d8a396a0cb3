"""Answers privately with a background job's progress, and then with its files."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import TypeVar

from bot.core.job import JobContext
from bot.discord_ui.commands.context import Context
from bot.discord_ui.transport import errors, permissions
from bot.history import archives
from bot.message import Message, Refusal
from bot.render.messages import say
from bot.render.screen import Download, Screen, lines

T = TypeVar("T")

MAX_FILES = 10


def require_attaching(ctx: Context) -> None:
    permissions.require(ctx.interaction, "attach_files")


@asynccontextmanager
async def working(ctx: Context, job: Callable[[JobContext], T]) -> AsyncIterator[T]:
    """A long job gets a message that counts up, and goes once the answer is there."""
    webhook, counter = ctx.reply.token.webhook, 0

    async def report(share: float) -> None:
        nonlocal counter
        if ctx.now > ctx.reply.token.expires_at:
            raise Refusal("request.took_too_long")
        screen = Screen.of(say(Message("request.working", share=share)))
        with suppress(*errors.FAILED):
            if counter:
                await webhook.edit_message(counter, **await ctx.layout.to_send(screen))
            else:
                counter = await ctx.private(screen)

    sender = ctx.actor.guild_id, ctx.actor.user_id
    async with ctx.jobs.run(sender, job, report) as result:
        yield result
    if counter:
        with suppress(*errors.FAILED):
            await webhook.delete_message(counter)


async def send_files(ctx: Context, job: Callable[[JobContext], list[Path]], caption: str) -> None:
    require_attaching(ctx)
    async with working(ctx, job) as paths:
        loads = list(_loads(paths))
        for number, load in enumerate(loads, start=1):
            part = say(Message("request.part", part=number, parts=len(loads)))
            text = lines(caption, part if len(loads) > 1 else None)
            with ExitStack() as opened:
                files = [Download(it.name, _open(it, opened)) for it in load]
                await ctx.private(Screen.of(text, *files))


def _open(path: Path, opened: ExitStack) -> BufferedReader:
    file = path.open("rb")
    opened.callback(file.close)  # discord.py swaps that method for one that does nothing
    return file


def _loads(paths: list[Path]) -> Iterator[list[Path]]:
    """As many files to a message as it will take."""
    load: list[Path] = []
    for path in paths:
        size = sum(it.stat().st_size for it in (*load, path))
        if load and (size > archives.MAX_UPLOAD or len(load) == MAX_FILES):
            yield load
            load = []
        load.append(path)
    yield load
