"""`Play`, where the channel already has a night, a practice table or a game that is shut."""

import pytest

from tests.discord_ui.nights.evening import FRIDAY, MINUTE, schedule, until
from tests.discord_ui.test_home import home, play
from tests.room import text_of


async def table_elsewhere(room):
    games = room.guild.create_text_channel("games")
    await room.env.settle()
    await play(room, room.dave, games)
    return games


@pytest.mark.parametrize("kind", ["cash", "tournament"])
async def test_just_before_a_night_it_opens_no_table_in_the_nights_place(room, kind):
    await schedule(room, room.alice, room.bob, format=kind)
    await until(room, FRIDAY - 2 * MINUTE)
    assert "The night starts" in await play(room, room.alice)
    assert not room.table()


async def test_it_prefers_a_night_in_a_thread_to_the_table_that_was_there_first(room):
    await schedule(room, room.alice, room.bob)
    await until(room, FRIDAY - 2 * MINUTE)
    await room.run(room.carol, "stud open")
    await until(room, FRIDAY + 5)
    await play(room, room.bob)
    (seated_at,) = [it for it in room.records("table") if it.seat_of(room.bob.id)]
    assert seated_at.manager.night_id


async def test_a_newcomer_joins_friends_at_practice_and_one_of_them_can_ask_for_real_chips(room):
    await room.run(room.alice, "stud practice", public=True)
    assert "practice, with free chips" in (await home(room, room.bob))[0]
    await play(room, room.bob)
    assert room.table().kind == "practice" and room.table().seat_of(room.bob.id)
    await play(room, room.alice)
    assert room.table().kind == "cash"


async def test_it_looks_past_a_game_that_would_not_take_them_and_else_says_why(room):
    await room.run(room.alice, "stud open", only=room.guild.create_role("VIP"), buy_in="500")
    assert "can play here" in await play(room, room.carol)
    games = await table_elsewhere(room)
    await play(room, room.carol)
    assert room.table(games).seat_of(room.carol.id)


async def test_it_shows_no_fee_once_late_entry_has_closed(room):
    await room.run(room.alice, "stud open", format="tournament", length="12 deals")
    for player in room.alice, room.bob:
        await room.click(player, "Sit down")
    await room.click(room.alice, "Deal")
    for _ in range(6):
        await room.next_deal()
    assert "Late entry has closed" in await play(room, room.carol)


async def test_the_word_that_they_have_paid_stays_under_a_running_table(room):
    await room.start(room.alice, room.bob, buy_in="500")
    await play(room, room.carol)
    await room.click(room.carol, "Sit down with")
    assert any("You sit down" in text_of(it) for it in room.private(room.carol))


async def test_deal_says_why_a_friend_who_sat_from_afar_does_not_count_yet(room):
    games = await table_elsewhere(room)
    await play(room, room.alice)
    assert "who are not sitting out" in await room.click(room.dave, "Deal", games)
