"""What commit 8d899c3 stored opens whole and plays on. Only Discord and lasting SQL are used."""

from bot.cli import main
from tests.released.saved import V15, press_old, upgrade


async def test_it_opens_and_each_old_table_takes_a_bet(room):
    await upgrade(room, V15)
    for channel, member in room.saved["to_act"].items():
        await press_old(room, member, channel, "Bet" if channel == "practice" else "Complete")
        assert not room.last.ephemeral, channel
    assert main(["audit", str(room.settings.database)]) == 0
