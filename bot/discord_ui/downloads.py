"""Answering with an errand's work: its progress, then its files. Always privately."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bot.club.books import parcels
from bot.club.books.desk import Desk
from bot.club.books.errands import errand
from bot.discord_ui import faults, layout
from bot.discord_ui.reply import Reply
from bot.render.screen import Download, Screen
from engine.refusal import Refusal

T = TypeVar("T")

MOST_FILES = 10


def require_attaching(reply: Reply) -> None:
    if not reply.pictures:
        raise Refusal("I lack Attach Files here. `/stud-admin check` says how to grant that.")


@asynccontextmanager
async def working(reply: Reply, job: Callable[[Desk], T]) -> AsyncIterator[T]:
    """A long job gets a message that counts up, and goes once the answer is there."""
    webhook, counter = reply.token.webhook, 0

    async def report(share: float) -> None:
        nonlocal counter
        if reply.club.clock() > reply.token.expires_at:
            raise Refusal("That took longer than Discord lets me answer. Try at a quieter time.")
        screen = Screen.of(f"Working: {share:.0%} done.")
        with suppress(*faults.FAILED):
            if counter:
                await webhook.edit_message(counter, **await layout.to_send(screen))
            else:
                counter = await reply.private(screen)

    sender = reply.visitor.guild_id, reply.visitor.user_id
    async with errand(reply.club.database.path, sender, job, report) as result:
        yield result
    if counter:
        with suppress(*faults.FAILED):
            await webhook.delete_message(counter)


async def send_files(reply: Reply, job: Callable[[Desk], list[Path]], word: str) -> None:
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
        if load and (size > parcels.LARGEST_UPLOAD or len(load) == MOST_FILES):
            yield load
            load = []
        load.append(path)
    yield load
