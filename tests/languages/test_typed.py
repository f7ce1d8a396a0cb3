"""What is typed in another language means what the English beside it means."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.message import Refusal
from bot.core.structure import read_structure
from bot.core.typed.amounts import parse_amount
from bot.core.typed.bets import parse_bet
from bot.core.typed.length import Length, parse_length
from bot.core.typed.when import parse_days, parse_when, parse_zone
from bot.discord_ui.commands.typed import READERS, in_english
from bot.render import locales
from bot.render.language import chips, length, speaking
from bot.render.schedule import full_day
from bot.render.vocabulary import describe, typist
from engine.events import Amounts
from tests.languages import words
from tests.refusals import refused

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 2, 15, tzinfo=BERLIN)  # a Tuesday

TIMES = {
    "pt": {
        "domingo 19h": "sunday 7pm",
        "sexta às 20h30": "friday 8:30pm",
        "Sexta-feira as 20 horas": "friday 8pm",
        "às 20h": "8pm",
        "sab 20hs": "saturday 8pm",
        "toda sexta 20h": "every friday 8pm",
        "todas as sextas-feiras às 20h": "every friday 8pm",
        "todos os dias 21h": "daily 9pm",
        "a cada 15 dias, sexta 20h": "every other friday 8pm",
        "daqui a 2 horas": "in 2 hours",
        "em meia hora": "in 30 minutes",
        "daqui a 1h30": "in 90 minutes",
        "amanha 8 e meia da noite": "tomorrow 8:30pm",
        "hoje à meia-noite": "today midnight",
        "depois de amanhã 20h": "thursday 8pm",
        "dia 5 de abril de 2027 às 20h": "5 april 8pm",
        "1º de abril 20h": "1 april 8pm",
        "05/04 20h": "5 april 8pm",
        "sexta das 20h às 23h": "friday 8-11pm",
        "segunda sexta do mês 20h": "second friday of the month 8pm",
        "de segunda a sexta 20h": "weekdays 8pm",
        "segunda que vem 20h": "next monday 8pm",
        "sexta 20h horário de Brasília": "friday 8pm sao paulo",
        "sexta 20h Rio de Janeiro": "friday 8pm sao paulo",
        "sexta 20h por 3 horas": "friday 8-11pm",
    },
    "es": {
        "viernes a las 8 de la tarde": "friday 8pm",
        "mañana 21:00": "tomorrow 9pm",
        "mañana a las 9 de la mañana": "tomorrow 9am",
        "esta noche a las diez": "today 10pm",
        "el sábado 9 p. m.": "saturday 9pm",
        "todos los sábados a las 21": "every saturday 9pm",
        "los viernes 20:30": "every friday 8:30pm",
        "cada dos viernes 20h": "every other friday 8pm",
        "el último viernes del mes a las 20": "last friday 8pm",
        "viernes 12 a las 21:00": "12 march 9pm",
        "viernes 5 de marzo de 2027 a las 20:00": "5 march 8pm",
        "5 mar 20:00": "5 march 8pm",
        "el viernes de 20 a 23 horas": "friday 8-11pm",
        "dentro de una hora y media": "in 90 minutes",
        "viernes de la semana que viene 20h": "12 march 8pm",
        "domingo 20h hora de Santo Domingo": "sunday 8pm America/Santo_Domingo",
    },
    "de": {
        "Freitag 20 Uhr": "friday 8pm",
        "Fr. 20.30 Uhr": "friday 8:30pm",
        "am Freitag um 20 Uhr 30": "friday 8:30pm",
        "Freitagabend um 8": "friday 8pm",
        "freitags 20 Uhr": "every friday 8pm",
        "jeden zweiten Freitag 20 Uhr": "every other friday 8pm",
        "jeden zweiten Freitag im Monat 20 Uhr": "second friday of the month 8pm",
        "jeden 1. Freitag im Monat 20 Uhr": "first friday 8pm",
        "alle 2 Wochen Freitag 20 Uhr": "every other friday 8pm",
        "5. März 20 Uhr": "5 march 8pm",
        "20 Uhr 15. März": "15 march 8pm",
        "5. Maerz 20:00": "5 march 8pm",
        "5.4. 20 Uhr": "5 april 8pm",
        "05.04.27, 20:00": "5 april 8pm",
        "morgen von 20 bis 23 Uhr": "tomorrow 8-11pm",
        "übermorgen 9 Uhr morgens": "thursday 9am",
        "heute Abend 20 Uhr": "today 8pm",
        "in 2 Stunden": "in 2 hours",
        "in drei Tagen um 20 Uhr": "friday 8pm",
        "in einer halben Stunde": "in 30 minutes",
        "Freitag 20 Uhr Deutschland": "friday 8pm berlin",
        "friday 12:30 am": "friday 00:30",
    },
}
LENGTHS = {
    "pt": {"40 mãos": "40 deals", "1,5h": "90m", "1 hora e 30 minutos": "90m", "meia hora": "30m"},
    "es": {"hora y media": "90m", "dos horas": "2h", "1.000 manos": "1000 deals", "an hour": "1h"},
    "de": {"2 Stunden": "2h", "anderthalb Std.": "90m", "40 Hande": "40 deals", "90 Min.": "90m"},
}
AMOUNTS = {
    "pt": {"tudo": "all", "2,5k": "2500", "1.000": "1000", "2 mil": "2000", "mil fichas": "1000"},
    "es": {"la mitad": "half", "a hundred": "100", "1,5": "1.5", "2.5": "2.5"},
    "de": {"die Hälfte": "half", "1,5 Mio.": "1.5m", "10,00": "10", "1.000,25": "1000.25"},
}


@pytest.fixture(scope="module")
def spoken(tmp_path_factory):
    return words.languages(tmp_path_factory.mktemp("locales"))


def meaning(text):
    when = parse_when(text, BERLIN)
    return when.start(NOW, when.zone or BERLIN), when.repeat, when.length


def cases(table):
    return [(code, *pair) for code, pairs in table.items() for pair in pairs.items()]


@pytest.mark.parametrize(("code", "typed", "english"), cases(TIMES))
def test_a_day_and_a_time(spoken, code, typed, english):
    assert meaning(typist(spoken[code], spoken["en"]).when(typed)) == meaning(english)


@pytest.mark.parametrize(("code", "typed", "english"), cases(LENGTHS))
def test_a_length(spoken, code, typed, english):
    assert parse_length(typist(spoken[code], spoken["en"]).length(typed)) == parse_length(english)


@pytest.mark.parametrize(("code", "typed", "english"), cases(AMOUNTS))
def test_an_amount(spoken, code, typed, english):
    read = typist(spoken[code], spoken["en"]).amount(typed)
    assert parse_amount(read, whole=900) == parse_amount(english, whole=900)


def test_a_bet_a_zone_and_a_form(spoken):
    pt, es, de = (typist(spoken[it], spoken[it]) for it in ("pt", "es", "de"))
    amounts = Amounts(least=200, most=10**6, chip=100, stack=10**6, level=0, pot_after_call=2000)
    assert parse_bet(pt.amount("meio pote"), amounts) == 1000
    assert parse_bet(es.amount("subir a 1.200"), amounts) == 120_000
    assert parse_zone(pt.zone("Alemanha")) == parse_zone(de.zone("Berlin")) == BERLIN
    typed = {"stack": "5.000", "breaks": "5 Minuten jede Stunde", "late": "eine halbe Stunde"}
    typed |= {"payouts": "50,30,20", "reentries": "keine"}
    english = {"stack": "5000", "breaks": "5/60", "late": "30", "payouts": "50/30/20"}
    read = {name: in_english(de, name, it) for name, it in typed.items()}
    assert read_structure(read) == read_structure(english)


def test_the_servers_language_is_read_as_well_as_the_members(spoken):
    for own in ("en", "de"):
        reader = typist(spoken[own], spoken["pt"])
        assert meaning(reader.when("domingo 19h")) == meaning("sunday 7pm")
        assert parse_amount(reader.amount("1.000")) == parse_amount("1000")


def test_what_could_mean_two_things_is_asked_about(spoken):
    german, visitor = typist(spoken["de"], spoken["en"]), typist(spoken["en"], spoken["de"])
    for typed, read in (("1,500", german.amount), ("1,000 Hände", german.length)):
        with refused("amount.ambiguous"):
            read(typed)
    assert parse_amount(visitor.amount("1,500")) == parse_amount("1500")
    with refused("when.two_days"):
        meaning(visitor.when("5/4 20:00"))
    for typed in ("morgen 9 Uhr", "Freitag um 8"):
        with refused("when.am_or_pm"):
            meaning(german.when(typed))
    with refused("when.unreadable"):
        meaning(german.when("Freitag halb acht"))
    with refused("when.unreadable"):  # Monday and Friday, and never the second Friday
        meaning(typist(spoken["pt"], spoken["pt"]).when("segunda e sexta 20h"))


@pytest.mark.parametrize("code", ["pt", "es", "de", *(f"{it}.po" for it in locales.FILES)])
def test_what_the_bot_writes_reads_back_the_same(spoken, code):
    own = spoken.get(code) or locales.named(code.removesuffix(".po"))
    reader, twice = typist(own, spoken["en"]), datetime(2027, 10, 31, 2, 30, tzinfo=BERLIN, fold=1)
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
    for read in set(READERS.values()):
        with suppress(Refusal):
            assert isinstance(read(typist(spoken["pt"], spoken["de"]), text), str)
