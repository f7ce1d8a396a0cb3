"""These classes are stored inside records, but lie below ``bot.stored`` and its keys."""

from dataclasses import fields

from bot.storage.leagues import League
from bot.storage.members import Member
from bot.storage.sittings import Sitting


def test_the_names_that_are_part_of_the_stored_format_stay():
    assert [it.name for it in fields(Member)] == ["id", "user_id", "name", "username"]
    assert [it.name for it in fields(Sitting)] == ["member", "bought", "cashed"]
    assert [it.name for it in fields(League)] == [
        *("id", "guild_id", "season", "name", "scoring", "nights", "best", "host_id"),
        *("channel_id", "zone", "open", "played"),
    ]
