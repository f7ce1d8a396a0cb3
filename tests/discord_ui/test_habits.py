from tests.room import text_of
from tests.solo import CALLING, Solo

ACES_AGAINST_RAGS = "AsKd AhKc 2d7d 9c3h Ad5s"
RAGS_AGAINST_ACES = "2c9d 3hAs 7dAh 8cAd Js4c"


async def test_stats_name_the_two_costliest_habits_each_with_a_hand(room, monkeypatch):
    monkeypatch.setattr("bot.actions.history.own_habits.MIN_HANDS", 4)
    monkeypatch.setattr("bot.render.stats.MIN_HANDS", 4)
    alice = Solo(room, room.alice)
    for deck, style in [(ACES_AGAINST_RAGS, CALLING), (RAGS_AGAINST_ACES, CALLING)] * 2:
        room.rng.decks.append(deck)
        await alice.run("stud practice", opponents=1, level="hard")
        await alice.play_hand(style)
    with monkeypatch.context() as hurried:
        hurried.setattr("bot.discord_ui.commands.history.REVIEWING_S", -1)
        await alice.run("stud stats")
        assert "more hands to go through" in text_of(room.private(room.alice)[-1])
    assert not room.sql("SELECT * FROM reviews")
    await alice.run("stud stats")
    assert "You call when you are too far behind." in text_of(room.private(room.alice)[-1])
    assert "You check or call when a bet would win more." in alice.text
    assert "last 4 hands" in alice.text
    assert "habits" not in await room.run(room.bob, "stud stats", member=room.alice)

    await alice.press("Hand")
    assert "cost most" in await alice.press("Review")


async def test_a_hand_that_timed_out_is_no_habit(room, monkeypatch):
    monkeypatch.setattr("bot.actions.history.own_habits.MIN_HANDS", 1)
    await room.start(room.alice, room.bob, decks=["AsKd Ah7c"])
    await room.act("Bet")
    await room.wait(room.table().terms.clock_s)
    await room.wait(60)
    await room.run(room.alice, "stud stats")
    assert room.sql("SELECT costs FROM reviews ORDER BY deal_id")[0] == ("{}",)
