"""What Spanish speakers type, read through the real catalogue."""

import pytest

from bot.core.typed.bets import parse_bet
from bot.core.typed.length import parse_length
from bot.render import locales
from bot.render.language import ENGLISH
from bot.render.vocabulary import typist
from engine.events import Amounts
from tests.languages.test_typed import meaning
from tests.refusals import refused

TIMES = {
    "viernes a las 8 de la tarde": "friday 8pm",
    "mañana a las 9 de la mañana": "tomorrow 9am",
    "hoy a las 9 y media de la noche": "today 9:30pm",
    "sabado 21hs": "saturday 9pm",
    "los viernes 20:30": "every friday 8:30pm",
    "cada quince días viernes 20h": "every other friday 8pm",
    "primer viernes de cada mes 21:00": "first friday 9pm",
    "viernes 12 a las 21:00": "12 march 9pm",
    "primero de abril 20h": "1 april 8pm",
    "viernes de 8 a 11 de la noche": "friday 8-11pm",
    "en 2 horas": "in 120 minutes",
    "viernes 20h hora de México": "friday 8pm America/Mexico_City",
}
LENGTHS = {"hora y media": "90m", "un par de horas": "2h", "1.000 manos": "1000 deals"}
BETS = {"subir a 1.200": "1200", "2 mil": "2000", "medio pozo": "half pot", "todo el bote": "pot"}
UNCLEAR = {
    "viernes a las 8": "when.am_or_pm",
    "domingo a las 12 de la mañana": "when.am_or_pm",  # noon in Spain
    "el 20 a las 22": "when.doubled",  # the 20th, and never today from 20:00 to 22:00
}


@pytest.fixture(scope="module")
def reader():
    return typist(locales.named("es"), ENGLISH)


@pytest.mark.parametrize(("typed", "english"), TIMES.items())
def test_a_day_and_a_time(reader, typed, english):
    assert meaning(reader.when(typed)) == meaning(english)


@pytest.mark.parametrize(("typed", "english"), LENGTHS.items())
def test_a_length(reader, typed, english):
    assert parse_length(reader.length(typed)) == parse_length(english)


@pytest.mark.parametrize(("typed", "english"), BETS.items())
def test_a_bet(reader, typed, english):
    amounts = Amounts(least=200, most=10**6, chip=100, stack=10**6, level=0, pot_after_call=2000)
    assert parse_bet(reader.amount(typed), amounts) == parse_bet(english, amounts)


@pytest.mark.parametrize(("typed", "key"), UNCLEAR.items())
def test_an_unclear_time_is_not_guessed(reader, typed, key):
    with refused(key):
        meaning(reader.when(typed))
