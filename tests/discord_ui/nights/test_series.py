from datetime import UTC, datetime
from itertools import count

import pytest

from bot.audit import audit
from tests.discord_ui.nights.evening import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    WEEK,
    crowd,
    events,
    night,
    pings,
    play_round,
    said,
    schedule,
    sit,
    sizes,
    until,
)
from tests.room import text_of


def utc(*parts):
    return datetime(2026, *parts, tzinfo=UTC).timestamp()


async def test_a_weekly_series_runs_four_weeks_across_a_clock_change(room):
    players, role = crowd(room, 12), room.guild.create_role("Poker", mentionable=True)
    await until(room, utc(3, 10))
    await schedule(room, *players[:3], repeat="weekly", length="2 deals", name="Fridays", role=role)
    await room.click(players[3], "Maybe")
    await room.click(players[4], "Can't")
    await players[5].subscribe_event(events(room)[0].id)
    await players[4].subscribe_event(events(room)[0].id)
    await room.restart(down_for=DAY)

    await until(room, utc(3, 13, 19, 45))
    assert pings(room, "** starts") == [*(players[at].id for at in (0, 1, 2, 3, 5)), role.id]
    await until(room, utc(3, 13, 20))
    assert [room.wallet(player) for player in players[:3]] == [1000] * 3
    await sit(room, *players[:3])
    await play_round(room)
    await room.restart()
    await play_round(room)

    await room.wait(DAY)
    assert f"<t:{utc(3, 20, 20):.0f}:F>" in text_of(room.public()[-1])
    await room.click(players[0], "Going")
    await room.run(room.admin, "session skip")
    assert pings(room, "is skipped") == [players[0].id]
    await room.restart()
    for player in players:
        await room.click(player, "Going")
    await until(room, utc(3, 27, 19, 50))
    assert len(said(room, "is open")) + len(said(room, "has ended")) == 1

    await room.restart(down_for=13 * MINUTE)
    await sit(room, *players)
    assert sizes(room) == [6, 6]
    await play_round(room)
    await room.restart(down_for=MINUTE)
    await play_round(room)
    assert text_of(said(room, ": results")[1]).count("in 100, out") == 12

    await room.wait(DAY)
    assert [it.scheduled_start_time for it in events(room)] == ["2026-04-03T19:00:00+00:00"]
    await until(room, utc(4, 3, 19))
    await sit(room, *players[:2])
    await play_round(room)
    await play_round(room)
    await room.wait(MINUTE)

    sheets = [text_of(it) for it in said(room, ": results")]
    assert len(sheets) == 3
    for part in ("Biggest pot", "Best hand shown", "Season standings"):
        assert all(part in sheet for sheet in sheets)
    assert all(it.attachments for it in said(room, ": results")), "the chart"
    assert pings(room, f"<@&{role.id}>").count(role.id) == 3
    assert night(room).starts_at == utc(4, 10, 19)
    assert sum(room.wallet(player) for player in players) == 12_000
    assert room.sql("SELECT sum(score), max(nights), count(*) FROM standings") == [(0, 3, 12)]
    assert audit(room.settings.database) == 0


async def test_each_step_happens_once_with_a_restart_after_every_one(room):
    steps = [
        lambda: schedule(room, room.alice, room.bob, repeat="weekly", length="30m", clock=300),
        lambda: until(room, FRIDAY - 15 * MINUTE),
        lambda: until(room, FRIDAY),
        lambda: sit(room, room.alice),
        lambda: sit(room, room.bob),
        lambda: play_round(room),
        lambda: room.run(room.admin, "stud pause"),
        lambda: until(room, FRIDAY + 21 * MINUTE),
        lambda: until(room, FRIDAY + 30 * MINUTE - 1),
        lambda: room.run(room.admin, "stud pause"),
        lambda: room.run(room.alice, "stud sit"),  # after so long, each is asked if they are there
        lambda: room.run(room.bob, "stud sit"),
        lambda: room.wait(2),
        lambda: play_round(room),
        lambda: room.wait(MINUTE),
    ]
    for step in steps:
        await step()
        await room.restart()
    assert pings(room, "** starts") == [room.alice.id, room.bob.id]
    for words in ("has ended", "nearly over", "**last hand** is next", ": results"):
        assert len(said(room, words)) == 1, words
    assert len(said(room, "· played")) == len(said(room, "I remind you")) == len(events(room)) == 1
    assert room.sql("SELECT count(*) FROM deals") == [(2,)]
    assert audit(room.settings.database) == 0


async def test_a_reminder_that_fell_due_in_downtime_is_sent_while_it_is_useful(room):
    await schedule(room, room.alice)
    await until(room, FRIDAY - 20 * MINUTE)
    await room.restart(down_for=10 * MINUTE)
    await room.restart()
    assert pings(room, "** starts") == [room.alice.id]


async def test_a_start_missed_by_minutes_happens_late_with_one_ping(room):
    await schedule(room, room.alice)
    await until(room, FRIDAY - HOUR)
    await room.restart(down_for=HOUR + 20 * MINUTE)
    assert room.table().orders.reserved == 1
    assert pings(room, "Poker night") == pings(room, "is starting") == [room.alice.id]


