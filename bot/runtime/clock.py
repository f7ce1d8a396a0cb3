"""Tells the time, and notices when the host's clock is set, or the host has been asleep.

Timers run on the monotonic clock and records hold wall times, so a step in one against the other
leaves every timer wrong.
"""

import asyncio
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

MIN_STEP_S = 5
WATCH_EVERY_S = 5


class Alarm(Protocol):
    def cancel(self) -> None: ...


CallLater = Callable[[float, Callable[[], None]], Alarm]


@dataclass(frozen=True)
class Time:
    """Where the time comes from. The demo's can be put forward."""

    wall: Callable[[], float]
    steady: Callable[[], float] = lambda: time.monotonic()
    call_later: CallLater = lambda *args: asyncio.get_running_loop().call_later(*args)


class WallClock:
    def __init__(self, source: Time, on_step: Callable[[float], None]) -> None:
        """``on_step`` gets the step in seconds, before anybody on the loop sees the new time."""
        self._wall, self._steady, self._on_step = source.wall, source.steady, on_step
        self._thread = threading.current_thread()
        self._last: tuple[float, float] | None = None
        self._longest_gap_s = math.inf

    def now(self) -> float:
        now = self._wall()
        if threading.current_thread() is self._thread:
            steady = self._steady()
            (wall_before, steady_before), self._last = self._last or (now, steady), (now, steady)
            step_s = now - wall_before - min(steady - steady_before, self._longest_gap_s)
            if abs(step_s) > MIN_STEP_S:
                self._on_step(step_s)
        return now

    async def watch(self) -> None:
        """Look often, for a step while nobody plays.

        A long gap between looks is then a step too: on Windows, the monotonic clock runs in sleep.
        """
        self.now()
        self._longest_gap_s = WATCH_EVERY_S
        while True:
            await asyncio.sleep(WATCH_EVERY_S)
            self.now()
