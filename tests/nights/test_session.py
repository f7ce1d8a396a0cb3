from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.nights.calendar import Calendar
from bot.nights.session import Plan, Schedule, Session
from bot.typed.when import Repeat

LONDON = ZoneInfo("Europe/London")
at = datetime.fromisoformat


def next_start(first, zone, repeat, after):
    schedule = Schedule(first, first.fold, zone.key, repeat)
    session = Session(
        guild_id=1, channel_id=1, plan=Plan("", None, schedule, None, None, None), after=0
    )
    nights = Calendar(session, [], 0).coming(since=after.timestamp())
    return next((schedule.local(it.starts_at) for it in nights), None)


def starts(first, repeat, count, zone=LONDON):
    moment, found = at("2020-01-01T00:00Z"), []
    while len(found) < count and (moment := next_start(first, zone, repeat, moment)):
        found.append(moment)
    return found


def series(first, repeat, count, zone=LONDON):
    return [f"{start:%m-%d %H:%M %Z}" for start in starts(at(first), repeat, count, zone)]


def test_a_single_night_starts_once():
    assert series("2027-03-05 20:00", Repeat.ONCE, 3) == ["03-05 20:00 GMT"]


def test_a_weekly_game_keeps_its_local_time_across_a_clock_change():
    assert series("2027-03-26 20:00", Repeat.WEEKLY, 2) == ["03-26 20:00 GMT", "04-02 20:00 BST"]


def test_a_fortnightly_game_keeps_its_weeks_years_later():
    start = next_start(at("2027-01-01 20:00"), LONDON, Repeat.FORTNIGHTLY, at("2127-01-01T00:00Z"))
    assert (start.replace(tzinfo=None) - at("2027-01-01 20:00")) == timedelta(weeks=2 * 2609)


def test_a_skipped_time_moves_forward_for_that_night_only():
    assert series("2027-03-28 01:30", Repeat.DAILY, 2) == ["03-28 02:30 BST", "03-29 01:30 BST"]


def test_a_time_that_moves_forward_past_midnight_is_not_lost():
    nuuk = ZoneInfo("America/Nuuk")
    after = datetime(2027, 3, 28, 0, 10, tzinfo=nuuk)
    start = next_start(at("2027-03-01 23:30"), nuuk, Repeat.DAILY, after)
    assert start == after + timedelta(minutes=20)


def test_a_time_that_occurs_twice_starts_once():
    assert series("2027-10-31 01:30", Repeat.DAILY, 2) == ["10-31 01:30 BST", "11-01 01:30 GMT"]
    between = datetime(2027, 10, 31, 1, 10, fold=1, tzinfo=LONDON)
    assert next_start(at("2027-10-01 01:30"), LONDON, Repeat.DAILY, between).day == 1


def test_a_first_night_can_be_the_second_time_round():
    [start] = starts(at("2027-10-31 01:30").replace(fold=1), Repeat.ONCE, 2)
    assert start.tzname() == "GMT"


@pytest.mark.parametrize(
    ("first", "days"),
    [
        ("2027-11-05", ["11-05", "12-03", "01-07", "02-04"]),
        ("2027-02-26", ["02-26", "03-26", "04-23", "05-28"]),
        ("2027-01-29", ["01-29", "02-26", "03-26", "04-30"]),
    ],
)
def test_monthly_means_the_same_weekday_of_the_month(first, days):
    assert [start[:5] for start in series(f"{first} 20:00", Repeat.MONTHLY, 4)] == days


def test_weekdays_leave_out_the_weekend():
    assert [it[:5] for it in series("2027-03-04 20:00", Repeat.WEEKDAYS, 3)] == [
        "03-04",
        "03-05",
        "03-08",
    ]


@settings(derandomize=True, deadline=None)
@given(
    st.datetimes(at("2027-01-01"), at("2029-01-01")).map(lambda it: it.replace(microsecond=0)),
    st.sampled_from([repeat for repeat in Repeat if repeat != Repeat.ONCE]),
    st.sampled_from(["Europe/London", "Australia/Lord_Howe", "America/Santiago"]).map(ZoneInfo),
    st.floats(0, 0.999),
)
def test_asking_at_any_moment_gives_the_same_series(first, repeat, zone, share):
    walked = [start.astimezone(UTC) for start in starts(first, repeat, 30, zone)]
    after = walked[0] + (walked[-1] - walked[0]) * share
    expected = next(start for start in walked if start > after)
    assert next_start(first, zone, repeat, after).astimezone(UTC) == expected
