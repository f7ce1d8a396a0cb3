import discord
import pytest

from bot.actions.nights.scheduling import MAX_SESSIONS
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

EVENTS = "/guilds/*/scheduled-events"


async def offered(room, command, option, typed="", **filled):
    choices = await room.admin.autocomplete(room.channel, command, option, typed, **filled)
    return [choice["name"] for choice in choices]


def organiser(room):
    role = room.guild.create_role("Events", permissions=discord.Permissions(create_events=True))
    return room.member("Olga", roles=[role])


async def test_a_mistake_is_refused_with_its_cause_and_schedules_nothing(room):
    quiet = room.guild.create_role("Quiet")
    for options, cause in [
        ({"when": "friday at 8"}, "morning or evening"),
        ({"when": "03/04 8pm"}, "two different days"),
        ({"when": "yesterday 8pm"}, "has passed"),
        ({"timezone": "IST"}, "more than one time zone"),
        ({"length": "90"}, "A number alone"),
        ({"name": "x" * 51}, "50 characters"),
        ({"host": room.alice}, "Create Events"),
        ({"format": "tournament", "rebuys": True}, "no rebuys"),
    ]:
        assert cause in await schedule(room, **options)
    assert "Which time zone" in await room.run(room.admin, "session schedule", when="friday 8pm")
    room.env.backend.get_guild(room.guild.id).roles[room.guild.id].permissions &= ~(
        discord.Permissions(mention_everyone=True).value
    )
    assert "You may not mention" in await schedule(room, role=quiet)
    assert room.sql("SELECT * FROM records") == []


async def test_only_its_host_or_an_admin_changes_a_session(room):
    olga = organiser(room)
    await schedule(room, host=olga, repeat="weekly")
    for command in ("edit", "skip", "cancel"):
        assert "Only the host" in await room.run(room.alice, f"session {command}")
    assert "is skipped" in await room.run(olga, "session skip")
    assert "is cancelled" in await room.run(room.admin, "session cancel")
    assert room.records("session") == room.records("night") == events(room) == []


async def test_a_server_has_a_limit_and_sessions_are_found_by_name(room):
    for _ in range(MAX_SESSIONS):
        await schedule(room)
    assert f"can have {MAX_SESSIONS} series" in await schedule(room)
    assert (await room.run(room.bob, "session list")).count("Poker night") == MAX_SESSIONS
    assert "several" in await room.run(room.admin, "session cancel")
    assert "No night or series" in await room.run(room.admin, "session cancel", session="bridge")
    assert "already has" in await room.run(
        room.admin, "session edit", session="poker NIGHT", name="Poker night 3"
    )
    assert await offered(room, "session cancel", "session", "t 2") == [
        "Poker night 2",
        "Poker night 20",
    ]


async def test_autocomplete_shows_what_a_time_will_mean(room):
    (meant,) = await offered(room, "session schedule", "when", "fri 8pm", timezone="paris")
    assert meant == "Friday 2 January 2026, 20:00 (Europe/Paris)"
    (why,) = await offered(room, "session schedule", "when", "fri 8", timezone="paris")
    assert "morning or evening" in why
    assert "Which time zone" in (await offered(room, "session schedule", "when", "fri 8pm"))[0]
    assert "Europe/Paris" in await offered(room, "session schedule", "timezone", "par")
    await schedule(room, when=meant, timezone="paris")
    assert night(room).starts_at == FRIDAY - HOUR
    assert "Europe/Paris" in (await offered(room, "session edit", "when", "sat 8pm"))[0]
    assert await offered(room, "session move", "when", "sun") == [
        "Sunday 4 January 2026, 20:00 (Europe/Paris)"
    ]
    assert await offered(room, "session schedule", "when", "every other fri 8-11pm EST") == [
        "Every other Friday at 20:00, America/New_York time · from 2 January · 3 hours"
    ]


async def test_an_edit_answers_with_before_and_after_and_a_skip_with_undo(room):
    await schedule(room, room.alice, repeat="weekly")
    assert (await room.run(room.admin, "session edit", when="9pm")).splitlines()[1:] == [
        *["**Before**", "Every Friday at 20:00, Europe/London time"],
        f"Next night: <t:{FRIDAY:.0f}:F>",
        *["**After**", "Every Friday at 21:00, Europe/London time"],
        f"Next night: <t:{FRIDAY + HOUR:.0f}:F>",
    ]
    await room.run(room.admin, "session skip", date="23.01")
    assert "not on 23 January" in await room.run(room.bob, "session list")
    await room.run(room.admin, "session skip")
    assert "back on" in await room.click(room.admin, "Undo")
    assert pings(room, "is back on") == [room.alice.id]
    assert await offered(room, "session unskip", "date") == ["Friday 23 January 2026"]
    assert "moves from" in await room.run(room.admin, "session move", when="saturday")
    assert [it.scheduled_start_time for it in events(room)] == ["2026-01-03T21:00:00+00:00"]
    assert "**Going (1):** Alice" in text_of(said(room, "I remind you")[-1])


