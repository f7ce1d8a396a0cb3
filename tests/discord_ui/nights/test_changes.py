"""A change reaches the night that was meant, and every message about that night follows it."""

import discord
from simcord.backend.models import Overwrite

from bot.actions.limits import MAX_OWN
from tests.discord_ui.nights.channel import check_agreement
from tests.discord_ui.nights.evening import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    WEEK,
    events,
    night,
    pings,
    play_round,
    said,
    schedule,
    sit,
    until,
)
from tests.room import buttons, text_of


def stamp(at, style="F"):
    return f"<t:{at:.0f}:{style}>"


async def test_a_delay_moves_the_announcement_the_list_the_event_and_the_reminder(room):
    await schedule(room, room.alice, format="tournament")
    await until(room, FRIDAY - 10 * MINUTE)
    later = FRIDAY + 30 * MINUTE
    assert stamp(later) in await room.run(room.admin, "stud delay", length="30 minutes")
    assert stamp(later) in await room.run(room.bob, "session list")
    assert f"<t:{FRIDAY:.0f}" not in room.text()
    assert events(room)[0].scheduled_start_time == "2026-01-02T20:30:00+00:00"
    await until(room, later - 10 * MINUTE)
    assert stamp(later, "R") in text_of(said(room, "** starts")[0])
    await until(room, later)
    assert f"<t:{later:.0f}:R>" not in room.text()


async def test_a_short_delay_is_one_ping_and_reaches_those_who_paid_in_the_lobby(room):
    await schedule(room, room.alice, format="tournament")
    await until(room, FRIDAY - 5 * MINUTE)
    await room.run(room.admin, "stud delay", length="5m")
    assert "dealt in" in await room.click(room.alice, "I'm here")
    await until(room, FRIDAY + 6 * MINUTE)
    assert pings(room, "** starts") == pings(room, "has moved") == [room.alice.id]
    await sit(room, room.bob)
    await room.run(room.admin, "stud delay")
    assert pings(room, "has moved")[1:] == [room.alice.id, room.bob.id]
    assert stamp(FRIDAY + 20 * MINUTE) in await room.run(room.bob, "session list")
    await check_agreement(room)
    await until(room, FRIDAY + 20 * MINUTE - 1)
    assert not room.table()
    await room.wait(2)
    assert room.table().in_progress


async def test_a_delay_is_of_tonights_cash_night_and_never_of_next_weeks_tournament(room):
    await schedule(room, name="Cash")
    await schedule(room, name="Cup", when="9 jan 8pm", format="tournament")
    await until(room, FRIDAY - HOUR)
    assert "**Cash** moves" in await room.run(room.admin, "stud delay")
    await until(room, FRIDAY + 11 * MINUTE)
    assert "**Cash** has begun" in await room.run(room.admin, "stud delay")


async def test_whoever_answered_a_night_that_then_gave_way_hears_of_the_cancellation(room):
    await schedule(room, room.alice, repeat="weekly")
    await room.run(room.admin, "session skip")
    await room.click(room.bob, "Going")
    await room.click(room.admin, "Undo")
    await room.run(room.admin, "session cancel")
    assert pings(room, "is cancelled") == [room.alice.id, room.bob.id]
    assert [text_of(it).rpartition("** ")[2] for it in room.public()] == [
        f"· {stamp(FRIDAY)} · not played",
        "is cancelled: the series has ended, and no more nights will open.",
    ]


async def test_an_hour_that_has_passed_says_so_and_the_next_edit_reaches_tonight(room):
    await schedule(room, repeat="weekly")
    await until(room, FRIDAY - 2 * HOUR)
    assert f"stays at {stamp(FRIDAY)}" in await room.run(room.admin, "session edit", when="3pm")
    await room.run(room.admin, "session edit", when="9pm")
    assert night(room).starts_at == FRIDAY + HOUR


async def test_a_later_move_is_on_the_announcement_and_a_raised_fee_empties_the_field(room):
    await schedule(room, room.alice, format="tournament", repeat="weekly")
    await room.run(room.admin, "session move", date="9 jan", when="sunday")
    assert f"usual time: {stamp(FRIDAY + WEEK + 2 * DAY, 'f')}" in room.text()
    await until(room, FRIDAY - 10 * MINUTE)
    await room.click(room.alice, "I'm here")
    assert "you have entered **Poker night**" in await room.run(room.alice, "stud games")
    assert "1 player had entered" in await room.run(room.admin, "session edit", buy_in="200")
    assert "**Must enter again (1):** Alice" in room.text()
    assert "Alice" not in await room.run(room.admin, "stud field")
    assert "not playing anywhere" in await room.run(room.alice, "stud games")