async def test_starts_missed_by_hours_get_one_word_and_the_series_goes_on(room):
    await schedule(room, room.alice, repeat="daily")
    await until(room, FRIDAY - HOUR)
    await room.restart(down_for=3 * DAY + 4 * HOUR)
    await room.restart()
    (word,) = said(room, "I was offline")
    assert "3 later nights" in text_of(word)
    assert not room.table()
    assert not pings(room, "Poker night")
    assert night(room).starts_at == FRIDAY + 4 * DAY


async def test_seats_are_held_afresh_after_downtime(room):
    await schedule(room, room.alice)
    await until(room, FRIDAY + MINUTE)
    await room.restart(down_for=30 * MINUTE)
    assert room.table().orders.reserved == 1


@pytest.mark.parametrize(("played", "word"), [(True, ": results"), (False, "I was offline")])
async def test_a_night_that_downtime_outlasts_is_cashed_out(room, played, word):
    await schedule(room)
    await until(room, FRIDAY)
    await sit(room, room.alice)
    if played:
        await sit(room, room.bob)
        await play_round(room)
    await room.restart(down_for=DAY)
    assert said(room, word)
    assert not room.records("table") + room.records("night") + room.records("session")


async def test_the_second_of_two_equal_times_survives_a_restart(room):
    await schedule(room, when="Sunday 25 October 2026, 01:30 (Europe/London), the second time")
    await room.restart()
    await room.run(room.admin, "session edit", name="Late")
    assert night(room).starts_at == utc(10, 25, 1, 30)


async def test_the_next_night_is_announced_even_while_one_is_running(room):
    await schedule(room, repeat="daily")
    await until(room, FRIDAY)
    await room.run(room.admin, "session edit", when="in 30 minutes")
    assert [it.running for it in room.records("night")] == [True, False]


async def test_a_deleted_channel_ends_the_series_and_strands_no_chips(room):
    await schedule(room, repeat="weekly", clock=10)
    await until(room, FRIDAY)
    await sit(room, room.alice, room.bob)
    await room.wait(6)
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(2 * WEEK)
    assert room.wallet(room.alice) + room.wallet(room.bob) == 2000
    assert room.sql("SELECT * FROM records") == events(room) == []


@pytest.mark.parametrize("options", [{"repeat": "daily"}, {"format": "tournament"}])
async def test_a_night_in_a_locked_channel_is_skipped_and_its_host_told_later(room, options):
    await schedule(room, room.alice, **options)
    await until(room, FRIDAY - HOUR)
    await room.deny("send_messages")
    await until(room, FRIDAY + 10 * MINUTE)
    assert not room.records("table") + room.records("tournament")
    await room.restart(down_for=2 * DAY + 2 * HOUR)
    await room.wait(10 * MINUTE)
    room.env.backend.get_channel(room.channel.id).overwrites.clear()
    await room.wait(10 * MINUTE)
    (word,) = map(text_of, said(room, "was skipped"))
    assert pings(room, "was skipped")[-1] == room.admin.id
    if "repeat" in options:
        assert "skipped 3 times" in word
        assert night(room).starts_at == FRIDAY + 3 * DAY
        assert "Going" in await room.click(room.bob, "Going")
    else:
        assert room.records("session") == []


async def test_a_lock_of_a_few_minutes_only_delays_the_night(room):
    await schedule(room, room.alice, repeat="weekly")
    await until(room, FRIDAY - MINUTE)
    await room.deny("send_messages")
    await room.wait(3 * MINUTE)
    room.env.backend.get_channel(room.channel.id).overwrites.clear()
    await room.wait(5 * MINUTE)
    await sit(room, room.alice)
    assert sizes(room) == [1]


async def test_a_channel_deleted_between_nights_ends_the_series(room):
    await schedule(room, room.alice, repeat="weekly")
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(WEEK)
    assert room.sql("SELECT * FROM records") == events(room) == []


async def test_word_of_a_deleted_channel_ends_the_series_at_once(room):
    await schedule(room, repeat="weekly")
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(1)
    assert room.records("session") == events(room) == []


async def test_a_deleted_announcement_comes_back_with_its_answers(room):
    await schedule(room, room.alice)
    room.env.backend.delete_message(room.channel.id, room.shown().id)
    await room.wait(1)
    assert "**Going (1):** Alice" in room.text()


async def test_a_scheduled_tournament_counts_in_the_season(room):
    players = room.players[:3]
    await schedule(room, format="tournament", length="5 deals", buy_in="50")
    await until(room, FRIDAY)
    await sit(room, *players)
    await room.restart()
    assert not room.table()
    await room.wait(5 * MINUTE)
    for deals in count():
        if not room.table():
            break
        assert deals < 100
        await room.wait(6)
        await room.play_out(lambda offered: offered[-1])
    assert "Season standings" in room.text()
    assert room.sql("SELECT score, nights FROM standings ORDER BY score") == [
        (-50_00, 1),
        (-50_00, 1),
        (100_00, 1),
    ]
    results = await room.run(room.dave, "session results")
    assert "🏆" in results
    assert [line[0] for line in results.splitlines() if ", out " in line] == ["1", "2", "2"]
    assert audit(room.settings.database) == 0


async def test_a_tournament_that_too_few_enter_is_refunded(room):
    await schedule(room, format="tournament")
    await until(room, FRIDAY)
    await sit(room, room.alice)
    await room.wait(20 * MINUTE)
    assert said(room, "too few came")
    assert room.wallet(room.alice) == 1000
