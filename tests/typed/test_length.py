from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.message import Refusal
from bot.render.language import length as in_words
from bot.typed.length import DAY, Length, parse_length
from tests.refusals import refused

TYPED = {
    1: ["1m", "a minute", "one min"],
    30: ["half an hour", ".5h", "0:30", "30 mins"],
    60: ["an hour", "1hr", "One Hour", "60 minutes"],
    90: [
        *["90m", "1h30", "1:30", "1.5h", "1,5 h", "1h 30m", "1 hour and 30 minutes", "1:30h"],
        *["an hour and a half", "one and a half hours", "1½ hours", "1 hr, 30 min"],
    ],
    120: [
        "2 hours",
        "  2   HOURS. ",
        "for two hours",
        "2h00",
        "2:00",
        "a couple of hours",
        "~2h",
        "2-hour",
    ],
    150: ["2 hrs 30", "2h30min", "2.50h", "about 2 and a half hours", "2 hours 30 mins long"],
    45: ["forty-five minutes", "three quarters of an hour", "45 min.", "0.75h"],
    1440: ["24h", "1 day", "a day"],
}


@pytest.mark.parametrize(("text", "minutes"), [(t, m) for m in TYPED for t in TYPED[m]])
def test_a_time_is_read_as_people_type_it(text, minutes):
    assert parse_length(text) == Length(seconds=minutes * 60)


@pytest.mark.parametrize(
    ("text", "deals"),
    [("40 hands", 40), ("1 deal", 1), ("40Deals", 40), ("a hand", 1), ("1,000 deals", 1000)],
)
def test_deals_are_read_as_people_type_them(text, deals):
    assert parse_length(text) == Length(deals=deals)


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("no_unit", ["90", "1.5", "two"]),
        ("time_of_day", ["23:00", "23:00h", "20h00", "8:30", "11pm", "until 11", "midnight"]),
        ("decimal", ["1.30h", "1,30 h", "2.45 hours", "0.001h"]),
        ("range", ["7 days", "0m", "24h01", "9" * 90 + "h"]),
        ("deals", ["0 deals", "1001 hands", "2.5 deals"]),
        ("unreadable", ["", "-5m", "1h75", "1e9h", "nan", "1h 40 hands", "**soon**", "²h"]),
        ("too_long", ["1" * 6000 + "m"]),
    ],
)
def test_a_refusal_names_the_cause(cause, texts):
    for text in texts:
        with refused(f"length.{cause}"):
            parse_length(text)


def test_the_caller_sets_the_limit():
    for text in ("7 days", "a week", "1w", "6d 24h", "168 hours"):
        assert parse_length(text, 60 * DAY) == Length(seconds=7 * DAY)
    with refused("length.range", most=60 * DAY):
        parse_length("61 days", 60 * DAY)


def test_every_length_reads_back_from_its_words():
    times = [Length(seconds=minutes * 60) for minutes in range(1, 1441, 7)]
    for length in times + [Length(deals=deals) for deals in (1, 2, 1000)]:
        assert parse_length(in_words(length)) == parse_length(length.typed) == length


@pytest.mark.parametrize("fields", [{}, {"seconds": 60, "deals": 1}])
def test_a_length_is_a_time_or_deals_and_never_both(fields):
    with pytest.raises(ValueError, match="either"):
        Length(**fields)


PIECES = [*"0159.,: hm½-", "00", "hours", "deals", "an ", " and a half", "two"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_text_gives_a_length_or_a_refusal(text):
    with suppress(Refusal):
        length = parse_length(text)
        assert parse_length(in_words(length)) == parse_length(length.typed) == length
