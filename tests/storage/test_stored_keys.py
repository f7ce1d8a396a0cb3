"""These classes are stored inside records, but lie below ``bot.core.stored`` and its keys."""

from dataclasses import fields

from bot.storage.members import Member
from bot.storage.sittings import Sitting
from bot.storage.standings import Standing


def test_the_names_that_are_part_of_the_stored_format_stay():
    assert [it.name for it in fields(Member)] == ["id", "user_id", "name", "username"]
    assert [it.name for it in fields(Sitting)] == ["member", "bought", "cashed"]
    assert [it.name for it in fields(Standing)] == ["member", "net", "nights"]
