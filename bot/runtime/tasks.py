"""Starts asyncio tasks, logs their failures, and waits for them at shutdown."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self.finishing = False
        self._finished = False

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        if self._finished:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)

    async def idle(self) -> None:
        """Wait until nothing is running."""
        while self._running:
            await asyncio.wait(self._running)

    async def finish(self, patience_s: float = 3) -> None:
        """Let what is running end, with whatever it starts, and cancel what takes too long."""
        self.finishing = True
        with suppress(TimeoutError):
            async with asyncio.timeout(patience_s):
                await self.idle()
        self._finished = True
        for task in self._running:
            task.cancel()

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background work failed", exc_info=error)
