"""What Brazilians type, read through the catalogue that is shipped."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.typed.amounts import parse_amount
from bot.core.typed.bets import parse_bet
from bot.core.typed.length import parse_length
from bot.core.typed.when import parse_when
from bot.render import locales
from bot.render.language import ENGLISH
from bot.render.vocabulary import typist
from engine.events import Amounts
from tests.refusals import refused

ZONE = ZoneInfo("America/Sao_Paulo")
NOW = datetime(2027, 3, 2, 15, tzinfo=ZONE)  # a Tuesday

TIMES = {
    "domingo 19h": "sunday 7pm",
    "sexta às 20h30": "friday 8:30pm",
    "sexta lá pelas 21h": "friday 9pm",
    "sexta às dez da noite": "friday 10pm",
    "20 dez 20h": "20 december 8pm",
    "sábado 2 da madrugada": "saturday 2am",
    "aos sábados 21hrs": "every saturday 9pm",
    "de 15 em 15 dias sexta 20h": "every other friday 8pm",
    "segunda quarta do mês 20h": "second wednesday of the month 8pm",
    "sexta das 8 às 11 da noite": "friday 8-11pm",
    "daqui a uma hora e meia": "in 90 minutes",
    "sexta 20h horário de Manaus": "friday 8pm America/Manaus",
}
LENGTHS = {"mais 10 mãos": "10 deals", "duas horas e meia": "150m", "umas 3 horas": "3h"}
AMOUNTS = {"1.000": "1000", "1,5": "1.5", "2,5 mil": "2500", "todas as minhas fichas": "all"}
BETS = {"o pote todo": "pot", "aumento pra 20": "20", "aumento de 10": "+10"}


@pytest.fixture(scope="module")
def reader():
    return typist(locales.named("pt-BR"), ENGLISH)


def meaning(text):
    when = parse_when(text, ZONE)
    return when.start(NOW, when.zone or ZONE), when.repeat, when.length


@pytest.mark.parametrize(("typed", "english"), TIMES.items())
def test_a_day_and_a_time(reader, typed, english):
    assert meaning(reader.when(typed)) == meaning(english)


def test_a_quarter_to_nine_is_not_nine_on_the_fifteenth(reader):
    """Which is why the catalogue lists `para as` under "and", where it is not skipped."""
    with refused("when.unreadable"):
        meaning(reader.when("quinze para as nove da noite"))


@pytest.mark.parametrize(("typed", "english"), LENGTHS.items())
def test_a_length(reader, typed, english):
    assert parse_length(reader.length(typed)) == parse_length(english)


@pytest.mark.parametrize(("typed", "english"), AMOUNTS.items())
def test_an_amount(reader, typed, english):
    assert parse_amount(reader.amount(typed), whole=900) == parse_amount(english, whole=900)


@pytest.mark.parametrize(("typed", "english"), BETS.items())
def test_a_bet(reader, typed, english):
    amounts = Amounts(least=800, most=10**5, chip=100, stack=10**5, level=400, pot_after_call=2400)
    assert parse_bet(reader.amount(typed), amounts) == parse_bet(english, amounts)
