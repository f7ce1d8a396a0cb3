"""Runs the computer players and the coach in one child process, at a low priority.

In a thread they would take the interpreter's lock from the tables. The process starts when it is
first needed, and again if it has died. It ends with the bot, however that ends.
"""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._pipe: Connection | None = None

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """One at a time, in order. The function, its arguments and its result must pickle."""
        ask = partial(self._ask, partial(work, *args, **kwargs))
        result: T = await asyncio.get_running_loop().run_in_executor(self._thread, ask)
        return result

    def close(self) -> None:
        self._thread.submit(self._hang_up)

    def _ask(self, work: Callable[[], Any]) -> Any:
        pipe = self._pipe = self._pipe or _start()
        try:
            pipe.send(work)
            result, error = pipe.recv()
        except (EOFError, OSError):
            self._hang_up()
            raise RuntimeError("the computer players' process has died") from None
        if error:
            raise error
        return result

    def _hang_up(self) -> None:
        if self._pipe:
            self._pipe.close()
            self._pipe = None


def _start() -> Connection:
    spawning = multiprocessing.get_context("spawn")  # a fork would share the bot's locks
    ours, theirs = spawning.Pipe()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy would spin on every core
    with theirs:
        spawning.Process(target=_serve, args=(theirs,), daemon=True).start()
    return ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then hangs up
    with suppress(EOFError, OSError):
        work = pipe.recv()
        if hasattr(os, "nice"):
            os.nice(19)  # after the imports, which on a busy machine would take many seconds
        while True:
            pipe.send(_outcome(work))
            work = pipe.recv()


def _outcome(work: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return work(), None
    except Exception as error:
        return None, error
