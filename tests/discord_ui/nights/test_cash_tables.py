import pytest

from bot.audit import audit
from tests.discord_ui.nights.evening import (
    FRIDAY,
    HOUR,
    MINUTE,
    channels,
    crowd,
    night,
    play_round,
    said,
    schedule,
    sit,
    sizes,
    until,
)
from tests.room import text_of


async def begin(room, size, going=0, **options):
    players = crowd(room, size)
    await schedule(room, *players[:going], **options)
    await until(room, FRIDAY)
    await sit(room, *players)
    return players


def seated(room, channel):
    return [room.members[seat.member.user_id] for seat in room.table(channel).seats]


async def test_a_night_that_too_few_come_to_is_called_off_and_counts_for_nothing(room):
    (player,) = await begin(room, 1, repeat="weekly")
    await room.wait(20 * MINUTE)
    assert said(room, "too few came")[0].id < said(room, "I remind you")[0].id
    assert room.wallet(player) == 1000
    assert room.sql("SELECT * FROM standings") == []
    assert night(room).upcoming
    assert audit(room.settings.database) == 0


async def test_the_first_two_to_sit_play_each_other_wherever_they_click(room):
    players = crowd(room, 10)
    await schedule(room, *players)
    await until(room, FRIDAY)
    await sit(room, players[0], channel=channels(room)[1])
    assert "Your table is in <#" in await room.click(players[1], "Sit down")
    assert sizes(room) == [0, 2]
    await play_round(room)
    await room.wait(5 * MINUTE)
    assert sizes(room) == [2]


async def test_more_than_answered_are_spread_evenly_and_merge_as_they_dwindle(room):
    await begin(room, 11, going=2)
    assert sorted(sizes(room)) == [5, 6]
    await play_round(room)
    for player in seated(room, channels(room)[0])[:3]:
        await room.run(player, "stud leave")
    assert sizes(room) == [8]
    assert room.table(), "the night ends in its own channel"
    await play_round(room)
    await room.run(room.admin, "stud close")
    assert text_of(said(room, ": results")[0]).count("in 100, out") == 11, "a move is no buy-in"
    assert audit(room.settings.database) == 0


async def test_without_threads_seats_are_held_for_those_going_and_then_released(room):
    await room.deny("create_public_threads")
    going, walk_ins = room.players[:7], crowd(room, 3)
    await schedule(room, *going)
    await until(room, FRIDAY)
    await sit(room, *walk_ins)
    assert (sizes(room), len(room.table().waiting)) == ([1], 2)
    assert [room.wallet(player) for player in walk_ins] == [900, 1000, 1000]
    assert "I cannot open threads" in room.text()
    await sit(room, going[0])
    assert sizes(room) == [2]
    await room.run(room.admin, "stud pause")
    await room.wait(5 * MINUTE)
    assert sizes(room) == [4]
    assert room.wallet(going[1]) == 1000


async def test_a_channel_with_a_table_sends_the_night_to_a_thread(room):
    await schedule(room)
    await until(room, FRIDAY - MINUTE)
    await room.run(room.alice, "stud open")
    await until(room, FRIDAY)
    await sit(room, room.bob, room.carol)
    assert sizes(room) == [0, 2]
    assert f"In threads: <#{room.channel.threads[0].id}>" in room.text()


async def test_with_a_busy_channel_and_no_threads_the_night_says_why_it_is_off(room):
    await schedule(room)
    await until(room, FRIDAY - MINUTE)
    await room.run(room.alice, "stud open")
    await room.deny("create_public_threads")
    await until(room, FRIDAY + 4 * MINUTE)
    assert said(room, "no place for its table")


async def test_a_practice_table_gives_way(room):
    await schedule(room)
    await until(room, FRIDAY - 1)
    await room.run(room.alice, "stud practice", public=True)
    await until(room, FRIDAY)
    assert room.table().manager.night_id


