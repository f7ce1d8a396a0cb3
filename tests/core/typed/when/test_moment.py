from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.typed.when import describe, parse_when
from engine.refusal import Refusal

LONDON = ZoneInfo("Europe/London")
at = datetime.fromisoformat
TUESDAY = "2027-03-02 15:00"


def read(text, now=TUESDAY, zone=LONDON):
    return parse_when(text, at(now).replace(tzinfo=zone).astimezone(UTC), zone)


MEANINGS = {
    "2027-03-05 20:00": [
        *["friday 8pm", "Fri 20:00", "friday at 8pm", "  FRIDAY   8 PM ", "8pm friday", "fri 8p"],
        *["fri. 20h00", "friday 20h", "friday 2000", "friday 20.00", "friday 8 p.m.", "fri@8pm"],
        *["this friday 8pm", "at 8pm on Friday", "friday night at 8", "friday 8 in the evening"],
        *["2027-03-05 20:00", "2027-03-05T20:00:00", "2027/3/5 8pm", "5 march 8pm", "5mar 8pm"],
        *["March 5th, 8 PM", "8 pm march 5", "the 5th of March 2027 at 20:00", "march 5 20:00"],
        *["Friday, March 5, 2027 - 8:00 PM", "friday the 5th 8pm", "in 3 days at 8pm"],
        *["friday 8pm GMT", "friday 8pm london time", "friday 20:00pm", "friday at 20"],
    ],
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
    "`4 March` or `3 April`": ["03/04 8pm", "4.3.2027 20:00"],
    "`5 March` or `12 March`": ["next friday 8pm"],
    "`8am` or `8pm`": ["friday at 8", "8", "friday 8:00", "2027-03-05 8:00"],
    "`10:30am` or `10:30pm`": ["friday 10:30"],
    "has passed.*Try": [
        *["today 2pm", "3pm", "yesterday 8pm", "2026-03-05 20:00", "1 march 8pm"],
        *["this tuesday 2pm", "0001-01-01 00:00"],
    ],
    "more than a year": ["2028-03-05 20:00", "in 9999 weeks 8pm", "9999-12-31 24:00", "in 9000h"],
    "5 March 2027 is a Friday": ["thursday 5 march 8pm"],
    "3 March 2027 is a Wednesday": ["tomorrow friday 8pm"],
    "no such date": ["30 feb 8pm", "2027-13-01 20:00", "13/13 8pm", "0/5 8pm", "the 32nd 8pm"],
    "No clock": ["friday 25:00", "friday 8:75pm", "friday 20am", "friday 0pm", "24:30"],
    "not in the night": ["tonight 9am"],
    "needs a time": ["friday", "", "tonight", "in 3 days", "5 march 2027"],
    "needs a day": ["next week 8pm"],
    "more than one": [
        "friday saturday 8pm",
        "8pm 9pm",
        "fri 5 10pm",
        "tomorrow 5 march 8pm",
        "noon 8pm",
    ],
    "`repeat`": ["every friday 8pm", "fridays 8pm"],
    "`/stud open`": ["now", "in 0 minutes"],
    "`timezone`": ["friday 8pm EST", "2 july 8pm GMT", "5 March 2027, 20:00 (Asia/Tokyo)"],
    "can't read": ["soon", "march 8pm", "friday 8-10pm", "in -2 hours", "friday 8pm +2", "٨pm"],
    "too much text": ["8" * 6000],
}


@pytest.mark.parametrize(("text", "meant"), [(t, m) for m in MEANINGS for t in MEANINGS[m]])
def test_a_time_is_read_as_people_type_it(text, meant):
    assert read(text) == at(meant).replace(tzinfo=LONDON)
    assert read(text).tzinfo is LONDON


@pytest.mark.parametrize(("text", "words"), [(t, w) for w in REFUSALS for t in REFUSALS[w]])
def test_a_refusal_names_the_cause(text, words):
    with pytest.raises(Refusal, match=words):
        read(text)


def test_today_is_the_zones_today():
    tokyo = ZoneInfo("Asia/Tokyo")
    assert parse_when("today 8pm", at("2027-03-02T23:00Z"), tokyo).day == 3


def test_an_abbreviation_for_the_zone_in_use_changes_nothing():
    new_york = ZoneInfo("America/New_York")
    assert read("2 july 8pm EST", zone=new_york) == read("2 july 8pm", zone=new_york)


def test_in_the_small_hours_the_night_is_still_going():
    assert read("tonight 1am", "2027-03-06 00:30").day == 6
    assert read("friday night 1am", "2027-03-06 00:30").day == 6
    assert read("tonight 9", "2027-03-06 00:30").day == 6


def test_a_date_just_past_is_not_taken_for_next_years_even_in_january():
    with pytest.raises(Refusal, match="has passed"):
        read("31 dec 8pm", "2027-01-01 12:00")


def test_hours_from_now_are_real_hours_across_a_clock_change():
    now = datetime(2027, 3, 28, 0, 30, 10, tzinfo=LONDON)
    assert parse_when("in 2 hours", now, LONDON).isoformat() == "2027-03-28T03:30:00+01:00"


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
    assert parse_when(describe(moment), now, zone).timestamp() == moment.timestamp()


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.text() | st.lists(WORDS | NUMBERS, max_size=4).map(" ".join), NOWS, ZONES)
def test_any_text_gives_a_moment_within_a_year_or_a_refusal(text, now, zone):
    try:
        assert timedelta(0) < parse_when(text, now, zone) - now <= timedelta(days=366, minutes=1)
    except Refusal as refusal:
        assert str(refusal).endswith(".")


@pytest.mark.parametrize("text", ["**@everyone**", "friday 8pm (@everyone)", "in @everyone"])
def test_a_refusal_never_repeats_what_was_typed(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert "everyone" not in str(refusal.value)
