from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.core.quiet import NO_QUIET_HOURS, QuietHours

HOUR = 3600
NIGHT = QuietHours(23, 7, "Europe/London")


def london(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/London")).timestamp()


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2026-01-05 08:00", 12, "2026-01-05 20:00"),
        ("2026-01-05 20:00", 12, "2026-01-06 16:00"),
        ("2026-01-06 02:00", 1, "2026-01-06 08:00"),
        ("2026-01-05 07:00", 72, "2026-01-09 15:00"),
        ("2026-03-28 22:00", 2, "2026-03-29 08:00"),  # the clocks go forward
        ("2026-10-24 22:00", 2, "2026-10-25 08:00"),  # and back
    ],
)
def test_a_clock_stands_still_by_the_members_own_wall_clock(start, hours, end):
    assert NIGHT.after(london(start), hours * HOUR) == london(end)
    assert NIGHT.between(london(start), london(end)) == hours * HOUR


def test_quiet_hours_include_their_start_and_not_their_end():
    for at, awake in (("05 22:59", "05 22:59"), ("05 23:00", "06 07:00"), ("06 07:00", "06 07:00")):
        assert NIGHT.next_awake(london(f"2026-01-{at}")) == london(f"2026-01-{awake}")
    assert (NO_QUIET_HOURS.next_awake(5), NO_QUIET_HOURS.after(5, 30)) == (5, 35)


def test_any_quiet_hours_give_the_whole_clock_also_where_an_hour_is_skipped_or_repeated():
    rng = Random(1)
    for _ in range(500):
        start = rng.choice([0, 1, 2, 3, 14, 23])
        quiet = QuietHours(start, (start + rng.randint(1, 12)) % 24, "Europe/London")
        at = london(rng.choice(["2026-03-27", "2026-10-23"])) + rng.randrange(72 * HOUR)
        seconds = rng.randint(1, 72) * HOUR
        assert quiet.between(at, quiet.after(at, seconds)) == seconds
