"""A slow table as its players see it."""

import re

import pytest

from tests.room import text_of

HOUR = 3600
DAY = 24 * HOUR
SILENT = 1 << 12


@pytest.fixture
async def slow(room):
    await room.start(room.alice, room.bob, room.carol, pace="slow")
    return room


def now(room):
    return room.env.now().timestamp()


def shown_deadline(room, channel=None):
    return int(re.search(r"runs out <t:(\d+)", text_of(room.shown(channel)))[1])


def assert_called(room, words):
    """The table and one ping are all that the bot has in the channel, and they come last."""
    table, ping = room.public()[-2:]
    assert table is room.shown() and ping.content.startswith(f"<@{room.to_act().id}> {words}")
    assert sum(it.author_id == room.env.bot.user.id for it in room.public()) == 2


async def test_each_turn_brings_the_table_down_with_a_ping_and_one_reminder(slow):
    assert_called(slow, "It is your turn")
    await slow.dave.send(slow.channel, "good luck")
    await slow.act("Call")
    assert_called(slow, "It is your turn")
    await slow.dave.send(slow.channel, "anybody there?")
    calls, late = len(slow.env.http_requests), slow.to_act()
    await slow.wait(9 * HOUR - 1)
    assert len(slow.env.http_requests) == calls
    await slow.wait(2)
    assert_called(slow, "It is still your turn")
    await slow.wait(3 * HOUR)
    assert slow.to_act() is not late
    assert_called(slow, "It is your turn")


async def test_a_quick_restart_costs_no_call(slow):
    await slow.wait(HOUR + 100)
    calls = len(slow.env.http_requests)
    await slow.restart(30)
    await slow.wait(5)
    assert not [it for it in slow.env.http_requests[calls:] if "/channels/" in str(it)]
    assert not slow.env.bot.parts.publisher._presenters


async def test_restarts_give_back_just_the_downtime_and_show_it_with_no_new_ping(slow):
    deadline, late, ping = slow.table().clock.deadline, slow.to_act(), slow.public()[-1]
    for down_for, in_all in (2, 2), (20, 22):
        await slow.wait(HOUR + 100)
        await slow.restart(down_for * HOUR)
        await slow.wait(1)
        assert shown_deadline(slow) == pytest.approx(deadline + in_all * HOUR, abs=5)
        assert f"<t:{shown_deadline(slow)}:R>" in await slow.run(late, "stud games")
        assert [it.id for it in slow.public() if not it.flags & SILENT] == [ping.id]
    assert "your card" in await slow.click(slow.bob, "My card")
    await slow.wait(deadline + 22 * HOUR - 5 - now(slow))
    assert slow.to_act() is late
    await slow.wait(10)
    assert slow.to_act() is not late


async def test_a_change_that_was_never_drawn_is_drawn_at_start_up(slow):
    slow.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await slow.act("Call")
    await slow.restart()
    await slow.wait(5)
    assert_called(slow, "It is your turn")


async def test_a_sleeping_table_comes_back_when_it_is_buried_or_deleted(slow):
    await slow.wait(HOUR)
    assert not slow.env.bot.parts.publisher._presenters
    for _ in range(6):
        await slow.dave.send(slow.channel, "chat")
    assert slow.public()[-1] is slow.shown()
    await slow.wait(HOUR / 2)
    slow.env.backend.delete_message(slow.channel.id, slow.shown().id)
    await slow.env.settle()
    await slow.act("Call")


async def test_an_old_table_is_posted_anew_and_not_edited(slow):
    await slow.wait(2 * HOUR)
    old = slow.shown().id
    await slow.run(slow.dave, "stud sit")
    assert slow.shown().id > old and "In from the next hand: Dave" in text_of(slow.shown())


async def test_the_ping_comes_when_quiet_hours_end(room):
    for member in (room.alice, room.bob):
        told = await room.run(member, "stud quiet", start=8, end=15, timezone="Tokyo")
        assert "08:00 to 15:00, Asia/Tokyo" in told
    await room.start(room.alice, room.bob, pace="slow")
    assert "<@" not in room.text()
    assert "**your turn**" in await room.run(room.to_act(), "stud games")
    await room.wait(6 * HOUR)
    assert_called(room, "It is your turn")


async def test_a_round_finishes_by_calls_up_to_an_amount(slow):
    opener = slow.to_act()
    for member in {slow.alice, slow.bob, slow.carol} - {opener}:
        await slow.click(member, "Call up to…")
        await member.submit_modal(slow.last, {"amount": "4"})
        assert "Call up to 4 is set" in text_of(slow.private(member)[-1])
    await slow.act(slow.offered()[-1])
    assert slow.table().deal.game.round == 2


async def test_a_night_is_live_though_the_servers_tables_are_slow(room):
    await room.run(room.admin, "stud-admin settings", pace="slow", length="30 days", zone="UTC")
    await room.run(room.admin, "session schedule", when="friday 8pm")
    assert room.records("session")[0].plan.terms.clock_s == 30
    assert "slow: 12 hours to act" in await room.run(room.alice, "stud open")
    await room.run(room.admin, "stud-admin settings", clear="pace")
    assert room.sql("SELECT settings LIKE '%30 days%' FROM servers") == [(0,)]


