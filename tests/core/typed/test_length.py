from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.typed.length import Length, parse_length
from engine.refusal import Refusal

TYPED = {
    1: ["1m", "a minute", "one min"],
    30: ["half an hour", ".5h", "0:30", "30 mins"],
    60: ["an hour", "1hr", "One Hour", "60 minutes"],
    90: [
        *["90m", "1h30", "1:30", "1.5h", "1,5 h", "1h 30m", "1 hour and 30 minutes", "1:30h"],
        *["an hour and a half", "one and a half hours", "1½ hours", "1 hr, 30 min"],
    ],
    120: ["2 hours", "  2   HOURS. ", "for two hours", "2h00"],
    1440: ["24h"],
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
        ("minutes, hours or deals", ["90", "1.5", "two"]),
        ("1 minute to 24 hours", ["0m", "24h01", "0.001h", "9" * 90 + "h"]),
        ("1 to 1,000", ["0 deals", "1001 hands", "2.5 deals"]),
        ("can't read", ["", "-5m", "1h75", "1e9h", "nan", "1h 40 hands", "**soon**", "²h"]),
        ("too much text", ["1" * 6000 + "m"]),
    ],
)
def test_a_refusal_names_the_cause_and_gives_an_example(cause, texts):
    for text in texts:
        with pytest.raises(Refusal, match=f"{cause}.*Try `90m`"):
            parse_length(text)


def test_a_length_is_written_in_words():
    lengths = [Length(seconds=7200), Length(seconds=5400), Length(deals=40), Length(deals=1)]
    assert list(map(str, lengths)) == ["2 hours", "1 hour 30 minutes", "40 deals", "1 deal"]


def test_every_length_reads_back_from_its_words():
    times = [Length(seconds=minutes * 60) for minutes in range(1, 1441)]
    for length in times + [Length(deals=deals) for deals in range(1, 1001)]:
        assert parse_length(str(length)) == length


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
        assert parse_length(str(length)) == length
