import pytest

from bot.actions import erasure, hosting
from bot.actions.history import past_deals
from bot.actions.leagues import closing_season
from bot.actions.ledger import grants, wallets
from bot.core.terms import Options, resolve_terms
from bot.history import stats
from bot.leagues import scoring, standings
from bot.ledger import bank
from bot.render.leagues.leaderboards import winners_screen, winnings_screen
from bot.render.stats import stats_screen
from bot.storage import leagues, nights, totals
from bot.storage.members import Member
from bot.storage.nights import NightRow
from bot.tables import opening, seating
from bot.tables.manager import Manager
from tests.books import SERVER, actor, person, user_id
from tests.discord_ui.nights import evening
from tests.refusals import refused


def night_table(tx, night_id, *names):
    """Returns its id. Tagged as a night's only while the players sit, so no night need run it."""
    members = [bank.enrol(tx, actor(name)) for name in names]
    terms = resolve_terms(Options(buy_in="400"))
    table = opening.open_table(tx, SERVER, 1, terms, members[0])
    table.manager = Manager(night_id)
    for member in members:
        seating.seat_member(tx, table, member, terms.buy_in)
    table.manager = Manager()
    return table.id


def count_night(tx, night_id):
    nights.add(tx.db, row := NightRow(night_id, SERVER, "Night", tx.now, "2027-01-15", False, None))
    scoring.count_night(tx.db, leagues.stored_season(tx.db, SERVER), row)


async def play_night(books, night_id):
    await books.play(await books.run(night_table, night_id, "Alice", "Bob"), 3)
    await books.run(hosting.close, actor("Alice"), None)
    await books.run(count_night, night_id)


async def season(books):
    found = await books.read(standings.of_season, SERVER)
    return {it.member.name: (it.score / 100, it.nights) for it in found.rows}


async def top(books):
    return {it.name: won / 100 for it, won in await books.read(totals.winnings, SERVER)}


async def close_season(books):
    shown = (await books.run(closing_season.preview, actor("Admin"))).standings.league
    return await books.run(closing_season.close, actor("Admin"), shown.season, shown.played)


async def give(books, giver, receiver, amount):
    """Returns the gift's entry."""
    await books.run(wallets.give, actor(giver), person(receiver), str(amount))
    return books.sql("SELECT max(number) FROM entries")[0][0]


async def test_both_leaderboards_rank_what_was_won_and_not_given_away(books):
    async def ranks():
        all_time = await top(books)
        assert {name: net for name, (net, _) in (await season(books)).items()} == all_time
        return all_time

    await play_night(books, 901)
    (winner, won), (loser, lost) = (await ranks()).items()
    assert won == -lost > 1
    await books.run(grants.grant, actor("Admin"), person(loser), "5000", "friend")
    await give(books, loser, "Carol", 10)
    await give(books, winner, loser, 1)
    assert await ranks() == {winner: won - 1, loser: lost}
    gift = await give(books, winner, "Carol", 500)
    await give(books, "Carol", loser, 500)
    await give(books, loser, winner, 500)
    assert await ranks() == {winner: 0, loser: lost}
    await books.run(grants.undo, actor("Admin"), gift)
    assert await ranks() == {winner: won - 1, loser: lost}


async def test_a_gift_and_its_undoing_belong_to_the_season_of_the_gift(books):
    await play_night(books, 901)
    gifts = [await give(books, name, "Carol", 100) for name in ("Alice", "Bob")]
    await close_season(books)
    before = books.wallets()
    await play_night(books, 902)
    due = {name: (books.wallets()[name] - before[name], 1) for name in ("Alice", "Bob")}
    assert await season(books) == due
    for gift in gifts:
        await books.run(grants.undo, actor("Admin"), gift)
    assert await season(books) == due


async def test_a_season_counts_only_nights_and_starts_afresh_once_closed(books):
    for night_id in (901, 902):
        await play_night(books, night_id)
    due = {name: (chips - 1000, 2) for name, chips in books.wallets().items()}
    await books.play(await books.open_table("Alice", "Bob", "Carol"), 3)
    await books.run(hosting.close, actor("Alice"), None)
    assert await season(books) == due

    closed = await close_season(books)
    assert f"**{max(due, key=due.get)}** wins it" in winners_screen(closed).blocks[0]
    assert await season(books) == {}
    with refused("season.empty", season=2):
        await close_season(books)
    await play_night(books, 903)
    assert [played for _, played in (await season(books)).values()] == [1, 1]


