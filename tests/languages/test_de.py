"""German as people type it, read through the real catalogue."""

import pytest

from bot.core.typed.bets import parse_bet
from bot.core.typed.length import parse_length
from bot.render import locales
from bot.render.vocabulary import typist
from engine.events import Amounts
from tests.languages.test_typed import meaning
from tests.refusals import refused

TIMES = {
    "Sonntag 19h": "sunday 7pm",
    "Fr. 20.30 Uhr": "friday 8:30pm",
    "Freitag ab 20 Uhr": "friday 8pm",
    "morgen früh um 9": "tomorrow 9am",
    "morgen Abend um 8": "tomorrow 8pm",
    "Samstag 1 Uhr mittags": "saturday 1pm",
    "Freitag, 12.3. 20 Uhr": "12 march 8pm",
    "immer freitags 20-23 Uhr": "every friday 8-11pm",
    "jeden 2. Freitag 20 Uhr": "every other friday 8pm",
    "jeden 2. Freitag im Monat 20 Uhr": "second friday of the month 8pm",
    "montags bis freitags 20 Uhr": "weekdays 8pm",
    "in anderthalb Stunden": "in 90 minutes",
}
LENGTHS = {"ne halbe Stunde": "30m", "2,5 Std.": "150m", "1.000 Hände": "1000 deals"}
BETS = {
    "halber Pot": "half pot",
    "die Hälfte meiner Chips": "half stack",
    "erhöhe um 10": "raise by 10",
    "Raise auf 1.200": "1200",
    "ein hundert": "100",
}


@pytest.fixture(scope="module")
def german():
    return typist(locales.named("de"), locales.named("de"))


@pytest.mark.parametrize(("typed", "english"), TIMES.items())
def test_a_day_and_a_time(german, typed, english):
    assert meaning(german.when(typed)) == meaning(english)


@pytest.mark.parametrize(("typed", "english"), LENGTHS.items())
def test_a_length(german, typed, english):
    assert parse_length(german.length(typed)) == parse_length(english)


@pytest.mark.parametrize(("typed", "english"), BETS.items())
def test_a_bet(german, typed, english):
    amounts = Amounts(least=800, most=10**6, chip=100, stack=10**6, level=400, pot_after_call=2000)
    assert parse_bet(german.amount(typed), amounts) == parse_bet(english, amounts)


@pytest.mark.parametrize("typed", ["Freitag halb 9 abends", "Freitag viertel neun abends"])
def test_a_time_counted_towards_the_next_hour_is_not_taken_for_one_past_it(german, typed):
    with refused("when.unreadable"):
        meaning(german.when(typed))
