"""Who may see and run a league, its corrections, and what becomes of it on erasure."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.actions import erasure, league_lookup
from bot.actions.leagues import correcting, running
from bot.actions.nights import scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.audit import audit_server
from bot.core.server import ServerSettings, save_settings
from bot.ledger import bank
from bot.storage import purges
from tests.books import SERVER, actor, person, user_id
from tests.leagues.club import add_night, create, records, schedule, scores, shown
from tests.refusals import refused


async def played(books, **terms):
    league = await create(books, **terms)
    await add_night(books, league, "Ann", "Bob", "Cat", "Dan")
    await add_night(books, league, "Bob", "Ann")
    return league


async def test_whoever_may_schedule_creates_a_league_and_its_host_or_a_director_runs_it(books):
    with refused("session.right_needed"):
        await create(books, host="Ann")
    ann, bob = (replace(actor(name), organiser=True) for name in ("Ann", "Bob"))
    await books.run(running.create, ann, "Spring")
    await books.run(lambda tx: save_settings(tx.db, SERVER, ServerSettings(director_role=5)))
    with refused("league.host_only", host=ann.user_id):
        await books.run(correcting.adjust, bob, None, person("Bob"), 5, "mine")
    with refused("league.host_only"):
        asked = SessionOptions("friday 8pm", zone="UTC", league="Spring")
        await books.run(scheduling.schedule, bob, asked, "Poker night")
    for runner in actor("Ann"), replace(actor("Dee"), roles=frozenset([5])), actor("Admin"):
        await books.run(correcting.adjust, runner, None, person("Bob"), 5, "a bounty")
    assert (await shown(books)).rows[0].score == 15_00
    with refused("league.directors_only"):
        await books.run(correcting.adjust, actor("Ann"), "season", person("Ann"), 5, "mine")


async def test_names_and_the_number_of_open_leagues_are_limited(books):
    first = await create(books)
    for name, key in (
        (" SPRING ", "name_taken"),
        ("None", "name_reserved"),
        ("season 2", "name_reserved"),
        (" ", "name_length"),
        ("x" * 41, "name_length"),
    ):
        with refused(f"league.{key}"):
            await create(books, name)
    with refused("league.best_too_many"):
        await create(books, "Short", nights=4, best=6)
    for number in range(running.MAX_LEAGUES - 1):
        await create(books, f"League {number}")
    with refused("league.too_many"):
        await create(books, "One more")
    with refused("league.several"):
        await books.run(running.preview_end, actor("Admin"), None)
    await books.run(running.end, actor("Admin"), first.id, 0)
    await create(books, "One more")
    assert (await shown(books, "spring")).league.id == first.id


async def test_a_league_is_seen_from_where_it_is_played_and_by_its_players(books):
    league = await create(books)
    await schedule(books, channel=9)
    await add_night(books, league, "Ann", "Bob", channel=9)
    await add_night(books, None, "Ann", "Bob", channel=9)
    with refused("league.unknown"):
        await shown(books, "Spring", "Eve")
    with refused("league.hidden"):
        await shown(books, league.id, "Eve")
    season = (await shown(books, None, "Eve")).league
    assert season.season and await books.read(league_lookup.weeks, actor("Eve"), season) == []
    assert (await shown(books, None, "Eve", channel=9)).league.id == league.id
    assert (await shown(books, "Spring", "Ann")).rows
    with refused("league.host_only"):
        await books.run(running.post, actor("Ann"), league.id)
    await books.run(running.post, actor("Ann", 9), league.id)


async def test_each_correction_can_be_undone_once(books):
    league = await played(books)
    before = await shown(books)
    assert await scores(books, league) == {"Ann": 30, "Bob": 28, "Cat": 12, "Dan": 10}
    once = actor("Admin")
    await books.run(correcting.adjust, once, None, person("Ann"), -5, "slow rolling")
    with refused("correction.repeated"):
        await books.run(correcting.adjust, once, None, person("Ann"), -5, "slow rolling")
    await books.run(correcting.remove, actor("Admin"), None, "cat", None)
    assert await scores(books, league) == {"Bob": 28, "Ann": 25, "Dan": 10}
    await books.run(correcting.void, actor("Admin"), None, "week 1", "misdealt")
    assert await scores(books, league) == {"Bob": 14, "Ann": 5}
    assert books.faults() == []
    with refused("correction.already_void"):
        await books.run(correcting.void, actor("Admin"), None, "1", "again")
    with refused("league.unknown_night"):
        await books.run(correcting.void, actor("Admin"), None, "15", "no such week")
    with refused("correction.needs_reason"):
        await books.run(correcting.void, actor("Admin"), None, "2", " ")
    for number in 1, None, None:
        await books.run(correcting.undo, actor("Admin"), None, number)
    with refused("correction.already_undone"):
        await books.run(correcting.undo, actor("Admin"), league.id, 1)
    assert await shown(books) == replace(before, corrections=3)


async def test_a_change_of_best_nights_rescores_everybody(books):
    league = await played(books)
    await books.run(running.edit, actor("Admin"), None, best=1)
    assert await scores(books, league) == {"Ann": 20, "Bob": 14, "Cat": 12, "Dan": 10}


async def test_a_channel_has_one_scoreboard_and_a_league_three(books):
    league = await played(books)
    for channel in 1, 2, 1, 3, 4:
        await books.run(running.post, actor("Admin", channel), league.id)
    assert [it.channel_id for it in records(books, "scoreboard")] == [1, 3, 4]


async def test_erasing_and_coming_back_sheds_no_league(books):
    league, other = await played(books), await create(books, "Summer")
    reason = f"<@{user_id('Dan')}> saw it"
    await books.run(correcting.adjust, actor("Admin"), "Spring", person("Dan"), -20, "cheating")
    await books.run(correcting.adjust, actor("Admin"), "Spring", person("Cat"), 1, reason)
    await books.run(running.post, actor("Admin"), league.id)
    for _ in range(2):
        await books.run(erasure.erase_for_operator, SERVER, user_id("Dan"))
        (scoreboard,) = records(books, "scoreboard")
        assert scoreboard.standings.rows[-1].member.name == "Former player"
        await books.run(bank.enrol, actor("Dan"))
    assert books.sql("SELECT reason FROM corrections") == [("",), ("Former player saw it",)]
    for it in league, other:
        await add_night(books, it, "Dan", "Ann")
    assert await scores(books, league) == {"Ann": 40, "Bob": 28, "Cat": 13, "Former player": -10}
    assert await scores(books, other) == {"Dan": 14, "Ann": 10}


async def test_a_purge_leaves_nothing_of_a_league(books):
    await played(books)
    await books.run(correcting.void, actor("Admin"), None, "1", "misdealt")
    await books.run(erasure.erase_for_operator, SERVER, user_id("Ann"))
    tables = ("leagues", "league_nights", "corrections", "erased_players", "scores", "standings")
    assert all(books.sql(f"SELECT * FROM {it}") for it in tables)
    await books.run(lambda tx: purges.begin(tx.db, SERVER))
    while purges.step(books.path, SERVER):
        pass
    assert not any(books.sql(f"SELECT * FROM {it}") for it in tables)


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE scores SET score = score + 100 WHERE place = 1",
        "UPDATE standings SET wins = 5",
        "UPDATE standings SET before_last = 0",
        "UPDATE standings SET removed = 1",
        "UPDATE places SET place = 3 WHERE place = 4",
        "UPDATE corrections SET amount = 0",
        "UPDATE leagues SET best = 1",
        "UPDATE league_nights SET final = 1",
    ],
)
async def test_the_audit_finds_an_edit_to_a_league(books, script):
    await played(books)
    await books.run(correcting.adjust, actor("Admin"), None, person("Ann"), 3, "a bounty")
    with closing(sqlite3.connect(books.path)) as db:
        db.execute(script)
        assert "in league 1 is wrong" in audit_server(db, SERVER).faults[0]
        db.rollback()
