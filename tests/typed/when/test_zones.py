from contextlib import suppress
from zoneinfo import ZoneInfo

import pytest
from babel import Locale
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.message import Refusal
from bot.typed.when import parse_zone, suggest_zones


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("Europe/London", ["Europe/London", " europe / LONDON ", "london", "London time"]),
        ("America/New_York", ["america/new york", "new york", "New_York"]),
        ("America/Sao_Paulo", ["São Paulo"]),
        ("America/St_Johns", ["St. John's"]),
        ("America/Argentina/Buenos_Aires", ["buenos aires"]),
        ("Asia/Singapore", ["singapore"]),
        ("Asia/Kolkata", ["calcutta", "Mumbai", "Bombay", "India"]),
        ("America/New_York", ["NYC", "EST", "et", "Eastern Standard Time", "Portland, Maine"]),
        ("America/Los_Angeles", ["Seattle", "California", "PST", "Pacific", "LA", "Portland OR"]),
        ("America/Chicago", ["CST", "Central Time", "Texas", "TX", "Paris, Texas"]),
        ("America/Denver", ["MST", "Colorado"]),
        ("Europe/London", ["UK", "BST", "Scotland", "Great Britain"]),
        ("Europe/Madrid", ["Barcelona", "Spain"]),
        ("Europe/Paris", ["France"]),
        ("Europe/Berlin", ["CET", "München", "Bavaria"]),
        ("Europe/Amsterdam", ["Holland", "the Netherlands"]),
        ("Asia/Tokyo", ["JST", "Japan"]),
        ("Australia/Sydney", ["AEST"]),
        ("US/Eastern", ["us/eastern"]),
        ("UTC", ["utc", "Etc/UTC"]),
    ],
)
def test_a_zone_is_read_by_name_or_city(name, texts):
    assert {parse_zone(text).key for text in texts} == {name}


@pytest.mark.parametrize(
    ("key", "first", "texts"),
    [
        ("ambiguous", "Asia/Kolkata", ["IST"]),
        ("ambiguous", "Europe/London", ["GMT", "Manchester"]),
        ("ambiguous", "America/New_York", ["USA", "America", "Georgia"]),
        ("ambiguous", "America/Los_Angeles", ["Portland", "Washington", "San Jose", "CA"]),
        ("ambiguous", "Australia/Sydney", ["Australia"]),
        ("misspelt", "Europe/Berlin", ["germny", "berlinn", "Europe/Berln"]),
        ("offset", None, ["UTC+2", "gmt -5", "+05:30", "Etc/GMT+5", "−3"]),
        ("unknown", None, ["", "localtime", "EST5EDT", "\0", "../xq"]),
        ("too_long", None, ["x" * 6000]),
    ],
)
def test_a_refusal_suggests_the_most_populous_zone_first(key, first, texts):
    for text in texts:
        with pytest.raises(Refusal) as refusal:
            parse_zone(text)
        assert refusal.value.message.key == f"zone.{key}", text
        assert refusal.value.message.values.get("zones", [None])[0] == first, text


@pytest.mark.parametrize(
    ("text", "home"),
    [("CST", "Asia/Shanghai"), ("IST", "Europe/Dublin"), ("MST", "America/Phoenix")],
)
def test_an_abbreviation_of_the_zone_in_use_means_that_zone(text, home):
    assert parse_zone(text, home=ZoneInfo(home)).key == home


def test_countries_and_zones_are_read_in_another_language_too():
    for text in ("Deutschland", "MEZ", "Germany"):
        assert parse_zone(text, Locale("de")).key == "Europe/Berlin"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("", "America/New_York"),
        ("lon", "Europe/London"),
        ("europe/ma", "Europe/Madrid"),
        ("new y", "America/New_York"),
        ("pst", "America/Los_Angeles"),
        ("netherl", "Europe/Amsterdam"),
        ("Spain", "Europe/Madrid"),
        ("Portland", "America/Los_Angeles"),
        ("tokio", "Asia/Tokyo"),
    ],
)
def test_the_likeliest_zone_is_suggested_first(text, first):
    assert suggest_zones(text)[0] == first


def test_every_suggestion_can_be_chosen():
    for text in [*"abcdefghijklmnopqrstuvwxyz", "", "san juan", "greenwich", "eastern"]:
        assert len(suggest_zones(text)) <= 25
        assert all(parse_zone(name).key == name for name in suggest_zones(text))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text() | st.text("acemnorstu/_ +-1", max_size=8))
def test_any_text_gives_a_zone_or_a_refusal(text):
    assert all(parse_zone(name).key == name for name in suggest_zones(text))
    with suppress(Refusal):
        zone = parse_zone(text)
        assert parse_zone(zone.key) == zone
