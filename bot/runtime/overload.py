"""Notices when commands are slow to commit, so that practice can wait and tables be refused."""

import math
from collections import deque


class Overload:
    """Whether ``count`` commits have each taken over ``slow_s``, within the last ``window_s``."""

    def __init__(self, count: int, slow_s: float, window_s: float) -> None:
        self._slow = deque([-math.inf] * count, maxlen=count)
        self._slow_s, self._window_s = slow_s, window_s

    def note(self, asked_at: float, committed_at: float) -> None:
        if committed_at > asked_at + self._slow_s:
            self._slow.append(committed_at)

    def at(self, now: float) -> bool:
        return self._slow[0] > now - self._window_s
