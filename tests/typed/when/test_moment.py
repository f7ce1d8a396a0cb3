from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.message import Refusal
from bot.render.messages import say
from bot.render.vocabulary import describe
from bot.typed.when import parse_days, parse_when
from tests.refusals import refused

LONDON = ZoneInfo("Europe/London")
at = datetime.fromisoformat
TUESDAY = "2027-03-02 15:00"


def read(text, now=TUESDAY, zone=LONDON):
    when = parse_when(text, zone)
    return when.start(at(now).replace(tzinfo=zone), when.zone or zone)


MEANINGS = {
    "2027-03-05 20:00": [
        *["friday 8pm", "Fri 20:00", "friday at 8pm", "  FRIDAY   8 PM ", "8pm friday", "fri 8p"],
        *["fri. 20h00", "friday 20h", "friday 2000", "friday 20.00", "friday 8 p.m.", "fri@8pm"],
        *["this friday 8pm", "at 8pm on Friday", "friday night at 8", "friday 8 in the evening"],
        *["2027-03-05 20:00", "2027-03-05T20:00:00", "2027/3/5 8pm", "5 march 8pm", "5mar 8pm"],
        *["March 5th, 8 PM", "8 pm march 5", "the 5th of March 2027 at 20:00", "march 5 20:00"],
        *["Friday, March 5, 2027 - 8:00 PM", "friday the 5th 8pm", "in 3 days at 8pm"],
        *["friday 8pm GMT", "friday 8pm london time", "friday 20:00pm", "friday at 20"],
        *["<t:1804276800:F>", "<t:1804276800>", "<t:1804276800:F> (<t:1804276800:R>)", "fri8pm"],
        *["fri 5/3 8pm", "fri 3/5 8pm", "fri 5.3. 20:00", "friday 05.03 8pm", "friday eight pm"],
        *["2027-03-05T20:00:00Z", "2027-03-05T15:00-05:00", "friday 10pm UTC+2", "fri 8pm-ish"],
        *["friday 8pm UK", "8pm uk time friday", "friday 8pm in London", "march 5 2000"],
        *[
            "first friday of march 8pm",
            "march 5 - 8pm",
            "friday: 8pm server time",
            "2027-03-05 21:00 +01:00",
            "friday nite around 8",
        ],
    ],
    "2027-03-19 20:00": [
        *["friday in two weeks 8pm", "in 2 weeks on friday at 8pm", "two weeks from friday 8pm"],
        *["friday in a fortnight 8pm", "friday the week after next 8pm", "fri 19 at 8pm"],
        *["nineteenth of march 8pm", "friday the nineteenth at eight pm", "19.3 20:00"],
        *["friday 2 weeks from now 8pm", "19.03 20.00", "friday 19 20:00"],
    ],
    "2027-03-10 20:00": ["a week from tomorrow 8pm", "wed of next week 8pm", "wed in a week 8pm"],
    "2027-03-15 20:00": [
        "a week on monday 8pm",
        "in a week from monday 8pm",
        "the monday after next 8pm",
    ],
    "2027-03-21 20:00": ["the twenty-first at 8pm", "march twenty first 8pm"],
    "2027-04-02 20:00": ["first friday of next month 8pm", "the second of next month 8pm"],
    "2027-03-05 20:45": ["fri quarter to nine pm", "fri 15 minutes to 9pm", "fri 20 45"],
    "2027-03-06 01:00": ["friday 20:00 -0500"],
    "2027-03-05 23:45": ["friday quarter to midnight", "friday night quarter to 12"],
    "2027-03-03 20:30": ["tomorrow 8.30pm", "tmrw 830pm", "weds 8 30 pm", "tomorrow night 8:30"],
    "2027-03-02 21:00": ["tonight 9", "9pm", "today 21:00", "9 o'clock tonight", "this evening 9"],
    "2027-03-02 17:00": ["in 2 hours", "in 2h", "in two hours", "120 minutes from now"],
    "2027-03-03 00:00": ["midnight", "tonight 12", "tonight at midnight", "12am", "24:00"],
    "2027-03-03 01:00": ["tonight 1", "1am", "tonight 1am", "tuesday night 01:00"],
    "2027-03-03 12:00": ["tomorrow noon", "12 noon tomorrow", "wed 12pm", "wed 12:00"],
    "2027-03-06 00:00": ["friday midnight"],
    "2027-03-05 08:00": ["friday 08:00", "friday 8am", "friday morning at 8"],
    "2027-03-05 10:30": ["2027-03-05 10:30"],
    "2027-03-09 20:00": ["next tuesday 8pm", "in a week 8pm", "tues next week 8pm"],
    "2027-03-09 14:00": ["tuesday 2pm"],
    "2027-03-02 20:00": ["tuesday 8pm", "2 march 8pm"],
    "2027-03-08 20:00": ["next monday 8pm", "8 march 8pm"],
    "2027-04-01 20:00": ["the 1st 8pm"],
    "2027-04-04 20:00": ["4/4 8pm"],
    "2027-12-25 20:00": ["25/12 8pm", "12/25/27 8pm", "25.12.2027 20:00", "25-Dec-2027 8pm"],
    "2028-01-07 20:00": ["7 jan 8pm"],
    "2028-02-29 20:00": ["29 feb 8pm"],
}
REFUSALS = {
    "when.time_or_range": ["friday ten to nine pm", "friday five to eight pm"],
    "when.other_last_day": ["friday 8pm to 7 march 2am", "friday 8pm to friday 2am"],
    "when.two_days": ["monday in two weeks 8pm", "next friday 8pm", "03/04 8pm", "4.3.2027 20:00"],
    "when.am_or_pm": [
        "friday 10:30",
        "friday 8-11",
        "friday 8-12pm",
        "friday at 8",
        "8",
        "friday 8:00",
        "2027-03-05 8:00",
    ],
    "when.passed": [
        "<t:1767384000:F>",
        *["today 2pm", "3pm", "yesterday 8pm", "2026-03-05 20:00", "1 march 8pm"],
        *["this tuesday 2pm", "monday this week 8pm", "0001-01-01 00:00"],
    ],
    "when.too_far": ["2028-03-05 20:00", "in 9999 weeks 8pm", "9999-12-31 24:00", "in 9000h"],
    "when.wrong_weekday": ["tomorrow friday 8pm", "mon 4/3 8pm", "thursday 5 march 8pm"],
    "when.no_such_date": ["30 feb 8pm", "2027-13-01 20:00", "13/13 8pm", "0/5 8pm", "the 32nd 8pm"],
    "when.no_such_time": ["friday 25:00", "friday 8:75pm", "friday 20am", "friday 0pm", "24:30"],
    "when.wrong_part": ["tonight 9am"],
    "when.no_time": ["friday", "", "tonight", "in 3 days", "5 march 2027"],
    "when.no_day": ["next week 8pm", "friday next month 8pm"],
    "when.doubled": [
        "friday saturday 8pm",
        "8pm 9pm",
        "fri 5 10pm",
        "tomorrow 5 march 8pm",
        "noon 8pm",
    ],
    "when.repeat": [
        "every 3 weeks 8pm",
        "weekends 8pm",
        "every mon and thu 8pm",
        "monthly on the 15th 8pm",
    ],
    "when.every_second": ["every second friday 8pm", "every 3rd friday 8pm"],
    "when.date_or_time": ["23.01", "16"],
    "when.empty_range": ["friday 8pm-8pm"],
    "when.now": ["now", "in 0 minutes"],
    "zone.ambiguous": ["2 july 8pm GMT", "friday 8pm Portland", "friday 8pm west"],
    "when.unreadable": [
        "soon",
        "friday 8pm to saturday",
        "march 8pm",
        "friday 8pm nice",
        "friday 8pm my time",
        "in -2 hours",
        "friday 8pm +2",
        "٨pm",
    ],
    "when.too_long": ["8" * 6000],
}


