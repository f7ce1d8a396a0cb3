"""Keeps the calls that count against Discord's global limit under it."""

import asyncio
from collections import deque
from collections.abc import Callable

CALLS_PER_S = 40
"""Discord allows 50, counted as they arrive. Interaction answers and token edits are exempt."""
BURST = 4
"""More at once could be held up on the way, and arrive in one second with the next second's."""


class RateLimiter:
    def __init__(self, clock: Callable[[], float], share: float = 1) -> None:
        """``share`` is this process's part of the limit, which is the whole bot's."""
        burst = max(1, int(BURST * share))
        self._clock = clock
        self._spacing_s = burst / (CALLS_PER_S * share)
        self._latest = deque([0.0] * burst, maxlen=burst)
        self._queue = asyncio.Lock()

    async def turn(self) -> None:
        async with self._queue:
            if (wait := self._latest[0] + self._spacing_s - self._clock()) > 0:
                await asyncio.sleep(min(wait, self._spacing_s))  # the clock may be set back
            self._latest.append(self._clock())
