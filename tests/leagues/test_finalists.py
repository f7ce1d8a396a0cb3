"""Who plays in a league's final, and with what."""

from types import SimpleNamespace

import pytest

from bot.erase import erase_user
from bot.leagues import finalists
from engine.chips import CHIP
from engine.tournament import MAX_ENTRANTS
from tests.books import user_id
from tests.leagues.club import add_night, create


async def league_after(books, *finishes):
    league = await create(books)
    await add_night(books, league, *finishes)
    return league


async def picked(books, league, top):
    return sorted(it.member.name for it in await books.read(finalists.pick, league, top))


async def test_the_leaders_play_with_all_who_tie_at_the_cut(books):
    league = await league_after(books, "Ann", "Bob Cat", "Dan", "Eve")
    assert await picked(books, league, 1) == ["Ann"]
    assert await picked(books, league, 2) == await picked(books, league, 3) == ["Ann", "Bob", "Cat"]
    assert await picked(books, league, 9) == ["Ann", "Bob", "Cat", "Dan", "Eve"]


async def test_a_leader_who_was_erased_leaves_their_seat_to_the_next(books):
    league = await league_after(books, "Ann", "Bob", "Cat", "Dan")
    erase_user(books.path, user_id("Ann"))
    assert await picked(books, league, 2) == ["Bob", "Cat"]


async def test_a_final_is_filled_but_never_past_what_a_tournament_seats(books):
    league = await league_after(books, "Ann", " ".join(f"P{at}" for at in range(MAX_ENTRANTS + 1)))
    erase_user(books.path, user_id("Ann"))
    assert len(await picked(books, league, 2)) == MAX_ENTRANTS


@pytest.mark.parametrize(
    ("scores", "stacks"),
    [
        ([30, 20, 10], [1500, 1000, 500]),
        ([2, 1], [1333, 667]),
        ([99, 1], [1980, 250]),
        ([30, 0, -30], [3000, 250, 250]),
        ([0, -5], [1000, 1000]),
    ],
)
def test_stacks_follow_the_scores_in_whole_chips_down_to_a_quarter_of_the_usual(scores, stacks):
    rows = [
        SimpleNamespace(member=SimpleNamespace(id=at), score=it) for at, it in enumerate(scores)
    ]
    assert finalists.stacks(rows, 1000 * CHIP) == {at: it * CHIP for at, it in enumerate(stacks)}
