"""Typed text that takes today's date to read, and so the whole bot."""

from datetime import UTC, datetime

from tests.room import open_room


async def test_a_bare_number_is_an_hour_where_the_calendar_rules_out_the_day(tmp_path):
    async with open_room(tmp_path) as room:  # on Thursday 1 January 2026
        await room.run(room.admin, "stud-admin settings", language="pt-BR")
        await room.run(room.admin, "session schedule", when="sexta 20 às 23h", timezone="UTC")
        start = int(datetime(2026, 1, 2, 20, tzinfo=UTC).timestamp())
        assert f"<t:{start}:" in await room.run(room.alice, "session list")
