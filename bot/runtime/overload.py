"""Notices when commands are slow to commit, so that practice can wait and tables be refused."""

import math
from collections import deque

SLOW_S = 0.1
MAX_SLOW = 300
WINDOW_S = 5
QUEUED_S = 0.04
"""Above the time for which writes are gathered, or every busy moment would count."""
MAX_QUEUED_A_SECOND = 20


class Overload:
    def __init__(self) -> None:
        self._slow = deque([-math.inf] * MAX_SLOW, maxlen=MAX_SLOW)
        self._queued = deque([-math.inf] * MAX_QUEUED_A_SECOND, maxlen=MAX_QUEUED_A_SECOND)

    def note(self, asked_at: float, committed_at: float) -> None:
        if committed_at > asked_at + SLOW_S:
            self._slow.append(committed_at)
        if committed_at > asked_at + QUEUED_S:
            self._queued.append(committed_at)

    def at(self, now: float) -> bool:
        return now - WINDOW_S < self._slow[0] <= now

    def near(self, now: float) -> bool:
        return now - 1 < self._queued[0] <= now
