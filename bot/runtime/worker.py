"""Runs one background job in a child process, at a low priority, on a read-only snapshot."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Generic, TypeVar

from bot.core.job import JobContext
from bot.message import Refusal
from bot.storage.snapshot import snapshot

T = TypeVar("T")

STOP_CHECK_S = 0.1


class Worker(Generic[T]):
    def __init__(self, database: Path, folder: Path, job: Callable[[JobContext], T]) -> None:
        self.progress = 0.0
        """The share that is done."""
        self._arguments = database, folder, job
        self._stopped = False

    def run(self) -> T:
        """Blocks until the job has given its result or its refusal."""
        spawning = multiprocessing.get_context("spawn")  # a fork would share the bot's locks
        receiver, sender = spawning.Pipe(duplex=False)
        process = spawning.Process(target=_work, args=(*self._arguments, sender), daemon=True)
        with sender:
            process.start()
        try:
            return self._follow(receiver)
        except EOFError:
            raise RuntimeError("a background job ended with no result") from None
        finally:
            process.kill()
            process.join()
            receiver.close()

    def stop(self) -> None:
        """Safe from any thread, at any time."""
        self._stopped = True

    def _follow(self, receiver: Connection) -> T:
        while not self._stopped:
            if wait([receiver], STOP_CHECK_S):
                match receiver.recv():
                    case "progress", share:
                        self.progress = share
                    case "refusal", refusal:
                        raise refusal
                    case "result", value:
                        result: T = value
                        return result
        raise InterruptedError


def _work(database: Path, folder: Path, job: Callable[[JobContext], T], sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops this
    multiprocessing.current_process().daemon = False  # or the audit could start no processes
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        with snapshot(database) as db:
            result = job(JobContext(db, folder, lambda share: sender.send(("progress", share))))
        sender.send(("result", result))
    except Refusal as refusal:
        sender.send(("refusal", refusal))