async def test_a_deleted_threads_players_keep_their_stacks_at_a_new_table(room):
    await begin(room, 10, going=10, clock=10)
    await play_round(room)
    lost = channels(room)[1]
    room.env.backend.delete_channel(lost.id)
    await room.wait(100)
    assert sizes(room) == [5, 5]
    assert lost.id not in night(room).seating.channels


async def test_one_clock_is_extended_and_closed_from_any_table(room):
    players = await begin(room, 10, going=10, clock=300)
    thread, ends_at = channels(room)[1], night(room).orders.ends_at
    assert "Only the host" in await room.run(players[0], "stud extend", thread)
    await room.run(room.admin, "stud extend", thread, length="1h")
    assert [table.orders.ends_at for table in room.records("table")] == [ends_at + HOUR] * 2
    await room.wait(45)
    await room.run(room.admin, "stud close", thread)
    assert sizes(room) == [5, 5], "deals are played to their end"
    await play_round(room)
    assert len(said(room, ": results")) == 1
    assert "results" not in room.text(thread).lower()


async def test_the_last_deal_is_called_beforehand_and_can_be_put_off(room):
    await begin(room, 2, length="1m", clock=300)
    await room.wait(60)
    assert said(room, "nearly over")
    assert "One more hand" in text_of(room.shown())
    await room.run(room.admin, "stud extend", length="1m")
    await play_round(room)
    await room.wait(54)
    assert len(said(room, "**last hand** is next")) == 2
    await room.play_out()
    await room.wait(6)
    assert "**Last hand**" in text_of(room.shown())
    await room.play_out()
    assert said(room, ": results")


async def test_a_length_in_deals_ends_with_the_quickest_table(room):
    await begin(room, 10, going=10, length="3 deals", clock=300)
    quick, slow = channels(room)
    await room.wait(45)
    for _ in range(3):
        await room.next_deal(quick)
    assert not room.table(quick)
    await room.next_deal(slow)
    await room.play_out(channel=slow)
    assert said(room, ": results")
    assert room.sql("SELECT count(*) FROM deals") == [(5,)]


async def test_a_night_that_sits_idle_ends_with_its_results(room):
    players = await begin(room, 2)
    await play_round(room)
    await room.run(players[0], "stud leave")
    await room.wait(20 * MINUTE)
    assert said(room, ": results")
    assert sum(room.wallet(player) for player in players) == 2000


async def test_no_rebuys_and_a_kick_hold_at_every_table(room):
    await begin(room, 12, going=12, rebuys=False)
    await play_round(room)
    here, thread = channels(room)
    loser = min(seated(room, here), key=room.stack)
    had, kicked = room.stack(loser), seated(room, thread)[0]
    await room.run(room.admin, "stud kick", member=kicked)
    await room.run(loser, "stud leave")
    await sit(room, loser, channel=thread)
    assert room.stack(loser, thread) == had < 100
    assert "took you off" in await room.click(kicked, "Sit down")
    await room.run(room.admin, "stud close")
    assert text_of(said(room, ": results")[0]).count("in 100, out") == 12


async def test_a_player_who_is_bust_cannot_buy_in_again_without_rebuys(room):
    players = await begin(room, 3, rebuys=False, buy_in="4")
    await room.wait(6)
    await room.play_out(lambda offered: offered[-1])
    bust = next(it for it in players if not room.table().seat_of(it.id))
    assert "no rebuys" in await room.click(bust, "Sit down")


@pytest.mark.parametrize("command", ["stud sit", "stud table"])
async def test_a_player_who_looks_in_the_wrong_place_is_pointed_to_the_thread(room, command):
    await schedule(room)
    await until(room, FRIDAY - MINUTE)
    await room.run(room.alice, "stud open")
    await until(room, FRIDAY)
    await room.run(room.alice, "stud close")
    await room.run(room.bob, "stud sit")
    assert f"<#{room.channel.threads[0].id}>" in await room.run(room.bob, command)
