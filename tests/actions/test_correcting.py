"""Corrections that bear on a league's final."""

from bot.actions.leagues import correcting
from tests.books import actor
from tests.leagues.club import add_night, announced, create, enter, plan_final, play_next, until
from tests.refusals import refused


async def test_a_league_never_has_two_finals(books):
    league, admin = await create(books, nights=1), actor("Admin")
    await add_night(books, league, "Ann", "Bob")
    await plan_final(books, league, "saturday 8pm")
    await play_next(books, "Ann", "Bob")
    await books.run(correcting.void, admin, None, "final", "a slip")
    await books.run(correcting.undo, admin, None, None)
    await books.run(correcting.void, actor("Admin"), None, "final", "a power cut")
    await plan_final(books, league, "sunday 8pm")
    with refused("final.planned"):
        await books.run(correcting.undo, admin, None, None)
    await play_next(books, "Ann", "Bob")
    with refused("final.played"):
        await books.run(correcting.undo, admin, None, None)


async def test_no_final_is_planned_while_one_is_being_played(books):
    league = await create(books, nights=1)
    await add_night(books, league, "Ann", "Bob")
    await plan_final(books, league, "saturday 8pm")
    (night,) = announced(books)
    await enter(books, night, "Ann", "Bob")
    await until(books, night.starts_at + 1)
    assert books.record(night.id).running
    with refused("final.planned"):
        await plan_final(books, league, "sunday 8pm")
