from datetime import UTC, datetime

from tests.discord_ui.test_chips import play_worked_deal
from tests.room import buttons, text_of


async def top(room, member, period):
    await room.run(member, "chips top")
    return await room.click(member, period)


async def test_the_week_and_the_month_start_at_the_servers_midnight(room):
    await room.run(room.admin, "stud-admin settings", zone="Asia/Tokyo")
    await play_worked_deal(room, room.alice, room.bob)
    await room.run(room.alice, "stud close")
    await room.run(room.alice, "chips give", member=room.bob, amount="2")
    assert "1\\. Alice **+5**\n2\\. **Bob** **-7**" in await top(room, room.bob, "Week")

    monday = datetime(2026, 1, 4, 15, tzinfo=UTC).timestamp()
    await room.wait(monday + 1 - room.env.now().timestamp())
    assert "Nobody is ranked" in await top(room, room.bob, "Week")
    assert "Alice **+5**" in await top(room, room.bob, "Month")
    await room.run(
        room.admin, "stud-admin undo", entry=room.sql("SELECT max(number) FROM entries")[0][0]
    )
    await room.run(room.admin, "stud-admin ban", member=room.bob, reason="rude")
    month = await top(room, room.alice, "Month")
    assert ("**+7**" in month, "Bob" in month) == (True, False)


async def test_a_leaderboard_and_ones_own_stats_can_be_posted_without_the_habits(room):
    await play_worked_deal(room, room.alice, room.bob)
    await top(room, room.alice, "Week")
    await room.click(room.alice, "Post to channel")
    assert "Play 19 more hands" in await room.run(room.alice, "stud stats")
    await room.click(room.alice, "Post to channel")
    board, stats = room.public()[-2:]
    assert "Winnings this week" in text_of(board)
    assert "Net at cash tables: **+7**" in text_of(stats)
    assert "habits" not in text_of(stats)
    for posted in board, stats:
        assert f"Posted by <@{room.alice.id}>" in text_of(posted)
        assert not buttons(posted)
        assert not posted.ping_user_ids


async def test_a_closed_table_names_its_winner_its_biggest_pot_and_its_best_hand(room):
    await play_worked_deal(room, room.alice, room.bob)
    await room.run(room.alice, "stud close")
    results = text_of(room.public()[-1])
    assert "🏆 **Alice** wins." in results
    assert "**Biggest pot:** 14 · Alice" in results
    assert "**Best hand shown:** pair of kings · Alice" in results
