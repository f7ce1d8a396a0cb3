"""Runs audits and exports in turn, each in a child process."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from bot.core.job import JobContext
from bot.message import Refusal
from bot.runtime.worker import Worker

T = TypeVar("T")
Report = Callable[[float], Awaitable[object]]

MAX_RUNNING = 1
"""Each takes about 30 MB, and a host with 256 MB has room for one."""
MAX_WAITING = 11
REPORT_EVERY_S = 5.0


class Jobs:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._senders: set[Hashable] = set()
        # Each thread waits on one process. Not the default pool, which draws the pictures.
        self._threads = ThreadPoolExecutor(MAX_RUNNING, "job")

    @asynccontextmanager
    async def run(
        self, sender: Hashable, job: Callable[[JobContext], T], report: Report
    ) -> AsyncIterator[T]:
        """Gives the job's result. Its files last until the block ends. The job must pickle."""
        if sender in self._senders:
            raise Refusal("job.still_working")
        if len(self._senders) >= MAX_RUNNING + MAX_WAITING:
            raise Refusal("job.too_many")
        self._senders.add(sender)
        try:
            with TemporaryDirectory(prefix="fivestud-") as folder:
                yield await self._finish(Worker(self._database, Path(folder), job), report)
        finally:
            self._senders.remove(sender)

    async def _finish(self, worker: Worker[T], report: Report) -> T:
        outcome = asyncio.get_running_loop().run_in_executor(self._threads, worker.run)
        try:
            while not (await asyncio.wait([outcome], timeout=REPORT_EVERY_S))[0]:
                await report(worker.progress)
            return outcome.result()
        finally:
            if outcome.cancel():
                worker.stop()
