from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chips import CHIP, MAX_CHIPS, QUARTER, format_chips, parse_chips
from engine.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("50", 5000),
        (" +50 ", 5000),
        ("50.", 5000),
        ("2.5", 250),
        ("2.50", 250),
        (".25", 25),
        ("1,000", 100_000),
        ("1,000.25 Chips", 100_025),
        ("1 chip", 100),
    ],
)
def test_amounts_are_read_as_people_type_them(text, amount):
    assert parse_chips(text) == amount


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-5", "negative"),
        ("0", "more than 0"),
        ("0.001", "finer"),
        ("1." + "0" * 35 + "1", "finer"),
        ("1e18", "not an amount"),
        ("NaN", "not an amount"),
        ("", "not an amount"),
        ("2,5", "two ways"),
        ("1.000", "two ways"),
        ("1000000001", "too many"),
        ("9" * 41, "too long"),
    ],
)
def test_a_bad_amount_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_chips(text)


def test_the_smallest_chip_is_the_callers_choice():
    with pytest.raises(Refusal, match="smallest chip, 1"):
        parse_chips("2.50", CHIP)


def test_amounts_are_written_whole_or_with_two_decimals():
    assert list(map(format_chips, (0, 700, 725, 750, -25))) == ["0", "7", "7.25", "7.50", "-0.25"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(1, MAX_CHIPS // QUARTER), st.booleans())
def test_a_written_amount_reads_back(quarters, grouped):
    assert parse_chips(format_chips(quarters * QUARTER, grouped=grouped)) == quarters * QUARTER


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.text() | st.text("0123456789.,+- e_²٣", max_size=45))
def test_any_text_gives_a_playable_amount_or_a_refusal(text):
    with suppress(Refusal):
        amount = parse_chips(text)
        assert 0 < amount <= MAX_CHIPS
        assert amount % QUARTER == 0
