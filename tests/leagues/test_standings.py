import pytest

from bot.actions import hosting, seats
from bot.core.terms import Options, resolve_terms
from bot.leagues import standings
from bot.ledger import bank, grants, wallets
from bot.render.chips import stats_screen, winners_screen, winnings_screen
from bot.storage import totals
from bot.storage.members import Member
from bot.tables import opening, seating
from bot.tables.manager import Manager
from engine.refusal import Refusal
from tests.books import SERVER, actor, person, user_id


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


async def play_night(books, night_id):
    await books.play(await books.run(night_table, night_id, "Alice", "Bob"), 3)
    await books.run(hosting.close, actor("Alice"))


async def season(books):
    found = await books.read(standings.season, SERVER)
    return [(it.member.name, it.net / 100, it.nights) for it in found]


async def test_the_leaderboard_ranks_winnings_and_not_grants_or_gifts(books):
    await books.play(await books.open_table("Alice", "Bob"), 3)
    before = await books.read(totals.winnings, SERVER)
    (winner, won), (loser, lost) = before
    assert won == -lost > 0
    await books.run(grants.grant, actor("Admin"), person(loser.name), "5000", "friend")
    await books.run(wallets.give, actor(winner.name), person(loser.name), "500")
    assert await books.read(totals.winnings, SERVER) == before


async def test_a_season_counts_only_nights_and_starts_afresh_once_closed(books):
    for night_id in (901, 901, 902):
        await play_night(books, night_id)
    nets = {name: chips - 1000 for name, chips in books.wallets().items()}
    due = sorted(((name, net, 2) for name, net in nets.items()), key=lambda it: -it[1])
    await books.play(await books.open_table("Alice", "Bob", "Carol"), 3)
    await books.run(hosting.close, actor("Alice"))
    assert await season(books) == due

    closed = await books.run(standings.close_season, actor("Admin"))
    assert f"**{due[0][0]}** wins it" in winners_screen(closed).blocks[0]
    assert await season(books) == []
    with pytest.raises(Refusal, match="Season 2 has no results"):
        await books.run(standings.close_season, actor("Admin"))
    await play_night(books, 903)
    assert [nights for _, _, nights in await season(books)] == [1, 1]


async def test_a_sitting_taken_up_again_counts_once_in_the_season_that_it_ends_in(books):
    await books.play(await books.run(night_table, 901, "Alice", "Bob", "Carol"), 2)
    await books.run(seats.leave, actor("Carol"))
    earlier = await season(books)
    await books.run(standings.close_season, actor("Admin"))
    await books.run(seats.sit, actor("Carol"))
    await books.run(seats.leave, actor("Carol"))
    assert await season(books) == earlier
    assert books.sql("SELECT season FROM standings") == [(2,)]


async def test_a_long_chart_keeps_its_length_and_its_end(books, monkeypatch):
    await books.play(await books.open_table("Alice", "Bob", buy_in="1000"), 12)
    exact = await books.read(standings.stats, SERVER, user_id("Alice"))
    nets = [net for (net,) in books.sql("SELECT net FROM hands WHERE member_id = 1")]
    assert exact.curve == [sum(nets[: at + 1]) for at in range(12)]
    assert (
        f"**{sum(nets) / 400 / 12 * 100:+,.1f}**" in stats_screen(exact, pictures=False).blocks[0]
    )
    monkeypatch.setattr(standings, "CHART_POINTS", 4)
    sampled = await books.read(standings.stats, SERVER, user_id("Alice"))
    assert sampled.curve[2::3] == exact.curve[2::3]
    assert len(sampled.curve) == 12


def test_equal_winnings_share_a_place_and_the_reader_is_always_listed():
    won = [(Member(at, at, f"P{at}", "p"), 100 * min(98, 100 - at)) for at in range(1, 30)]
    told = winnings_screen(won, 25).blocks[0].splitlines()
    assert told[1:4] == ["1\\. P1 **+98**", "1\\. P2 **+98**", "3\\. P3 **+97**"]
    assert told[11:] == ["25\\. **P25** **+75**"]
