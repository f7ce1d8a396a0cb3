from bot.actions import bans, erasure, hosting, practice, seats
from bot.core.terms import Options
from engine.players import Level
from tests.books import DAY, actor, user_id
from tests.refusals import refused


async def test_a_banned_player_plays_out_the_deal_and_is_kept_from_every_table(books):
    table_id = await books.deal("Alice", "Bob", "Carol")
    await books.open_table("Dave", channel=2)
    await books.run(bans.ban, actor("Admin"), user_id("Bob"), "abuse", "7 days")
    assert books.record(table_id).seat_of(user_id("Bob"))
    await books.play(table_id, 1)
    assert not books.record(table_id).seat_of(user_id("Bob"))
    await books.run(erasure.erase, actor("Bob"), 2)
    for command, *arguments in (
        (seats.sit, actor("Bob", 2)),
        (hosting.open_game, actor("Bob", 3), Options()),
        (practice.open_table, actor("Bob", 3), Options(), 1, Level.EASY),
    ):
        with refused("ban.yours_until", reason="abuse"):
            await books.run(command, *arguments)
    books.now += 7 * DAY
    await books.run(hosting.open_game, actor("Bob", 3), Options())


async def test_an_unbanned_player_may_sit_again_where_they_sat(books):
    await books.open_table("Alice", "Bob")
    await books.run(bans.ban, actor("Admin"), user_id("Bob"), "abuse", None)
    assert books.wallets()["Bob"] == 1000
    await books.run(bans.unban, actor("Admin"), user_id("Bob"))
    await books.run(seats.sit, actor("Bob"))
    with refused("ban.none"):
        await books.run(bans.unban, actor("Admin"), user_id("Bob"))