async def test_an_answer_can_change_and_an_old_button_says_why_not(room):
    await schedule(room, room.alice, room.bob, room.alice, name="@everyone *night*")
    assert "**Going (2):** Alice, Bob" in room.text()
    assert "@everyone" not in room.text()
    await room.click(room.alice, "Can't")
    assert "**Going (1):** Bob\n**Can't (1):** Alice" in room.text()
    message = room.shown()
    going = buttons(message)[0]["custom_id"]
    await until(room, FRIDAY)
    assert "has begun" in await room.press(room.carol, message, going)
    await room.wait(WEEK)
    assert "is over" in await room.press(room.carol, message, going)


async def test_a_move_keeps_the_answers_and_the_event_and_pings_the_role_once(room):
    role = room.guild.create_role("Poker", mentionable=True)
    await schedule(room, room.alice, role=role)
    event = events(room)[0]
    await until(room, FRIDAY - 10 * MINUTE)
    await room.run(room.admin, "session edit", when="saturday 9pm", length="1h", name="Later")
    assert pings(room, "has moved") == [room.alice.id]
    assert events(room) == [event]
    assert (event.name, event.scheduled_end_time) == ("Later", "2026-01-03T22:00:00+00:00")
    await until(room, FRIDAY + DAY + HOUR)
    assert pings(room, "** starts") == [room.alice.id, role.id, room.alice.id]
    assert room.table().terms.length.seconds == HOUR


async def test_a_new_repeat_counts_from_the_next_night(room):
    await schedule(room, repeat="weekly")
    await room.run(room.admin, "session skip")
    await room.run(room.admin, "session edit", repeat="fortnightly")
    assert await offered(room, "session skip", "date", "january") == [
        "Friday 9 January 2026",
        "Friday 23 January 2026",
    ]


async def test_a_running_night_plays_on_through_an_edit_and_a_cancel(room):
    await schedule(room, repeat="weekly", length="1 deal")
    await until(room, FRIDAY)
    await sit(room, room.alice)
    await room.run(room.admin, "session edit", buy_in="50")
    await sit(room, room.bob)
    assert room.stack(room.bob) == 100
    assert "plays on" in await room.run(room.admin, "session cancel")
    assert said(room, "the series has ended")
    await play_round(room)
    await room.wait(WEEK)
    assert "Next night" not in room.text()
    assert room.sql("SELECT * FROM records") == []
    (title,) = await offered(room, "session results", "session", "poker")
    assert "in 100, out" in await room.run(room.carol, "session results", session=title)
    assert "No night" in await room.run(room.carol, "session results", session="bridge")


async def test_a_named_date_is_skipped_when_its_turn_comes(room):
    await schedule(room, repeat="weekly")
    assert "no night on 10 January" in await room.run(room.admin, "session skip", date="10 jan")
    assert "no night on" in await room.run(room.admin, "session skip", date="02/03")
    await room.run(room.admin, "session skip", date="Friday 9 January 2026")
    assert "already" in await room.run(room.admin, "session skip", date="9 jan")
    assert "not on 9 January" in room.text()
    await until(room, FRIDAY + HOUR)
    assert night(room).starts_at == FRIDAY + 2 * WEEK


async def test_a_member_who_has_been_erased_is_neither_named_nor_pinged(room):
    await schedule(room, room.alice, room.bob)
    await room.run(room.alice, "stud mydata")
    await room.click(room.alice, "Erase my data")
    await room.click(room.alice, "Confirm")
    assert "Alice" not in room.text()
    await until(room, FRIDAY)
    assert pings(room, "Poker night") == [room.bob.id] * 2


async def test_without_the_event_permission_everything_else_works(room):
    room.env.inject_error("POST", EVENTS, status=403, code=50013, times=None)
    await schedule(room, room.alice, room.bob)
    await until(room, FRIDAY + MINUTE)
    tries = [it for it in room.env.http_requests if it.method == "POST" and "events" in it.path]
    assert len(tries) == 1
    assert pings(room, "** starts") == [room.alice.id, room.bob.id]
    assert room.table()


async def test_an_event_that_somebody_deleted_stays_deleted(room):
    await schedule(room, room.alice)
    room.env.backend.delete_scheduled_event(room.guild.id, events(room)[0].id)
    await room.restart()
    await room.run(room.admin, "session edit", length="1h")
    await until(room, FRIDAY - 15 * MINUTE)
    assert events(room) == []
    assert said(room, "** starts")


@pytest.mark.parametrize("copies", [1, 2])
async def test_a_lost_reply_leaves_one_event(room, monkeypatch, copies):
    http = room.env.bot.http
    create = http.create_guild_scheduled_event

    async def create_and_lose_the_reply(*args, **kwargs):
        for _ in range(copies):
            await create(*args, **kwargs)
        raise ConnectionResetError

    monkeypatch.setattr(http, "create_guild_scheduled_event", create_and_lose_the_reply)
    await schedule(room)
    await room.wait(MINUTE)
    assert [event.id for event in events(room)] == [night(room).announcement.event_id]


async def test_the_reminder_does_not_wait_long_for_the_event(room):
    await schedule(room, room.alice)
    room.env.inject_error("GET", EVENTS, status=503, times=None)
    await until(room, FRIDAY - 14 * MINUTE)
    assert pings(room, "** starts") == [room.alice.id]