@pytest.mark.parametrize(("text", "meant"), [(t, m) for m in MEANINGS for t in MEANINGS[m]])
def test_a_time_is_read_as_people_type_it(text, meant):
    assert read(text) == at(meant).replace(tzinfo=LONDON)
    assert read(text).tzinfo is LONDON


@pytest.mark.parametrize(("text", "key"), [(t, w) for w in REFUSALS for t in REFUSALS[w]])
def test_a_refusal_names_the_cause(text, key):
    with refused(key):
        read(text)


@pytest.mark.parametrize(
    ("zone", "texts"),
    [
        ("America/New_York", ["friday 8pm EST", "8pm ET friday", "fri 8pmEST", "fri 8pm (EDT)"]),
        ("America/New_York", ["friday 8 PM Eastern Time", "8pm new york time on friday"]),
        ("America/Los_Angeles", ["PST friday 8pm", "fri 8-11pm PT", "friday 8pm, Seattle"]),
        ("Asia/Tokyo", ["5 March 2027, 20:00 (Asia/Tokyo)", "every friday 20:00 JST"]),
        ("Europe/Berlin", ["friday 20:00 CET", "friday 20h Berlin for 2 hours"]),
        ("America/Halifax", ["friday 8pm AT"]),
        ("UTC", ["friday 8pm UTC", "friday 8pm GMT"]),
    ],
)
def test_a_zone_beside_the_time_is_the_zone_meant(zone, texts):
    for text in texts:
        for home in (None, ZoneInfo("Asia/Seoul")):
            when = parse_when(text, home)
            assert when.zone.key == zone, text
            start = when.start(at("2027-03-02T15:00Z"), when.zone)
            assert f"{start:%d %H:%M}" == "05 20:00", text


