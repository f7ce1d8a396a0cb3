from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.typed.when import parse_zone, suggest_zones
from engine.refusal import Refusal


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("Europe/London", ["Europe/London", " europe / LONDON ", "london", "London time"]),
        ("America/New_York", ["america/new york", "new york", "New_York"]),
        ("America/Sao_Paulo", ["São Paulo"]),
        ("America/St_Johns", ["St. John's"]),
        ("America/Argentina/Buenos_Aires", ["buenos aires"]),
        ("Asia/Singapore", ["singapore"]),
        ("Asia/Calcutta", ["calcutta"]),
        ("US/Eastern", ["us/eastern"]),
        ("UTC", ["utc", "Etc/UTC"]),
    ],
)
def test_a_zone_is_read_by_name_or_city(name, texts):
    assert {parse_zone(text).key for text in texts} == {name}


@pytest.mark.parametrize(
    ("words", "texts"),
    [
        ("need a city.*America/New_York", ["EST", "et", "Eastern Standard Time"]),
        ("Asia/Kolkata.*Europe/Dublin", ["IST"]),
        ("Europe/London.*UTC", ["GMT"]),
        ("miss clock changes.*London", ["UTC+2", "gmt -5", "+05:30", "Etc/GMT+5", "−3"]),
        ("don't know.*Europe/Berlin", ["germany", "berlinn", "Europe/Berln"]),
        ("don't know.*big city", ["", "localtime", "Factory", "EST5EDT", "\0", "../x"]),
        ("too much text", ["x" * 6000]),
    ],
)
def test_a_refusal_suggests_a_zone(words, texts):
    for text in texts:
        with pytest.raises(Refusal, match=words):
            parse_zone(text)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("", "America/New_York"),
        ("lon", "Europe/London"),
        ("europe/ma", "Europe/Madrid"),
        ("new y", "America/New_York"),
        ("pst", "America/Los_Angeles"),
        ("netherl", "Europe/Amsterdam"),
        ("tokio", "Asia/Tokyo"),
    ],
)
def test_the_likeliest_zone_is_suggested_first(text, first):
    assert suggest_zones(text)[0] == first


def test_every_suggestion_can_be_chosen():
    for text in [*"abcdefghijklmnopqrstuvwxyz", "", "san juan", "greenwich", "eastern"]:
        assert len(suggest_zones(text)) <= 25
        assert all(parse_zone(name).key == name for name in suggest_zones(text))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text() | st.text("acemnorstu/_ +-1", max_size=8))
def test_any_text_gives_a_zone_or_a_refusal(text):
    assert all(parse_zone(name).key == name for name in suggest_zones(text))
    with suppress(Refusal):
        zone = parse_zone(text)
        assert parse_zone(zone.key) == zone