async def test_a_going_from_before_it_became_a_tournament_takes_no_fee(room):
    await schedule(room, room.alice)
    going = buttons(message := room.shown())[0]["custom_id"]
    await room.run(room.admin, "session edit", format="tournament")
    assert room.labels()[:3] == ["Enter", "Maybe", "Can't"]
    assert pings(room, "now a tournament") == [room.alice.id]
    assert "press `Enter`" in await room.press(room.bob, message, going)
    await room.run(room.admin, "session edit", format="cash")
    assert not said(room, "now a tournament")
    await room.run(room.admin, "session edit", format="tournament")
    await until(room, FRIDAY + MINUTE)
    assert (room.wallet(room.alice), pings(room, "is open")) == (1000, [room.alice.id])


async def test_beside_a_final_a_bare_command_means_the_series_and_a_loose_name_asks(room):
    await room.run(room.admin, "league create", name="Spring", nights=4)
    await schedule(room, repeat="weekly", league="Spring")
    await room.run(room.admin, "league final", when="6 feb 8pm")
    for name, options in ("move", {"when": "9pm"}), ("skip", {}), ("edit", {"clock": 20}):
        assert "**Spring** " in await room.run(room.admin, f"session {name}", **options)
    assert "is back on" in await room.run(room.admin, "session unskip")
    assert "is cancelled" in await room.run(room.admin, "session cancel", session="spring")
    assert "Spring final" in await room.run(room.admin, "session cancel", session="spring")
    assert len(room.records("session")) == 1
    assert "is cancelled" in await room.click(room.admin, "Confirm")
    assert room.records("session") == []


async def test_two_nights_of_one_name_on_one_day_can_both_be_looked_up(room):
    for hour, other in (0, room.bob), (1, room.carol):
        await schedule(room, when=f"friday {8 + hour}pm", length="1 deal")
        await until(room, FRIDAY + hour * HOUR)
        await sit(room, room.alice, other)
        await play_round(room)
        await room.wait(MINUTE)
    offered = await room.admin.autocomplete(room.channel, "session results", "session", "")
    sheets = [await room.run(room.admin, "session results", session=it["value"]) for it in offered]
    assert [("Carol **" in it.partition("Season")[0]) for it in sheets] == [True, False]


async def test_a_night_made_with_no_zone_is_changed_in_the_one_that_the_server_gets(room):
    await room.run(room.admin, "session schedule", when=stamp(FRIDAY))
    for command in "session move", "session edit":
        assert "Which time zone" in await room.run(room.admin, command, when="9pm")
    await room.run(room.admin, "stud-admin settings", zone="Tokyo")
    await room.run(room.admin, "session edit", when="9am")
    assert night(room).starts_at == FRIDAY + 4 * HOUR  # Saturday there


async def test_a_member_with_no_role_for_it_holds_only_a_few_sessions(room):
    events_right = discord.Permissions(create_events=True)
    role = room.guild.create_role("Events", permissions=events_right)
    olga = room.member("Olga", roles=[role])
    for _ in range(MAX_OWN):
        await schedule(room, host=olga)
    assert "You can have 3" in await schedule(room, host=olga)
    await room.run(olga, "session skip", session="Poker night 2")
    await schedule(room, host=olga, name="Another")
    assert "You can have 3" in await room.click(olga, "Undo")
    await room.run(room.admin, "stud-admin settings", schedule_role=role)
    assert "back on" in await room.click(olga, "Undo")


async def test_an_admin_can_cancel_the_session_of_a_channel_that_the_bot_cannot_see(room):
    await schedule(room, repeat="weekly")
    office = room.guild.create_text_channel("office")
    unseen = Overwrite(room.guild.id, 0, 0, discord.Permissions(view_channel=True).value)
    room.env.backend.edit_channel(room.channel.id, {}, overwrites=[unseen])
    await room.wait(1)
    assert "is cancelled" in await room.run(
        room.admin, "session cancel", office, session="Poker night"
    )


async def test_a_time_comes_with_its_day(room):
    await room.start(room.alice, room.bob, format="tournament", pace="slow", length="20 deals")
    assert ":D>" in await room.run(room.alice, "stud pause")