async def test_a_sleeping_table_whose_channel_is_deleted_pays_out_within_the_hour(slow):
    await slow.wait(HOUR)
    slow.env.backend.delete_channel(slow.channel.id)
    await slow.env.settle()
    await slow.wait(HOUR)
    assert not slow.records("table")
    assert sum(map(slow.wallet, (slow.alice, slow.bob, slow.carol))) == 3000


async def test_a_tournament_at_two_tables_pings_only_those_to_act_and_stops_its_levels(room):
    await room.start(*room.players, pace="slow", format="tournament", length="7 days")
    tables = room.records("table")
    assert len(tables) == 2 and all(it.in_progress for it in tables)
    for table in tables:
        sent = room.env.backend.messages[table.channel_id].values()
        pings = [it.content.split()[0] for it in sent if not it.flags & SILENT]
        assert pings == [f"<@{table.to_act.member.user_id}>"]
    rises_at = room.records("tournament")[0].status.rises_at
    deadlines = [shown_deadline(room, it) + 30 * HOUR for it in room.channel.threads]
    await room.restart(30 * HOUR)
    await room.wait(2)
    assert [shown_deadline(room, it) for it in room.channel.threads] == pytest.approx(
        deadlines, abs=5
    )
    await room.run(room.alice, "stud pause")
    await room.run(room.alice, "stud pause")
    assert room.records("tournament")[0].status.rises_at == pytest.approx(
        rises_at + 30 * HOUR, abs=5
    )


async def test_downtime_is_not_given_to_a_turn_that_starts_after_it(slow):
    await slow.wait(HOUR)
    slow.sql("UPDATE slots SET owed_s = ?", 20 * HOUR)
    await slow.act("Call")
    assert slow.table().clock.deadline == pytest.approx(now(slow) + 12 * HOUR, abs=1)


async def test_an_amount_to_call_up_to_is_no_confirmation_of_an_all_in(room):
    await room.start(*room.players[:3], decks=["KhQc8s 9cQhTd"], pace="slow", limit="none")
    await room.click(room.carol, "Call up to…")
    await room.carol.submit_modal(room.last, {"amount": "100"})
    await room.click(room.bob, "All-in")
    await room.click(room.bob, "Confirm")
    assert room.to_act() is room.carol and "<@" in room.public()[-1].content
    assert "whole stack" in await room.click(room.alice, "Call…")


async def test_the_bring_in_is_posted_at_once_unless_its_player_has_asked_to_choose(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh", "KhQc Qh9c"], pace="slow")
    assert "Alice brings in 1 (forced)" in text_of(room.shown())
    assert "I wait for you" in await room.click(room.alice, "Choose my bring-in")
    await room.act("Fold")
    await room.wait(30)
    assert room.to_act() is room.alice
    assert room.offered() == ["Bring in 1", "Bet 2"]


async def test_the_table_tells_the_betting_of_every_round(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh 4dJs 2c3c"], pace="slow")
    await room.act("Call", "Bet", "Call")
    assert (
        "-# Round 1: Alice brings in 1 (forced) · Bob calls 1\n"
        "-# Round 2: Bob bets 2 · Alice calls 2\n"
    ) in text_of(room.shown()) + "\n"


async def test_the_players_are_told_the_result_and_silently_in_their_quiet_hours(room):
    await room.run(room.alice, "stud quiet", start=23, end=7, timezone="UTC")
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh"], pace="slow")
    await room.act("Fold")
    await room.wait(60)
    told = [it for it in room.public() if "Hand 1: **Alice** wins" in (it.content or "")]
    assert [(it.mention_user_ids, bool(it.flags & SILENT)) for it in told] == [
        ([room.bob.id], False),
        ([room.alice.id], True),
    ]


async def test_the_lobby_says_how_many_hands_to_expect(room):
    await room.run(room.alice, "stud open", pace="slow")
    assert "With 4 players, expect about 4 hands a week." in room.text()
    for player in room.alice, room.bob:
        await room.click(player, "Sit down")
    assert "With 2 players, expect about 7 hands a week." in room.text()


@pytest.mark.parametrize(
    ("length", "warning", "reason"),
    [
        ("30 days", "Press `Deal` to play on", "paused for too long"),
        ("7 days", "adds more", "closed, as planned"),
    ],
)
async def test_a_paused_table_pings_a_day_before_it_closes_and_says_why(
    room, length, warning, reason
):
    await room.start(room.alice, room.bob, pace="slow", length=length)
    await room.wait(HOUR)
    await room.run(room.alice, "stud pause")
    await room.act("Fold")
    await room.wait(6 * DAY - 2 * HOUR)
    assert warning not in room.text()
    await room.wait(3 * HOUR)
    ping = room.public()[-1]
    assert warning in ping.content and not ping.flags & SILENT
    assert set(ping.mention_user_ids) == {room.alice.id, room.bob.id}
    await room.wait(DAY)
    assert reason in room.text() and warning not in room.text()


async def test_the_warning_waits_for_the_hosts_morning_and_goes_when_play_does(room):
    await room.start(room.alice, room.bob, pace="slow", length="30 days")
    await room.run(room.alice, "stud pause")
    await room.act("Fold")
    await room.run(room.alice, "stud quiet", start=23, end=7, timezone="UTC")
    await room.wait(6 * DAY + 6 * HOUR)
    assert "to play on" not in room.text()
    await room.wait(2 * HOUR)
    assert "to play on" in room.text()
    await room.click(room.alice, "Deal")
    assert room.table().in_progress and "to play on" not in room.text()
