from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.message import Refusal
from bot.typed.amounts import parse_amount
from engine.chips import MAX_CHIPS, QUARTER, format_chips


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(1, MAX_CHIPS // QUARTER), st.booleans())
def test_a_written_amount_reads_back(quarters, grouped):
    assert parse_amount(format_chips(quarters * QUARTER, grouped=grouped)) == quarters * QUARTER


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.text() | st.text("0123456789.,+- e_²٣", max_size=45))
def test_any_text_gives_a_playable_amount_or_a_refusal(text):
    with suppress(Refusal):
        amount = parse_amount(text)
        assert 0 < amount <= MAX_CHIPS
        assert amount % QUARTER == 0
