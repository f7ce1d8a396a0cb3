"""Keeps the calls that count against Discord's global limit under it."""

import asyncio
import math
import time
from collections import deque

CALLS_PER_S = 40
"""Discord allows 50, counted as they arrive. Interaction answers and token edits are exempt."""
BURST = 4
"""More at once could be held up on the way, and arrive in one second with the next second's."""
MIN_SLEEP_S = 0.001


class RateLimiter:
    """A caller only ever sleeps, and waits on no lock: a simulator can tell that it is idle."""

    def __init__(self, share: float) -> None:
        """``share`` is this process's part of the limit, which is the whole bot's."""
        burst = max(1, int(BURST * share))
        self.waiting = 0
        self._spacing_s = burst / (CALLS_PER_S * share)
        self._promised = deque([-math.inf] * burst, maxlen=burst)
        self._taken = deque([-math.inf] * burst, maxlen=burst)

    async def turn(self) -> None:
        at = max(time.monotonic(), self._promised[0] + self._spacing_s)
        self._promised.append(at)
        self.waiting += 1
        try:
            # After a stall many are due at once, so the turns that were taken count too.
            while (
                wait := max(at, self._taken[0] + self._spacing_s) - time.monotonic()
            ) > MIN_SLEEP_S:
                await asyncio.sleep(wait)
        finally:
            self.waiting -= 1
        self._taken.append(time.monotonic())
