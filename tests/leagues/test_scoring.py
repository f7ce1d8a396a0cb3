from dataclasses import replace

import pytest

from bot.actions import bans, entering, hosting
from bot.actions.leagues import correcting, running
from bot.actions.nights.scheduling import SessionOptions
from bot.actions.tables import play, seats
from bot.core.structure import Structure
from bot.core.terms import Options
from bot.leagues.finalists import Final
from bot.leagues.scoring import points
from bot.render.leagues.running import terms_screen
from bot.storage.leagues import Scoring
from engine.rules import Limit
from tests.books import actor, user_id
from tests.leagues import club
from tests.leagues.club import add_night, create, scores, shown, table
from tests.refusals import refused
from tests.tournaments.test_structure import bust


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


async def tournament_night(books, *names):
    league = await create(books)
    await club.schedule(books, options=Options(format=club.QUICK.format))
    (night,) = club.announced(books)
    await club.enter(books, night, *names)
    await club.until(books, night.starts_at + 20)
    (tournament,) = club.records(books, "tournament")
    return league, tournament


async def listed(books):
    _, made = await books.read(correcting.listed, actor("Ann"), None)
    return [(it.correction.kind, it.member and it.member.name) for it in reversed(made)]


async def test_a_banned_player_gets_no_points_even_after_the_ban(books):
    league, tournament = await tournament_night(books, "Ann", "Bob", "Cat")
    await books.run(bans.ban, actor("Admin"), user_id("Ann"), "collusion", "5m")
    await books.run(entering.cancel, actor("Admin"), tournament.id)
    await club.until(books, books.now + 600)
    assert (await scores(books, league)).keys() == {"Bob", "Cat"}


async def test_a_closed_tournament_counts_and_what_its_host_did_is_listed(books):
    league, tournament = await tournament_night(books, "Ann", "Bob", "Cat", "Dan")
    await bust(books, *tournament.tables, "Ann")
    await books.run(hosting.kick, actor("Admin"), None, user_id("Bob"), confirmed=True)
    await books.run(entering.cancel, actor("Admin"), tournament.id)
    await club.until(books, books.now + 600)
    places = {name: it.place for name, it in (await table(books, league)).items()}
    assert (places["Ann"], places["Bob"], club.weeks(books)) == (4, 3, [2])
    assert await listed(books) == [("kick", "Bob"), ("close", None)]
    with refused("correction.hosts_act"):
        await books.run(correcting.undo, actor("Admin"), None, 1)
    await books.run(correcting.void, actor("Admin"), None, None, "closed early")
    assert await scores(books, league) == {}


async def seated_night(books, length):
    league = await create(books)
    await club.schedule(books, options=Options(length=length, buy_in="900"))
    (night,) = club.announced(books)
    await club.until(books, night.starts_at)
    for name in ("Ann", "Bob", "Cat"):
        await books.run(seats.join_night, actor(name), night.id)
    return league


@pytest.mark.parametrize("length", ["20 deals", "10m"])
async def test_a_cash_night_that_is_closed_after_two_deals_scores_nobody(books, length):
    league = await seated_night(books, length)
    await club.until(books, books.now + 13)
    await books.run(hosting.close, actor("Admin"), None)
    await club.until(books, books.now + 60)
    assert await scores(books, league) == {} and await listed(books) == [("close", None)]


@pytest.mark.parametrize(("length", "more"), [("5 deals", "20 deals"), ("1m", "3m")])
async def test_an_extension_costs_nobody_who_left_on_time_their_points(books, length, more):
    league = await seated_night(books, length)
    await club.until(books, books.now + 20)
    await books.run(hosting.extend, actor("Admin"), None, more)
    await club.until(books, books.now + 10)
    await books.run(seats.leave, actor("Cat"))
    await club.until(books, books.now + 600)
    assert "Cat" in await scores(books, league) and await listed(books) == [("extend", None)]


async def test_a_final_plays_its_leagues_game_unless_told_otherwise(books):
    league = await create(books, nights=1)
    await club.schedule(books)
    await club.play_next(books, "Ann", "Bob")
    asked = SessionOptions("30 january 8pm", options=Options(clock=20))
    final = await books.run(
        running.plan_final, actor("Admin"), league.id, asked, Final(2, False), "F"
    )
    terms = final.plan.terms
    assert (terms.rules.limit, terms.length.deals, terms.clock_s) == (Limit.NONE, 12, 20)


async def test_a_finished_league_changes_only_after_a_confirmation(books):
    league = await create(books, nights=2)
    await add_night(books, league, "Ann", "Cat", "Dan")
    await add_night(books, league, "Bob", "Eve", "Fay", "Ann")
    for change in {"best": 1}, {"nights": 3}:
        asked = await books.run(running.edit, actor("Admin"), None, **change)
        assert isinstance(asked, running.Reopening)
        assert (await shown(books)).rows[0].member.name == "Ann"
    done = await books.run(running.edit, actor("Admin"), None, best=1, confirmed=True)
    told = str(terms_screen(done, 5).blocks)
    assert "**Bob** is the champion" in told and "Changed by <@5>" in told
