"""Rate limits: so many calls in a window that opens with the first of them."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field

from loopback.model import Rejected


@dataclass
class Buckets:
    """One bucket for each key. A test may change the limit and the window."""

    limit: int
    window_s: float
    code: int = 0
    _windows: dict[Hashable, tuple[float, int]] = field(default_factory=dict)

    def take(self, key: Hashable, now: float) -> None:
        ends_at, used = self._window(key, now)
        if used >= self.limit:
            raise Rejected(429, self.code, "You are being rate limited.", _ceil(ends_at - now))
        self._windows[key] = ends_at, used + 1

    def headers(self, name: str, key: Hashable, now: float) -> dict[str, str]:
        ends_at, used = self._window(key, now)
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(self.limit - used, 0)),
            "X-RateLimit-Reset": str(_ceil(ends_at)),
            "X-RateLimit-Reset-After": str(_ceil(ends_at - now)),
        }

    def _window(self, key: Hashable, now: float) -> tuple[float, int]:
        ends_at, used = self._windows.get(key, (0, 0))
        return (ends_at, used) if now < ends_at else (now + self.window_s, 0)


def _ceil(seconds: float) -> float:
    """To the millisecond, and never too early."""
    return math.ceil(seconds * 1000) / 1000
