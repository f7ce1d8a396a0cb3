"""Puts a released database, and the Discord server that goes with it, into a room."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock

import discord
from simcord.backend.models import ScheduledEvent

V5, V15 = Path(__file__).parent / "v5", Path(__file__).parent / "v15"
COMPONENTS_V2, EPHEMERAL = 1 << 15, 64
OLD_TEXT = "From before the upgrade"
ROLES = {
    "Boss": {"permissions": discord.Permissions(manage_guild=True)},
    "Events": {"permissions": discord.Permissions(create_events=True)},
    "Poker": {"mentionable": True},
}
ROLES_HELD = {"Admin": ["Boss"], "Olive": ["Events"]}


def read_server(release):
    return json.loads((release / "discord.json").read_text("utf-8"))


SAVED = read_server(V5)


async def upgrade(room, release):
    """Starts today's bot on what a release left behind."""
    await rebuild_server(room, release)
    write_database(room.settings.database, release)
    await room.restart()
    await room.wait(2)


def write_database(path, release=V5):
    for suffix in ("", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript((release / "database.sql").read_text("utf-8"))


async def stop(room):
    await room.env.restart_bot(discord.Client(intents=discord.Intents.none()))


async def rebuild_server(room, release=V5):
    """Rebuilds a release's Discord server, with the bot stopped.

    The room gains ``saved``, ``who`` and ``where`` by name, and ``old`` messages by id.
    """
    env, backend = room.env, room.env.backend
    room.saved = saved = read_server(release)

    def with_id(wanted, create, *args, **kwargs):
        with mock.patch.object(backend, "snowflake", lambda: wanted):
            return create(*args, **kwargs)

    await stop(room)
    await room.wait(saved["now"] + 5 - env.now().timestamp())
    room.guild = guild = env.create_guild(id=saved["server"])
    roles = {
        name: with_id(it, guild.create_role, name, **ROLES[name])
        for name, it in saved["roles"].items()
    }
    room.who = {
        name: guild.add_member(
            with_id(it, env.create_user, name),
            roles=[roles[role] for role in ROLES_HELD.get(name, [])],
        )
        for name, it in saved["members"].items()
    }
    room.members = {member.id: member for member in room.who.values()}
    room.where = {
        name: with_id(it, guild.create_text_channel, name) for name, it in saved["channels"].items()
    }
    for event in saved["events"]:
        backend.get_guild(guild.id).scheduled_events[event["id"]] = ScheduledEvent(
            guild_id=guild.id, creator_id=backend.bot_user.id, **event
        )
    room.old = {
        message["id"]: with_id(
            message["id"],
            backend.create_message,
            room.where[message["channel"]].id,
            backend.bot_user.id,
            broadcast=False,
            **_parts_of(message, room.who.get(message["private_to"])),
        )
        for message in saved["messages"]
    }


def _parts_of(message, reader):
    """A saved message as simcord takes it. Only plain ones, such as pings, keep their text."""
    buttons = [
        {"type": 2, "style": 2, "label": it["label"], "custom_id": it["id"]}
        for it in message["buttons"]
    ]
    rows = [{"type": 1, "components": [it]} for it in buttons]
    plain = "content" in message
    return {
        "content": message.get("content", ""),
        "components": rows if plain else [{"type": 10, "content": OLD_TEXT}, *rows],
        "flags": (0 if plain else COMPONENTS_V2) | (EPHEMERAL if reader else 0),
        "interaction_metadata": reader and _asked_by(reader, message["id"]),
    }


def _asked_by(member, message_id):
    user = {"id": str(member.id), "username": member.name, "discriminator": "0", "avatar": None}
    return {"id": str(message_id), "type": 2, "user": user, "authorizing_integration_owners": {}}


async def press_old(room, member, channel, label, private=False):
    """Presses a button as it was drawn before: a public one, or one of the member's own."""
    button = old_button(room, channel, label, member if private else None)
    return await room.press(room.who[member], *button)


def old_button(room, channel, label, private_to=None):
    """The lowest saved button whose label started so: its message and its id."""
    return next(
        (room.old[saved["id"]], it["id"])
        for saved in reversed(room.saved["messages"])
        if saved["channel"] == channel and saved["private_to"] == private_to
        for it in saved["buttons"]
        if it["label"].startswith(label)
    )
