"""A member's quiet hours, and the arithmetic of a clock that stands still in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.storage import preferences
from bot.storage.connection import Connection

MAX_QUIET_HOURS = 12


@dataclass(frozen=True)
class QuietHours:
    """By the member's own wall clock, every day. With ``start`` equal to ``end`` there are none."""

    start: int = 0
    end: int = 0
    zone: str = "UTC"

    @property
    def hours(self) -> int:
        return (self.end - self.start) % 24

    def next_awake(self, at: float) -> float:
        """``at`` itself, or else the end of the quiet hours in which it lies."""
        start, end = next(self._nights(at), (at, at))
        return end if start <= at else at

    def after(self, at: float, seconds: float) -> float:
        """When a clock that starts then has run for so long."""
        for start, end in self._nights(at):
            if at + seconds <= start:
                break
            at, seconds = end, seconds - max(0, start - at)
        return at + seconds

    def between(self, since: float, until: float) -> float:
        """How long a clock runs from the one moment to the other."""
        seconds = until - since
        for start, end in self._nights(since):
            if start >= until:
                break
            seconds -= min(end, until) - max(start, since)
        return seconds

    def _nights(self, at: float) -> Iterator[tuple[float, float]]:
        """The start and the end of each quiet spell that ends later than ``at``."""
        if not self.hours:
            return
        zone = ZoneInfo(self.zone)
        day = datetime.fromtimestamp(at, zone).date() - timedelta(days=1)
        while True:
            start = datetime.combine(day, time(self.start), zone)
            end = start + timedelta(hours=self.hours)  # on the wall, also across a clock change
            if end.timestamp() > at:
                yield start.timestamp(), end.timestamp()
            day += timedelta(days=1)


NO_QUIET_HOURS = QuietHours()


def quiet_hours_of(db: Connection, member_id: int) -> QuietHours:
    return QuietHours(*preferences.quiet_hours(db, member_id) or ())
