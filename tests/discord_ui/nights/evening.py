"""Verbs for scheduled nights. The room's clock starts on Thursday 1 January 2026, 00:00 UTC."""

from datetime import UTC, datetime

from discord import EventStatus

from tests.room import text_of

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
WEEK = 7 * DAY
FRIDAY = datetime(2026, 1, 2, 20, tzinfo=UTC).timestamp()


async def schedule(room, *going, host=None, **options):
    options = {"when": "friday 8pm", "timezone": "London", **options}
    word = await room.run(host or room.admin, "session schedule", **options)
    for player in going:
        await room.click(player, "Enter" if options.get("format") == "tournament" else "Going")
    return word


async def until(room, at):
    """And a little longer, since a timer set for just then may be rounded up."""
    await room.wait(at - room.env.now().timestamp() + 0.001)


async def sit(room, *players, channel=None):
    for player in players:
        await room.click(player, "Sit down", channel)
        await room.wait(0.01)


async def take_seats(room):
    for channel in channels(room):
        for seat in room.table(channel).seats:
            if seat.expected_by:
                await room.click(room.members[seat.member.user_id], "Take seat", channel)


async def play_round(room):
    """One deal at each table."""
    await take_seats(room)
    await room.wait(6)
    for channel in channels(room):
        await room.play_out(channel=channel)


def crowd(room, size):
    return [room.member(f"Player{number}") for number in range(size)]


def night(room):
    return next((it for it in room.records("night") if it.upcoming or it.running), None)


def channels(room):
    by_id = {channel.id: channel for channel in [room.channel, *room.channel.threads]}
    return [by_id[table.channel_id] for table in room.records("table") if table.manager.night_id]


def sizes(room):
    return [len(table.seats) for table in room.records("table")]


def events(room):
    """Those that Discord would still list."""
    stored = room.env.backend.get_guild(room.guild.id).scheduled_events.values()
    return [event for event in stored if event.status != EventStatus.completed.value]


def said(room, words):
    return [it for it in room.public() if words in text_of(it)]


def pings(room, words):
    """The users and roles that the messages holding these words were allowed to notify."""
    posts = [it for it in room.env.http_requests if it.method == "POST"]
    sent = [it.json for it in posts if it.path.endswith("/messages") and words in str(it.json)]
    allowed = [it["allowed_mentions"] for it in sent]
    return [int(who) for it in allowed for who in it.get("users", []) + it.get("roles", [])]
