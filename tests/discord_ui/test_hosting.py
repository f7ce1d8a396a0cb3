"""The host can run the table, but never change who wins a deal."""

import pytest

from tests.room import text_of

BOB_WINS = "2hAc 3cAh 5dKs 7sKd 9hQc"


@pytest.mark.parametrize("command", ["pause", "extend", "close"])
async def test_only_the_host_or_a_manager_runs_the_table(room, command):
    await room.start(room.alice, room.bob)
    assert "Only the host" in await room.run(room.bob, f"stud {command}")
    assert "Only the host" not in await room.run(room.admin, f"stud {command}")


async def test_a_losing_host_who_closes_the_table_still_loses_the_deal(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS])
    await room.act("Bet", "Raise")
    await room.run(room.alice, "stud close")
    assert "Last hand" in text_of(room.shown())
    await room.play_out()
    assert room.wallet(room.bob) == 1005


async def test_a_kicked_player_plays_the_deal_out_and_cannot_come_back(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS])
    await room.run(room.alice, "stud kick", member=room.bob)
    await room.act("Bet")
    assert room.to_act() is room.bob
    await room.play_out()
    assert room.wallet(room.bob) == 1003
    assert "cannot sit here" in await room.run(room.bob, "stud sit")


async def test_a_deleted_table_message_is_posted_again(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS])
    room.env.backend.delete_message(room.channel.id, room.shown().id)
    await room.env.settle()
    await room.play_out()
    assert room.stack(room.bob) == 102


async def test_a_pause_waits_for_the_deal_and_only_the_host_ends_it(room):
    await room.start(room.alice, room.bob)
    await room.run(room.alice, "stud pause")
    await room.next_deal()
    await room.wait(300)
    assert room.table().deals == 1
    assert "Only the host" in await room.click(room.bob, "Deal")
    await room.click(room.alice, "Deal")
    assert room.table().deals == 2


async def test_a_game_is_extended_in_its_own_unit(room):
    await room.start(room.alice, room.bob, length="1h")
    ends_at = room.table().orders.ends_at
    assert "a set time" in await room.run(room.alice, "stud extend", length="5 deals")
    await room.run(room.alice, "stud extend", length="20 min")
    assert room.table().orders.ends_at == ends_at + 1200


async def test_a_deal_needs_two_players_and_somebody_from_the_table(room):
    await room.run(room.alice, "stud open")
    await room.click(room.alice, "Sit down")
    assert "needs two players" in await room.click(room.alice, "Deal")
    await room.click(room.bob, "Sit down")
    assert "Sit down" in await room.click(room.carol, "Deal")


async def test_a_lobby_states_the_terms(room):
    options = {"stakes": "spread 1-5", "rake": True, "length": "40 hands", "clock": 45}
    lobby = await room.run(room.alice, "stud open", **options)
    for term in "Cardroom", "bets from 1 to 5", "40 hands", "45 s", "0.50 at 5":
        assert term in lobby
    assert room.labels() == ["Leave", "Manage…", "Sit down", "Deal", "Ping me"]


async def test_a_lost_permission_finishes_the_deal_and_pays_everybody(room):
    await room.start(room.alice, room.bob)
    await room.deny("view_channel")
    await room.wait(65 * 60)
    assert room.table() is None
    assert room.wallet(room.alice) + room.wallet(room.bob) == 2000
    tries = [it for it in room.env.http_requests if it.path.startswith("/channels")]
    assert len(tries) < 65 + 5  # one a minute


async def test_a_deleted_channel_strands_no_chips(room):
    await room.start(room.alice, room.bob)
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(600)
    assert room.wallet(room.alice) + room.wallet(room.bob) == 2000


async def test_past_its_limit_the_bot_refuses_new_tables(room):
    room.settings.max_tables = 1
    await room.restart()
    await room.start(room.alice, room.bob)
    other = room.guild.create_text_channel("other")
    assert "is in use" in await room.run(room.carol, "stud open", other)


async def test_hosting_never_passes_to_a_kicked_player_but_to_the_next_to_sit(room):
    await room.start(room.alice, room.bob)
    await room.run(room.alice, "stud kick", member=room.bob)
    assert "Leaving: Bob" in text_of(room.shown())
    await room.run(room.alice, "stud leave")
    await room.play_out()
    assert "Only the host" in await room.run(room.bob, "stud close")
    await room.click(room.carol, "Sit down")
    assert "Carol is now the host." in room.text()


@pytest.mark.parametrize(
    ("defaults", "options"),
    [
        ({"rebuys": True}, {"format": "tournament"}),
        ({"buy_in": "50"}, {"stakes": "10-20"}),
        ({"format": "tournament", "buy_in": "0"}, {"stakes": "5-10"}),
        ({"format": "tournament", "buy_in": "0"}, {"format": "cash"}),
        ({"rules": "cardroom", "rake": True}, {"rules": "home"}),
    ],
)
async def test_a_servers_defaults_give_way_to_what_the_host_asks_for(room, defaults, options):
    await room.run(room.admin, "stud-admin settings", **defaults)
    await room.run(room.alice, "stud open", **options)
    assert not room.last.ephemeral


async def test_whoever_comes_early_to_a_night_is_told_when_it_opens(room):
    await room.run(room.admin, "session schedule", when="in 10 minutes", timezone="UTC")
    assert "The night starts <t:" in await room.run(room.bob, "stud sit")
