from dataclasses import replace

from bot.actions import entering
from bot.actions.tables import play, seats
from bot.core.structure import Structure
from bot.core.terms import Options
from bot.leagues.scoring import points
from bot.render.posts import posts_of
from bot.storage.leagues import Scoring
from tests.books import actor
from tests.leagues import club
from tests.leagues.club import add_night, create, scores, shown, table


def test_points_fall_with_the_root_of_the_place_and_a_half_rounds_up():
    assert [points(25, place) for place in (1, 2, 3, 6, 16, 23, 25)] == [50, 35, 29, 20, 13, 10, 10]


async def test_a_tie_shares_the_mean_of_its_places(books):
    league = await create(books)
    await add_night(books, league, "Ann", "Bob Cat", "Dan")
    assert await scores(books, league) == {"Ann": 20, "Bob": 13, "Cat": 13, "Dan": 10}
    assert [it.place for it in (await table(books, league)).values()] == [1, 2, 2, 4]


async def test_only_the_best_nights_count_and_the_race_follows_them(books):
    league = await create(books, best=2)
    await add_night(books, league, "Bob", "Cat", "Dan", "Ann")
    await add_night(books, league, "Bob", "Ann")
    await add_night(books, league, "Ann", "Cat", "Dan", "Eve")
    await add_night(books, league, "Ann", "Fay", "Bob", "Eve")
    found = await shown(books)
    assert [(it.member.name, it.score / 100, it.wins, it.nights) for it in found.rows[:2]] == [
        ("Ann", 40, 2, 4),
        ("Bob", 34, 2, 3),
    ]
    assert found.race[:2] == [[10_00, 20_00, 30_00, 40_00], [20_00, 34_00, 34_00, 34_00]]
    moved = {it.member.name: it.moved for it in found.rows}
    assert moved == {"Ann": 1, "Bob": -1, "Cat": 0, "Dan": 0, "Eve": 0, "Fay": None}


async def test_every_player_is_on_some_page_and_the_reader_on_each(books):
    league = await create(books)
    await add_night(books, league, *(f"P{at}" for at in range(60)))
    pages = [await shown(books, reader="P40", page=page) for page in (0, 1, 2, 9)]
    assert [it.member.name for page in pages[:3] for it in page.rows] == list(
        await table(books, league)
    )
    assert pages[3] == pages[2] and len(pages[2].rows) == 10
    assert {it.reader.member.name for it in pages} == {"P40"}


async def cash_night(books, scoring):
    """Nine deals, of which Cat plays two and Dan three."""
    league = await create(books, scoring=scoring)
    await club.schedule(books, options=Options(length="9 deals", buy_in="900"))
    (night,) = club.announced(books)
    await club.until(books, night.starts_at)
    for name in ("Ann", "Bob", "Cat", "Dan"):
        await books.run(seats.join_night, actor(name), night.id)
    for name, deals in ("Cat", 2), ("Dan", 3):
        while books.sql("SELECT count(*) FROM deals") < [(deals,)]:
            await club.until(books, books.now + 1)
        await books.run(seats.leave, actor(name))
    await club.until(books, night.starts_at + club.HOUR)
    sql = "SELECT name, count(*) FROM hands JOIN members ON id = member_id GROUP BY id"
    assert dict(books.sql(sql)) == {"Ann": 9, "Bob": 9, "Cat": 2, "Dan": 3}
    return await scores(books, league), {it: held - 1000 for it, held in books.wallets().items()}


async def test_a_cash_night_ranks_by_net_those_who_played_a_third_of_it(books):
    scored, nets = await cash_night(books, Scoring.POINTS)
    order = sorted(("Ann", "Bob", "Dan"), key=nets.get, reverse=True)
    assert scored == dict(zip(order, (17, 12, 10), strict=True))


async def test_a_league_that_is_scored_by_chips_counts_every_chip(books):
    scored, nets = await cash_night(books, Scoring.CHIPS)
    assert scored == {name: net for name, net in nets.items() if name != "Admin"}


async def test_a_disqualified_player_is_placed_last(books):
    league = await create(books)
    await club.schedule(books)
    (night,) = club.announced(books)
    await club.enter(books, night, "Ann", "Bob", "Cat", "Dan")
    await club.until(books, night.starts_at + 1, playing=False)
    (tournament,) = club.records(books, "tournament")
    ann = tournament.entrants[0].member.id
    await books.run(entering.disqualify, actor("Admin"), tournament.id, ann)
    await club.until(books, night.starts_at + club.HOUR)
    last = (await shown(books, league.id)).rows[-1]
    assert (last.member.name, last.place, last.score) == ("Ann", 4, 10_00)


async def test_a_cancelled_tournament_scores_nothing_and_uses_no_week(books):
    league = await create(books, nights=1)
    await club.schedule(books, options=Options(format=club.QUICK.format))
    (night,) = club.announced(books)
    await club.enter(books, night, "Ann", "Bob", "Cat")
    await club.until(books, night.starts_at + 20)
    assert books.sql("SELECT count(*) > 0 FROM deals") == [(1,)]
    (tournament,) = club.records(books, "tournament")
    await books.run(entering.cancel, actor("Admin"), tournament.id)
    await club.until(books, night.starts_at + club.HOUR)
    assert books.sql("SELECT winner_id FROM nights") == [(None,)]
    assert (await scores(books, league), club.weeks(books)) == ({}, [1])
    told = posts_of(books.record(night.id), pictures=False)[-1].screen.blocks[0]
    assert "does not count in Spring" in told


async def test_a_player_who_reenters_counts_once(books):
    league = await create(books)
    await club.schedule(
        books, options=replace(club.QUICK, structure=Structure(reentries=1, late_minutes=9))
    )
    (night,) = club.announced(books)
    await club.enter(books, night, "Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
    await club.until(books, night.starts_at + 1, playing=False)
    for turn in range(8):  # two go all-in, and the rest fold
        (at,) = club.records(books, "table")
        action = at.deal.game.view().options[-1 if turn < 2 else 0].action
        who = actor(at.to_act.member.name)
        await books.run(play.act, who, at.deal.number, at.deal.turn, action, confirmed=True)
    await club.until(books, books.now + 12, playing=False)
    (tournament,) = club.records(books, "tournament")
    (out,) = [it.member.name for it in tournament.entrants if it.outlasted == 0]
    await books.run(entering.enter, actor(out), tournament.id)
    await club.until(books, night.starts_at + club.HOUR)
    found = await table(books, league)
    assert [it.nights for it in found.values()] == [1] * 8
    assert found[out].place < 8
    assert max(it.score for it in found.values()) == 100 * points(8, 1)