@pytest.mark.parametrize(
    ("repeat", "first", "texts"),
    [
        ("weekly", 5, ["every friday 8pm", "fridays at 8pm", "8pm each Fri", "weekly friday 8pm"]),
        ("weekly", 5, ["friday nights at 8", "every friday night 8", "friday 8pm every week"]),
        ("weekly", 12, ["every friday 8pm starting 12 march", "fridays 8pm from friday 12 march"]),
        ("fortnightly", 5, ["every other friday 8pm", "biweekly fri 8pm", "alternate fridays 8pm"]),
        ("fortnightly", 5, ["friday 8pm every two weeks", "every other week on friday 8pm"]),
        ("monthly", 26, ["last friday 8pm", "every last friday 8pm", "last fri of the month 8pm"]),
        ("monthly", 12, ["second friday of every month 8pm", "2nd friday 8pm monthly"]),
        (
            "monthly",
            5,
            [
                "1st friday 8pm",
                "<t:1804276800:F> monthly",
                "every first friday of the month at 8pm",
            ],
        ),
        ("daily", 2, ["daily 8pm", "every day at 8pm", "everyday 20:00", "every night at 8"]),
        ("weekdays", 2, ["weekdays 8pm", "every weekday 8pm", "mon-fri 8pm", "weeknights 8pm"]),
    ],
)
def test_a_repeat_beside_the_time_is_read(repeat, first, texts):
    for text in texts:
        assert (parse_when(text).repeat, f"{read(text):%-d %H:%M}") == (repeat, f"{first} 20:00"), (
            text
        )


@pytest.mark.parametrize(
    ("start", "minutes", "texts"),
    [
        ("20:00", 180, ["8-11pm", "8pm-11pm", "8pm – 11", "20:00-23:00", "20-23", "20-23h"]),
        ("20:00", 180, ["from 8 till 11pm", "8 to 11 pm", "night 8-11", "8pm for 3 hours"]),
        (
            "20:00",
            180,
            [
                "between 8 and 11pm",
                "20.00-23.00",
                "8-11p",
                "8pm (3h)",
                "8pm, 3 hours",
                "8pm thru 11",
                "8pm for three hrs",
            ],
        ),
        ("20:30", 90, ["8:30-10pm", "half past 8 pm for 1h30", "8.30pm for 1 hour 30 minutes"]),
        ("20:30", 90, ["20:30 for an hour and a half", "for 90m at 8:30pm"]),
        ("23:00", 120, ["11-1am", "11pm until 1am", "23:00-01:00"]),
        ("21:00", 180, ["9pm-midnight", "9 to midnight", "9pm-12"]),
        ("20:00", 360, ["8pm to saturday 2am", "8pm-sat 2am", "8pm until 2am saturday"]),
        ("20:00", 360, ["20:00 - 6 march 02:00", "8pm to 2 in the morning", "8pm to sat 2"]),
        ("20:00", 2880, ["8pm to sunday 8pm", "8pm for 2 days"]),
        ("20:00", 180, ["8pm - 3 hours", "8pm to friday 11pm", "8-11pm this week"]),
        ("09:00", 180, ["9 to 12 in the morning", "morning 9-12"]),
        ("11:00", 180, ["11-2pm"]),
    ],
)
def test_a_range_sets_the_length(start, minutes, texts):
    for text in (f"friday {it}" for it in texts):
        found = f"{read(text):%d %H:%M}", parse_when(text).length.seconds
        assert found == (f"05 {start}", minutes * 60), text


