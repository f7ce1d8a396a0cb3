from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.message import Refusal
from bot.typed.amounts import parse_amount
from engine.chips import CHIP, MAX_CHIPS, QUARTER
from tests.refusals import refused

MEANINGS = {
    0.25: [".25", "0.25", "0,25", "0.250"],
    2.5: ["2.5", "2.50", "2,5", "€2,50"],
    50: [
        "50",
        " +50 ",
        "50.",
        "$50",
        "$ 50",
        "50$",
        "£50",
        "50 Chips",
        "fifty",
        "50 bucks",
        "50.00",
    ],
    100: ["a hundred", "one hundred chips", "0.1k"],
    1000: ["1k", "1 K", "1 000", "1\u202f000", "1,000", "1'000", "1_000", "$1k", "a grand"],
    1000.25: ["1,000.25 chips", "1.000,25", "1 000,25"],
    2500: ["2.5k", "2,5k", "2k5", "2,500"],
    1_000_000: ["1m", "1 million", "1.000.000", "1,000,000", "1 000 000"],
}
REFUSALS = {
    "amount.negative": ["-5", "−5", "$-5", "-$5"],
    "amount.zero": ["0", "0k", "none", "free"],
    "amount.too_fine": ["0.001", "1." + "0" * 35 + "1", "1.0001k"],
    "amount.unreadable": [
        "1e18",
        "NaN",
        "",
        "k",
        "$",
        "5 10",
        "1,0000",
        "1kk",
        "5²",
        "1.2.3",
        "0,500",
    ],
    "amount.ambiguous": ["1.000", "10,00"],
    "amount.too_large": ["1000000001", "2b"],
    "amount.too_long": ["9" * 41],
    "amount.no_whole": ["all", "half", "10%"],
}


@pytest.mark.parametrize("chips", MEANINGS)
def test_amounts_are_read_as_people_type_them(chips):
    for text in MEANINGS[chips]:
        assert parse_amount(text) == chips * CHIP, text


@pytest.mark.parametrize("key", REFUSALS)
def test_a_bad_amount_is_refused_with_its_cause(key):
    for text in REFUSALS[key]:
        with refused(key):
            parse_amount(text)


def test_a_share_is_rounded_down_to_the_smallest_chip():
    shares = {
        "all": 1075,
        "All-in": 1075,
        "max": 1075,
        "all my chips": 1075,
        "half": 525,
        "10%": 100,
    }
    assert {text: parse_amount(text, whole=1075) for text in shares} == shares
    assert parse_amount("all", CHIP, whole=1075) == 1000
    with refused("amount.empty_share"):
        parse_amount("half", whole=QUARTER)
    with refused("amount.over_whole"):
        parse_amount("150%", whole=1075)


def test_nothing_is_an_amount_where_the_caller_allows_it():
    assert {parse_amount(it, zero=True) for it in ("0", "$0", "None", "off", "free")} == {0}


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text() | st.text("0123456789.,+- e_²٣k%$", max_size=12))
def test_any_text_gives_a_playable_amount_or_a_refusal(text):
    with suppress(Refusal):
        amount = parse_amount(text, whole=1000)
        assert 0 < amount <= MAX_CHIPS
        assert amount % QUARTER == 0
