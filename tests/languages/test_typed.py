"""Typing in several languages at once, and reading back what the bot wrote."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.structure import Structure, read_structure
from bot.message import Refusal
from bot.render import locales
from bot.render.language import ENGLISH, chips, length, speaking
from bot.render.nights.schedule import full_day
from bot.render.vocabulary import describe, in_english
from bot.typed.amounts import parse_amount
from bot.typed.bets import parse_bet
from bot.typed.length import Length, parse_length
from bot.typed.when import parse_days, parse_when, parse_zone
from engine.events import Amounts
from tests.books import ENGLISH_ONLY
from tests.refusals import refused

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 2, 15, tzinfo=BERLIN)  # a Tuesday


@pytest.fixture(scope="module")
def spoken():
    return {"en": ENGLISH} | {it[:2]: locales.named(it) for it in locales.FILES}


def meaning(text):
    when = parse_when(text, BERLIN)
    return when.start(NOW, when.zone or BERLIN), when.repeat, when.length


def test_a_bet_a_zone_and_a_form(spoken):
    pt, es, de = (in_english(spoken[it], spoken[it]) for it in ("pt", "es", "de"))
    amounts = Amounts(least=200, most=10**6, chip=100, stack=10**6, level=0, pot_after_call=2000)
    assert parse_bet(pt.amount("meio pote"), amounts) == 1000
    assert parse_bet(es.amount("subir a 1.200"), amounts) == 120_000
    assert parse_zone(pt.zone("Alemanha")) == parse_zone(de.zone("Berlin")) == BERLIN
    typed = {"stack": "5.000", "breaks": "5 Minuten jede Stunde", "late": "eine halbe Stunde"}
    typed |= {"payouts": "50,30,20", "reentries": "keine"}
    english = {"stack": "5000", "breaks": "5/60", "late": "30", "payouts": "50/30/20"}
    assert form(typed, de) == form(english)
    typed = {"late": "uma hora e meia", "breaks": "sem intervalo"}
    assert form(typed, pt) == form({"late": "90", "breaks": "none"})


def form(typed, reader=ENGLISH_ONLY):
    structure, refused = read_structure(typed, reader, Structure())
    assert not refused
    return structure


def test_the_servers_language_is_read_as_well_as_the_members(spoken):
    for own in ("en", "de"):
        reader = in_english(spoken[own], spoken["pt"])
        assert meaning(reader.when("domingo 19h")) == meaning("sunday 7pm")
        assert parse_amount(reader.amount("1.000")) == parse_amount("1000")


@pytest.mark.parametrize("own", ["en", "pt"])
def test_a_small_word_is_no_place_whatever_the_members_own_language(spoken, own):
    reader = in_english(spoken[own], spoken["pt"])
    assert meaning(reader.when("12 mar às 20h")) == meaning("12 march 8pm")
    assert meaning(reader.when("friday 8pm seattle")) == meaning("friday 8pm PST")


def test_what_could_mean_two_things_is_asked_about(spoken):
    german, visitor = in_english(spoken["de"], spoken["en"]), in_english(spoken["en"], spoken["de"])
    for typed, read in (("1,500", german.amount), ("1,000 Hände", german.length)):
        with refused("amount.ambiguous"):
            read(typed)
    assert parse_amount(visitor.amount("1,500")) == parse_amount("1500")
    with refused("when.two_days"):
        meaning(visitor.when("5/4 20:00"))
    for typed in ("morgen 9 Uhr", "Freitag um 8"):
        with refused("when.am_or_pm"):
            meaning(german.when(typed))


@pytest.mark.parametrize("code", locales.FILES)
def test_what_the_bot_writes_reads_back_the_same(spoken, code):
    own = locales.named(code)
    reader, twice = (
        in_english(own, spoken["en"]),
        datetime(2027, 10, 31, 2, 30, tzinfo=BERLIN, fold=1),
    )
    zones = [ZoneInfo(it) for it in ("America/Santo_Domingo", "America/Port-au-Prince", "UTC")]
    days = [
        (NOW + timedelta(days=1 + 15 * at, hours=at)).astimezone(zones[at % 3]) for at in range(24)
    ]
    with speaking(own):
        for at in (*days, twice):
            assert meaning(reader.when(describe(at)))[0].astimezone(UTC) == at.astimezone(UTC)
            assert parse_days(reader.day(full_day(at.date())), NOW) == [at.date()]
        for amount in (25, 150, 1000_00, 1234_50, 10**8):
            assert parse_amount(reader.amount(chips(amount))) == amount
        for it in (Length(seconds=5400), Length(seconds=60), Length(deals=1000), Length(deals=1)):
            assert parse_length(reader.length(length(it))) == it


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(
    st.text()
    | st.lists(
        st.sampled_from([*["a", "as", "de", "sexta", "segunda", "5", "20h", ".", "/", ","], " "])
    ).map(" ".join)
)
def test_any_text_is_read_or_refused(spoken, text):
    reader = in_english(spoken["pt"], spoken["de"])
    for kind in ("amount", "words", "intervals", "zone", "length", "when", "day"):
        with suppress(Refusal):
            assert isinstance(getattr(reader, kind)(text), str)
