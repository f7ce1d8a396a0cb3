import simcord

from bot.app import create_bot
from tests.room import buttons, text_of

WORKED_DEAL = "KhQc 9cQh 4dJs Ks7d 2h3c"


async def test_the_worked_deal_is_played_by_buttons_for_seven_chips(room):
    await room.start(room.alice, room.bob, decks=[WORKED_DEAL], length="1 deal")
    assert room.to_act() is room.alice
    assert room.offered() == ["Bring in 1", "Bet 2"]
    await room.act("Bet 2")
    assert room.offered() == ["Fold", "Call 2", "Raise to 4"]
    await room.act("Call 2", "Check", "Check", "Bet 4", "Call 4", "Check", "Check")

    assert "**Alice** wins 14: pair of kings beats pair of queens" in room.text()
    assert "Alice **+7**" in room.text()
    assert "Bob **-7**" in room.text()
    assert (room.wallet(room.alice), room.wallet(room.bob)) == (1007, 993)


async def test_three_players_play_from_open_to_cash_out_across_a_restart(room):
    players = room.players[:3]
    await room.start(*players, length="3 deals")
    assert [room.wallet(player) for player in players] == [900, 900, 900]
    await room.next_deal()
    await room.act("Bring in", "Complete to 2")
    message, to_act = room.shown(), room.to_act()
    call = next(it["custom_id"] for it in buttons(message) if it["label"] == "Call 2")

    await room.restart(down_for=600)

    assert room.to_act() is to_act
    await room.press(to_act, message, call)
    assert room.shown().id == message.id
    assert f"{to_act.name} calls 2" in text_of(message)
    assert room.table().deal.turn == 3
    await room.next_deal()
    assert "Last hand" in text_of(room.shown())
    await room.play_out()

    assert room.table() is None
    assert room.text().count("## Results") == 1
    assert sum(room.wallet(player) for player in players) == 3000
    assert (
        await room.run(room.alice, "chips balance") == f"Wallet: **{room.wallet(room.alice):,.0f}**"
    )


async def test_the_bot_needs_no_settings_and_no_token(tmp_path):
    async with simcord.run(create_bot()) as env:
        guild = env.create_guild()
        member = guild.add_member(env.create_user("Alice"))
        answer = await member.slash(guild.create_text_channel("poker"), "chips balance")
    assert answer.response.content == "Wallet: **1,000**"
    assert (tmp_path / "fivestud.db").exists()


async def test_the_agreed_time_survives_a_restart_and_lets_the_last_deal_finish(room):
    await room.start(room.alice, room.bob, length="2m", clock=300)
    await room.wait(60)
    await room.restart(down_for=120)
    assert room.table().in_progress
    await room.play_out()
    assert "The table has closed, as planned." in room.text()
    assert room.wallet(room.alice) + room.wallet(room.bob) == 2000


async def test_tables_in_different_channels_do_not_meet(room):
    other = room.guild.create_text_channel("other")
    await room.start(room.alice, room.bob)
    await room.run(room.alice, "stud open", other, rules="cardroom", stakes="1-2")
    await room.click(room.alice, "Sit down", other)
    await room.click(room.carol, "Sit down", other)
    await room.click(room.carol, "Deal", other)
    await room.play_out(channel=other)
    assert room.table().deal.turn == 0
    assert "On tables: **" in await room.run(room.alice, "chips balance")
