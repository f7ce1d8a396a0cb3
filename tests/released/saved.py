"""Puts a released database, and the Discord server that goes with it, into a room."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock

import discord
from simcord.backend.models import ScheduledEvent

V5 = Path(__file__).parent / "v5"
SAVED = json.loads((V5 / "discord.json").read_text("utf-8"))
COMPONENTS_V2, EPHEMERAL = 1 << 15, 64


def write_database(path):
    for suffix in ("", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript((V5 / "database.sql").read_text("utf-8"))


async def stop(room):
    await room.env.restart_bot(discord.Client(intents=discord.Intents.none()))


async def rebuild_server(room):
    """With the bot stopped. Adds ``who`` and ``where``, by name, and ``old``, by message id."""
    env, backend = room.env, room.env.backend

    def with_id(wanted, create, *args, **kwargs):
        with mock.patch.object(backend, "snowflake", lambda: wanted):
            return create(*args, **kwargs)

    await stop(room)
    await room.wait(SAVED["now"] + 5 - env.now().timestamp())
    room.guild = guild = env.create_guild(id=SAVED["server"])
    manager = discord.Permissions(manage_guild=True)
    boss = with_id(SAVED["roles"]["Boss"], guild.create_role, "Boss", permissions=manager)
    with_id(SAVED["roles"]["Poker"], guild.create_role, "Poker", mentionable=True)
    room.who = {
        name: guild.add_member(with_id(it, env.create_user, name), roles=[boss] * (name == "Admin"))
        for name, it in SAVED["members"].items()
    }
    room.members = {member.id: member for member in room.who.values()}
    room.where = {
        name: with_id(it, guild.create_text_channel, name) for name, it in SAVED["channels"].items()
    }
    for event in SAVED["events"]:
        backend.get_guild(guild.id).scheduled_events[event["id"]] = ScheduledEvent(
            guild_id=guild.id, creator_id=backend.bot_user.id, **event
        )
    room.old = {}
    for saved in SAVED["messages"]:
        buttons = [
            {"type": 2, "style": 2, "label": it["label"], "custom_id": it["id"]}
            for it in saved["buttons"]
        ]
        rows = [{"type": 1, "components": [it]} for it in buttons]
        reader = saved["private_to"] and room.who[saved["private_to"]]
        room.old[saved["id"]] = with_id(
            saved["id"],
            backend.create_message,
            room.where[saved["channel"]].id,
            backend.bot_user.id,
            components=[{"type": 10, "content": "From before the upgrade"}, *rows],
            flags=COMPONENTS_V2 | (EPHEMERAL if reader else 0),
            interaction_metadata=reader and _asked_by(reader, saved["id"]),
            broadcast=False,
        )


def _asked_by(member, message_id):
    user = {"id": str(member.id), "username": member.name, "discriminator": "0", "avatar": None}
    return {"id": str(message_id), "type": 2, "user": user, "authorizing_integration_owners": {}}


async def press_old(room, member, channel, label):
    """The button as it was drawn before, on a public message."""
    return await room.press(room.who[member], *old_button(room, channel, label))


def old_button(room, channel, label):
    return next(
        (room.old[saved["id"]], it["id"])
        for saved in reversed(SAVED["messages"])
        if saved["channel"] == channel and not saved["private_to"]
        for it in saved["buttons"]
        if it["label"].startswith(label)
    )
