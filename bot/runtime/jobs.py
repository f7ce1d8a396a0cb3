"""Audits and exports, each in a process of its own.

In a thread they would fight the tables for the interpreter's lock for as long as they ran. Here
they run at a low priority, on a read-only snapshot.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, TypeVar

from bot.core.job import JobContext
from engine.refusal import Refusal

T = TypeVar("T")

AT_ONCE = 2
MAX_WAITING = 10
REPORT_EVERY_S = 5.0

_WATCHERS = ThreadPoolExecutor(AT_ONCE, "errand")
"""Each waits on one process. Not the default pool, which draws the pictures."""
_senders: set[Hashable] = set()


@asynccontextmanager
async def run_job(
    database: Path,
    sender: Hashable,
    job: Callable[[JobContext], T],
    report: Callable[[float], Awaitable[object]],
) -> AsyncIterator[T]:
    """Gives the job's result. Its files last until the block ends. The job must be picklable."""
    if sender in _senders:
        raise Refusal("I am still working on your last request. Try again once it has arrived.")
    if len(_senders) >= AT_ONCE + MAX_WAITING:
        raise Refusal("I have too many exports and audits in hand. Try again in a few minutes.")
    _senders.add(sender)
    try:
        with TemporaryDirectory(prefix="fivestud-") as folder:
            yield await _Run(database, Path(folder), job).finish(report)
    finally:
        _senders.remove(sender)


class _Run(Generic[T]):
    def __init__(self, database: Path, folder: Path, job: Callable[[JobContext], T]) -> None:
        self._database, self._folder, self._job = database, folder, job
        self._process: subprocess.Popen[bytes] | None = None
        self._progress = 0.0

    async def finish(self, report: Callable[[float], Awaitable[object]]) -> T:
        outcome = asyncio.get_running_loop().run_in_executor(_WATCHERS, self._watch)
        try:
            while not (await asyncio.wait([outcome], timeout=REPORT_EVERY_S))[0]:
                await report(self._progress)
            return outcome.result()
        finally:
            if outcome.cancel() and self._process:
                self._process.kill()

    def _watch(self) -> T:
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.runtime.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        ) as self._process:
            order, news = self._process.stdin, self._process.stdout
            assert order and news
            with order:
                pickle.dump((self._database, self._folder, self._job), order)
            while news.peek():  # type: ignore[attr-defined]
                message = pickle.load(news)
                if isinstance(message, Refusal):
                    raise message
                if not isinstance(message, float):
                    result: T = message
                    return result
                self._progress = message
        raise RuntimeError(f"an errand ended with status {self._process.returncode}")