@pytest.mark.parametrize(
    ("days", "texts"),
    [
        (["03-16"], ["16", "16th", "the 16th", "16.03", "16.3.", "3/16", "tue 16", "16 March 8pm"]),
        (["03-02"], ["2", "today", "tonight", "tuesday", "Tuesday 2 March 2027"]),
        (["04-01"], ["1", "thu 1/4", "<t:1806606000:D>"]),
        (["04-05", "05-04"], ["4/5", "05.04"]),
    ],
)
def test_a_day_alone_is_never_taken_for_a_time(days, texts):
    for text in texts:
        found = parse_days(text, at(TUESDAY).replace(tzinfo=LONDON))
        assert [f"{day:%m-%d}" for day in found] == days, text


def test_today_is_the_zones_today():
    tokyo = ZoneInfo("Asia/Tokyo")
    assert parse_when("today 8pm").start(at("2027-03-02T23:00Z"), tokyo).day == 3


def test_an_abbreviation_for_the_zone_in_use_changes_nothing():
    new_york = ZoneInfo("America/New_York")
    assert read("2 july 8pm EST", zone=new_york) == read("2 july 8pm", zone=new_york)


def test_in_the_small_hours_the_night_is_still_going():
    assert read("tonight 1am", "2027-03-06 00:30").day == 6
    assert read("friday night 1am", "2027-03-06 00:30").day == 6
    assert read("tonight 9", "2027-03-06 00:30").day == 6


def test_a_date_just_past_is_not_taken_for_next_years_even_in_january():
    with refused("when.passed"):
        read("31 dec 8pm", "2027-01-01 12:00")


def test_hours_from_now_are_real_hours_across_a_clock_change():
    now = datetime(2027, 3, 28, 0, 30, 10, tzinfo=LONDON)
    assert parse_when("in 2 hours").start(now, LONDON).isoformat() == "2027-03-28T03:30:00+01:00"


def test_a_skipped_time_keeps_its_wall_time_and_starts_later():
    moment = read("28 march 1:30am")
    assert f"{moment:%H:%M}" == "01:30"
    assert f"{moment.astimezone(UTC).astimezone(LONDON):%H:%M}" == "02:30"


def test_a_time_that_occurs_twice_means_the_first_unless_it_says_so():
    assert read("31 october 1:30am").tzname() == "BST"
    second = read("in 2 hours", "2027-10-31 00:30")
    assert describe(second) == "Sunday 31 October 2027, 01:30 (Europe/London), the second time"
    assert read(describe(second), "2027-10-31 00:30").tzname() == "GMT"


def test_a_moment_is_described_in_full():
    assert describe(read("friday 8pm")) == "Friday 5 March 2027, 20:00 (Europe/London)"


NOWS = st.datetimes(at("2027-01-01"), at("2033-01-01"), timezones=st.just(UTC))
ZONES = st.sampled_from(
    ["UTC", "Europe/London", "America/Port-au-Prince", "Australia/Lord_Howe", "Pacific/Apia"]
).map(ZoneInfo)
TEXTS = [text for group in (*MEANINGS.values(), *REFUSALS.values()) for text in group]
WORDS = st.sampled_from(sorted({word for text in TEXTS for word in text.split()}))
NUMBERS = st.from_regex(r"[0-9]{1,4}([-/.:h][0-9]{1,2}){0,2}(am|pm|th)?", fullmatch=True)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(NOWS, st.integers(1, 365 * 24 * 60), ZONES)
def test_every_description_reads_back(now, minutes, zone):
    moment = (now + timedelta(minutes=minutes)).replace(second=0, microsecond=0).astimezone(zone)
    when = parse_when(describe(moment))
    assert (when.zone, when.start(now, zone).timestamp()) == (zone, moment.timestamp())


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.text() | st.lists(WORDS | NUMBERS, max_size=4).map(" ".join), NOWS, ZONES)
def test_any_text_gives_a_moment_within_a_year_or_a_refusal(text, now, zone):
    try:
        assert (
            timedelta(0) < parse_when(text).start(now, zone) - now <= timedelta(days=366, minutes=1)
        )
    except Refusal as refusal:
        assert say(refusal.message).endswith(".")


@pytest.mark.parametrize("text", ["**@everyone**", "friday 8pm (@everyone)", "in @everyone"])
def test_a_refusal_never_repeats_what_was_typed(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert "everyone" not in say(refusal.value.message)