async def test_a_stale_or_doubled_confirmation_closes_nothing(books):
    await play_night(books, 901)
    await play_night(books, 902)
    with refused("season.changed"):
        await books.run(closing_season.close, actor("Admin"), 1, 1)
    with refused("admin.only"):
        await books.run(closing_season.close, actor("Alice"), 1, 2)
    await books.run(closing_season.close, actor("Admin"), 1, 2)
    await play_night(books, 903)
    await play_night(books, 904)
    with refused("season.closed"):
        await books.run(closing_season.close, actor("Admin"), 1, 2)


async def test_erasing_and_coming_back_sheds_no_season(books):
    await play_night(books, 901)
    had = (await season(books))["Bob"]
    for _ in range(2):
        bob = await books.run(bank.enrol, actor("Bob"))
        await books.run(erasure.erase, actor("Bob"), bob.id)
    await books.run(bank.enrol, actor("Bob"))
    await books.run(grants.grant, actor("Admin"), person("Bob"), "1k", "welcome back")
    await play_night(books, 902)
    assert (await season(books)).keys() == {"Alice", "Former player"}
    assert (await season(books))["Former player"] == had
    await close_season(books)
    await play_night(books, 903)
    assert (await season(books)).keys() == {"Alice", "Bob"}


@pytest.mark.parametrize("back_at_once", [False, True])
async def test_erasing_during_a_night_that_outlasts_the_season_sheds_nothing(room, back_at_once):
    async def begin_night():
        await evening.schedule(room, room.alice, room.bob, room.carol, when="in 1 hour")
        await room.wait(evening.HOUR + 60)
        for player in room.alice, room.bob, room.carol:
            await room.run(player, "stud sit")
        await room.wait(6)
        await room.play_out()

    async def end_night():
        await room.run(room.admin, "stud close")
        await room.play_out()
        await room.wait(10 * evening.MINUTE)

    await begin_night()
    await end_night()
    await begin_night()
    await room.run(room.bob, "stud leave")
    await room.run(room.bob, "stud mydata")
    for label in "Erase my data", "Confirm":
        await room.click(room.bob, label)
    if back_at_once:
        await room.run(room.bob, "chips balance")
    await room.run(room.admin, "stud-admin season")
    await room.click(room.admin, "Confirm")
    await end_night()
    await room.run(room.bob, "chips daily")
    await begin_night()
    await end_night()
    assert room.sql("SELECT count(*) FROM hands WHERE member_id = (SELECT max(id) FROM members)")[
        0
    ][0]
    shown = await room.run(room.alice, "chips top", season=True)
    assert ("Season 2" in shown, "Former player" in shown, "Bob" in shown) == (True, True, False)


async def test_a_long_chart_keeps_its_length_and_its_end(books, monkeypatch):
    await books.play(await books.open_table("Alice", "Bob", buy_in="1000"), 12)
    exact = await books.read(past_deals.stats, actor("Bob"), user_id("Alice"))
    nets = [net for (net,) in books.sql("SELECT net FROM hands WHERE member_id = 1")]
    assert exact.curve == [sum(nets[: at + 1]) for at in range(12)]
    assert "per 100" not in stats_screen(exact, pictures=False).blocks[0]
    monkeypatch.setattr("bot.render.stats.MIN_FOR_RATE", 12)
    assert (
        f"**{sum(nets) / 400 / 12 * 100:+,.1f}**" in stats_screen(exact, pictures=False).blocks[0]
    )
    monkeypatch.setattr(stats, "CHART_POINTS", 4)
    sampled = await books.read(past_deals.stats, actor("Bob"), user_id("Alice"))
    assert sampled.curve[2::3] == exact.curve[2::3]
    assert len(sampled.curve) == 12


def test_equal_winnings_share_a_place_and_the_reader_is_always_listed():
    won = [(Member(at, at, f"P{at}", "p"), 100 * min(98, 100 - at)) for at in range(1, 30)]
    told = winnings_screen(won, 25).blocks[0].splitlines()
    assert told[1:4] == ["1\\. P1 **+98**", "1\\. P2 **+98**", "3\\. P3 **+97**"]
    assert told[11:] == ["25\\. **P25** **+75**"]
