import re
from itertools import groupby

import pytest

from tests.room import text_of


async def to_my_turn(room, member):
    while not ((seat := room.table().to_act) and seat.member.user_id == member.id):
        await room.wait(1.5)


async def test_practice_deals_at_once_and_never_touches_a_wallet(room):
    await room.run(room.alice, "stud practice", public=True, opponents=7)
    assert room.table().in_progress
    assert str(room.shown().components).count("(bot)") >= 7
    assert "your card" in text_of(room.private(room.alice)[0])
    for _ in range(3):
        await room.next_deal()
    await room.run(room.alice, "stud leave")
    await room.wait(120)
    assert room.table() is None
    assert "Practice is over." in room.text()
    assert room.sql("SELECT reason FROM entries") == [("starting chips",)]
    assert room.sql("SELECT count(*) FROM sittings") == [(0,)]


async def test_computer_players_take_their_time_and_hurry_once_nobody_watches(room):
    room.rng.decks.append("AsAhAd2c KsKhKd3c")
    await room.run(room.alice, "stud practice", public=True)
    table = room.table()
    assert table.deal.players[-1].name == "Rocky (bot)"
    assert table.clock.deadline - table.clock.started_at == 1.5
    assert not room.offered()
    await to_my_turn(room, room.alice)
    await room.act("Fold")
    table = room.table()
    assert round(table.clock.deadline - table.clock.started_at, 3) == 0.3


async def test_the_coach_advises_in_private_and_only_in_practice(room):
    await room.run(room.alice, "stud practice", public=True, opponents=1)
    await to_my_turn(room, room.alice)
    hint = await room.click(room.alice, "Hint")
    assert room.last.ephemeral
    for part in "Chance of winning", "Pot odds", "ssum":
        assert part in hint
    assert any(f"**{label}.**" in hint for label in room.offered())

    await room.start(room.alice, room.bob)
    assert "Hint" not in room.labels()
    number = room.table().deal.number
    assert "only comes to practice" in await room.press(room.alice, room.shown(), f"hint:{number}")


async def test_practice_gives_way_to_a_real_table(room):
    await room.run(room.alice, "stud practice", public=True)
    practice = room.shown()
    await room.run(room.bob, "stud open")
    assert room.table().kind == "cash"
    assert "a real table opens here" in text_of(practice)
    await room.wait(60)
    assert len(room.records("table")) == 1


async def test_practice_goes_to_a_thread_when_the_channel_has_a_table(room):
    await room.start(room.alice, room.bob)
    await room.run(room.carol, "stud practice", public=True)
    (thread,) = room.channel.threads
    assert room.table(thread).in_progress
    assert f"<@{room.carol.id}>" in room.text(thread)
    assert "Press `My card`" in room.text(thread)
    assert "already practising" in await room.run(room.carol, "stud practice", public=True)


async def test_without_threads_practice_says_what_is_missing(room):
    await room.start(room.alice, room.bob)
    await room.deny("create_public_threads")
    assert "Create Public Threads" in await room.run(room.carol, "stud practice", public=True)


async def test_a_friend_joins_and_a_computer_player_makes_room(room):
    await room.run(room.alice, "stud practice", public=True, opponents=7)
    await room.click(room.bob, "Sit down")
    await room.next_deal()
    assert room.table().seat_of(room.bob.id)
    assert room.wallet(room.bob) == 1000


async def test_practice_goes_on_after_a_restart_and_closes_when_abandoned(room):
    await room.run(room.alice, "stud practice", public=True, rules="cardroom", stakes="spread 1-5")
    await room.restart(down_for=60)
    await room.next_deal()
    assert room.table().deals == 2
    await room.wait(3600)
    assert room.table() is None


async def test_a_newcomer_has_each_thing_explained_once_and_in_private(room):
    told = []
    for _ in range(2):
        await room.run(room.alice, "stud practice", public=True, opponents=1, level="easy")
        while room.table().deals < 4:
            table = room.table()
            told += re.findall("💡.*", text_of(room.private(room.alice)[-1]))
            if table.to_act and not table.to_act.computer:
                await room.act(next(it for it in room.offered() if it != "Fold"))
            else:
                await room.wait(1.5)
        await room.run(room.alice, "stud leave")
        await room.wait(60)
    lessons = [lesson for lesson, _ in groupby(told)]
    assert len(lessons) == len(set(lessons)) >= 7
    assert "💡" not in room.text()


@pytest.mark.parametrize("who_moves", ["the player", "a computer"])
async def test_a_hint_stands_in_for_the_card_until_play_goes_on(room, who_moves):
    room.rng.decks.append("AsAh 2cKh" if who_moves == "the player" else "AsAh Kh2c")
    await room.run(room.alice, "stud practice", public=True, opponents=1)
    await room.click(room.alice, "Hint")
    (hint,) = room.private(room.alice)
    assert "winning" in text_of(hint)
    await (room.act("Bring in") if who_moves == "the player" else room.wait(1.5))
    assert room.private(room.alice) == [hint]
    assert "your card" in text_of(hint)
    assert "winning" not in text_of(hint)
