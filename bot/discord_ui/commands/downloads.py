"""Answering with an errand's work: its progress, then its files. Always privately."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bot.core.job import JobContext
from bot.discord_ui.transport import errors, layout
from bot.discord_ui.transport.reply import Reply
from bot.history import archives
from bot.render.screen import Download, Screen
from bot.runtime.jobs import run_job
from engine.refusal import Refusal

T = TypeVar("T")

MAX_FILES = 10


def require_attaching(reply: Reply) -> None:
    if not reply.pictures:
        raise Refusal("I lack Attach Files here. `/stud-admin check` says how to grant that.")


@asynccontextmanager
async def working(reply: Reply, job: Callable[[JobContext], T]) -> AsyncIterator[T]:
    """A long job gets a message that counts up, and goes once the answer is there."""
    webhook, counter = reply.token.webhook, 0

    async def report(share: float) -> None:
        nonlocal counter
        if reply.runner.clock() > reply.token.expires_at:
            raise Refusal("That took longer than Discord lets me answer. Try at a quieter time.")
        screen = Screen.of(f"Working: {share:.0%} done.")
        with suppress(*errors.FAILED):
            if counter:
                await webhook.edit_message(counter, **await layout.to_send(screen))
            else:
                counter = await reply.private(screen)

    sender = reply.actor.guild_id, reply.actor.user_id
    async with run_job(reply.runner.database.path, sender, job, report) as result:
        yield result
    if counter:
        with suppress(*errors.FAILED):
            await webhook.delete_message(counter)


async def send_files(reply: Reply, job: Callable[[JobContext], list[Path]], word: str) -> None:
    require_attaching(reply)
    async with working(reply, job) as paths:
        loads = list(_loads(paths))
        for number, load in enumerate(loads, start=1):
            files = [Download(it.name, await asyncio.to_thread(it.read_bytes)) for it in load]
            part = f" Part {number} of {len(loads)}." * (len(loads) > 1)
            await reply.private(Screen.of(word + part, *files))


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
