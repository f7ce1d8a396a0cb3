"""What commit 8c6e849 stored opens whole and plays on. Only Discord and lasting SQL are used."""

import pytest

from tests.released.saved import SAVED, V5, old_button, press_old, upgrade
from tests.released.verbs import audit_holds, is_open, offered, play_to_the_end, until, utc
from tests.room import text_of

PLAYING = ["cash", "tournament", "cash-night", "tournament-night"]
WAITING = {"lobby": "Rosa", "tournament-lobby": "Rosa", "paused": "Pia"}


@pytest.fixture
async def upgraded(room):
    await upgrade(room, V5)
    assert audit_holds(room)
    yield room
    assert audit_holds(room)


async def test_each_game_plays_on_from_its_old_buttons_to_its_end(upgraded):
    room = upgraded
    assert "10♠" in await press_old(room, "Alice", "cash", "My card")
    await press_old(room, "Dave", "cash", "Sit down")
    assert room.last.ephemeral  # he was kicked
    for channel, member in SAVED["to_act"].items():
        await press_old(room, member, channel, "Complete")
        assert not room.last.ephemeral, channel
    await room.run(room.who["Erin"], "stud leave", room.where["practice"])
    for channel in PLAYING:
        await play_to_the_end(room, channel)
    for channel, host in WAITING.items():
        await press_old(room, host, channel, "Deal")
        await room.wait(6)
        assert offered(room, channel), channel
        if channel == "paused":
            await room.run(room.who[host], "stud close", room.where[channel])
        await play_to_the_end(room, channel)

    assert room.sql("SELECT DISTINCT kind FROM records WHERE open ORDER BY 1") == [
        ("night",),
        ("session",),
    ]
    assert room.sql("SELECT id FROM accounts WHERE balance AND holder_id") == []
    finished = room.sql("SELECT number FROM deals WHERE number IN (10, 14, 15, 16)")
    assert len(finished) == 4
    bought = room.sql("SELECT bought FROM sittings WHERE holder_id = 20 ORDER BY member_id")
    assert bought[0] > (100_00,)  # Alice's top-up
    assert bought[1:] == [(100_00,)] * 3
    assert room.sql("SELECT count(*) FROM nights WHERE winner_id") == [(1,)]


async def test_a_pre_action_still_holds(upgraded):
    room, cash = upgraded, upgraded.where["cash"]
    await press_old(room, "Carol", "cash", "Complete")
    await room.act("Call", channel=cash)
    assert any(it.startswith("Check") for it in room.offered(cash))  # the next round


async def test_the_series_goes_on_with_its_answers_and_its_skip(upgraded):
    room, weekly = upgraded, upgraded.where["weekly"]
    await press_old(room, "Erin", "weekly", "Going")
    announcement = text_of(old_button(room, "weekly", "Going")[0])
    assert all(name in announcement for name in ("Alice, Bob, Erin", "Carol", "Saturdays"))

    await until(room, utc(3, 20) + 1)
    assert f"<@{room.who['Bob'].id}>" in room.text(weekly)
    assert f"<@&{SAVED['roles']['Poker']}>" in room.text(weekly)
    for name in "Alice", "Bob":
        await room.click(room.who[name], "Sit down", weekly)
    await play_to_the_end(room, "weekly")
    assert room.sql("SELECT bought FROM sittings WHERE night_id = 8") == [(200_00,)] * 2

    await until(room, utc(10, 20) + 1)
    assert not is_open(room, "weekly")
    await until(room, utc(17, 20) + 1)
    assert is_open(room, "weekly")


async def test_history_chips_and_settings_read_as_they_were(upgraded):
    room, here = upgraded, upgraded.where["finished"]

    async def ask(name, command, **options):
        return await room.run(room.who[name], command, here, **options)

    assert "Hand 13" in await ask("Judy", "stud history")
    first_deal = await ask("Alice", "stud hand", deal=1)
    assert "8♥" in first_deal
    assert "Former player" in first_deal
    assert "1,838" in await ask("Alice", "chips balance")
    assert "for the snacks" in await ask("Carol", "chips history")
    assert "Bob" in await ask("Alice", "chips top")
    assert "Alice" in await ask("Alice", "stud stats")
    assert "Early game" in await ask("Alice", "session results")
    assert "Saturdays" in await ask("Alice", "session list")
    settings = await ask("Admin", "stud-admin settings")
    kept = ("2,000", "300", "Europe/London", str(SAVED["roles"]["Poker"]), "60")
    assert all(it in settings for it in kept)
    assert "2,000" not in await ask("Zed", "chips balance")  # erasing earns no new starting chips
    assert "Season 2" in await ask("Alice", "league standings")
    assert "Ended after 1 night" in await ask("Alice", "league standings", league="season 1")
