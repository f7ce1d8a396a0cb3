"""Runs the computer players and the coach in one child process, with a deadline for each answer.

The process starts when it is needed. It is ended when it overruns, and when it has long been idle.
"""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from bot.message import Refusal
from bot.runtime.child import Child, Ended

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

DEADLINE_S = 15.0
STARTING_S = 15.0
"""Added for a process's first answer, which waits for numpy and the strategies to load."""
IDLE_S = 600.0


class NoAnswer(Refusal):
    """The process died, or missed its deadline. The next call starts another."""


class StrategyProcess:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "strategy")
        self._child: Child | None = None
        self._timer: threading.Timer | None = None
        self._closed = False

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """One at a time, in order. The function, its arguments and its result must pickle."""
        call = partial(work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._ask, call)

    def close(self) -> None:
        """Waits for no answer."""
        self._closed = True
        if child := self._child:
            child.kill()
        self._thread.submit(self._end)

    def _ask(self, work: Callable[[], T]) -> T:
        if self._child and not self._child.running:
            self._end()
        deadline_s = DEADLINE_S if self._child else DEADLINE_S + STARTING_S
        child = self._child = self._child or Child()
        self._set_timer(0 if self._closed else deadline_s, child.kill)
        try:
            return child.call(work)
        except Ended:
            self._end()
            if not self._closed:
                log.warning("the computer players' process died or hung, and will start again")
            raise NoAnswer("job.no_answer") from None
        finally:
            if self._child:
                self._set_timer(IDLE_S, partial(self._thread.submit, self._end))

    def _end(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._child:
            self._child.close()
            self._child = None

    def _set_timer(self, delay_s: float, then: Callable[[], object]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(delay_s, then)
        self._timer.daemon = True
        self._timer.start()
