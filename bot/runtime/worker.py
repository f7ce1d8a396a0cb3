"""Runs one background job in a child process of its own, on a read-only snapshot."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from bot.core.job import JobContext
from bot.runtime.child import Child, report_progress
from bot.storage.snapshot import snapshot

T = TypeVar("T")


class Worker(Generic[T]):
    def __init__(self, database: Path, folder: Path, job: Callable[[JobContext], T]) -> None:
        self.progress = 0.0
        """The share that is done."""
        self._arguments = database, folder, job
        self._child: Child | None = None
        self._stopped = False

    def run(self) -> T:
        """Blocks until the job has given its result or its refusal."""
        with closing(Child()) as self._child:
            if self._stopped:
                raise InterruptedError
            return self._child.call(partial(_work, *self._arguments), self._note_progress)

    def stop(self) -> None:
        """Safe from any thread, at any time."""
        self._stopped = True
        if self._child:
            self._child.kill()

    def _note_progress(self, share: float) -> None:
        self.progress = share


def _work(database: Path, folder: Path, job: Callable[[JobContext], T]) -> T:
    with snapshot(database) as db:
        return job(JobContext(db, folder, report_progress))
