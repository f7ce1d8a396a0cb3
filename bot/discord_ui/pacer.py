"""Keeps the calls that count against Discord's global limit under it."""

import asyncio
from collections import deque
from collections.abc import Callable

CALLS_PER_S = 45
"""Discord allows 50. Interaction answers and token edits are exempt."""


class Pacer:
    def __init__(self, clock: Callable[[], float], share: float = 1) -> None:
        """``share`` is this process's part of the limit, which is the whole bot's."""
        self._clock = clock
        self._slots: deque[float] = deque(maxlen=max(1, int(CALLS_PER_S * share)))

    async def turn(self) -> None:
        now = self._clock()
        slot = max(now, self._slots[0] + 1) if len(self._slots) == self._slots.maxlen else now
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)
