from bot.actions import bans, cohosts, erasure, hosting
from bot.actions.leagues import running
from bot.actions.tables import practice, seats
from bot.core.terms import Options
from bot.ledger import bank
from bot.storage import totals
from engine.players import Level
from tests.books import DAY, SERVER, actor, person, user_id
from tests.leagues import club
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


async def test_a_ban_is_no_kick_so_a_host_cannot_lift_it_and_it_ends_on_time(books):
    table_id = await books.deal("Alice", "Bob", "Carol")
    await books.run(bans.ban, actor("Admin"), user_id("Bob"), "abuse", "5m")
    with refused("kick.not_kicked"):
        await books.run(hosting.lift_kick, actor("Alice"), None, user_id("Bob"))
    await books.play(table_id, 1)
    assert not books.record(table_id).seat_of(user_id("Bob"))
    await books.wait(300)
    await books.run(seats.sit, actor("Bob"))


async def test_a_banned_member_hosts_nothing(books):
    await books.open_table("Alice", "Bob")
    await books.run(bans.ban, actor("Admin"), user_id("Alice"), "abuse", None)
    with refused("ban.yours"):
        await books.run(hosting.kick, actor("Alice"), None, user_id("Bob"))
    with refused("ban.theirs"):
        await books.run(cohosts.add, actor("Bob"), None, person("Alice"))


async def test_a_ban_is_given_in_months_or_for_good(books):
    for typed, days in ("a month", 30), ("three months", 90), ("1y", 365), ("Forever", None):
        done = await books.run(bans.ban, actor("Admin"), user_id("Bob"), "abuse", typed)
        assert done.values.get("until") == (days and books.now + days * DAY)
    for typed in "24", "10 deals", "2 years":
        with refused("ban.length"):
            await books.run(bans.ban, actor("Admin"), user_id("Bob"), "abuse", typed)


async def test_erasure_takes_a_mention_out_of_another_members_ban(books):
    await books.run(bank.enrol, actor("Alice"))
    await books.run(
        bans.ban, actor("Admin"), user_id("Bob"), f"rude to <@{user_id('Alice')}>", None
    )
    await books.run(erasure.erase, actor("Alice"), 1)
    assert books.sql("SELECT reason FROM bans") == [("rude to Former player",)]


async def test_a_ban_keeps_its_member_off_every_ranking_for_as_long_as_it_lasts(books):
    async def ranked():
        top = [member.name for member, _ in await books.read(totals.winnings, SERVER)]
        (scoreboard,) = club.records(books, "scoreboard")
        (final,) = club.records(books, "session")
        finalists = [it.name for it in final.plan.fixture.finalists]
        return "Bob" in top, [it.member.name for it in scoreboard.standings.rows], finalists

    await books.play(await books.deal("Ann", "Bob", channel=1), 1)
    league = await club.create(books, nights=1)
    await club.add_night(books, league, "Bob", "Ann", "Cat")
    await books.run(running.post, actor("Admin"), league.id)
    await club.plan_final(books, league, "30 january 8pm")
    whole = True, ["Bob", "Ann", "Cat"], ["Bob", "Ann"]
    assert await ranked() == whole
    await books.run(bans.ban, actor("Admin"), user_id("Bob"), "two accounts", "1 hour")
    assert await ranked() == (False, ["Ann", "Cat"], ["Ann", "Cat"])
    await club.until(books, books.now + 3600)
    assert await ranked() == whole
