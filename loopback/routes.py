"""The HTTP routes that the bot uses: each finds its objects, checks access and applies a rule."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from loopback import answers, events, messages, payloads, threads
from loopback.messages import Draft
from loopback.model import (
    DEFERRED,
    EPHEMERAL,
    FORUM,
    Channel,
    Guild,
    Json,
    Message,
    Rejected,
    created_at,
)
from loopback.world import World

OLD_MESSAGE_S = 3600

Handler = Callable[..., Json | list[Json] | None]
ROUTES: list[tuple[re.Pattern[str], Handler]] = []


@dataclass
class Call:
    world: World
    body: Any
    uploads: dict[str, tuple[str, bytes]]
    query: Mapping[str, str]
    gateway_url: str

    @property
    def draft(self) -> Draft:
        return Draft(self.body, self.uploads)

    def guild(self, guild_id: int | str) -> Guild:
        guild = self.world.guilds.get(int(guild_id))
        if not guild or not guild.has_bot:
            raise Rejected(404, 10004, "Unknown Guild")
        if not guild.available:
            raise Rejected(503, 0, "Service Unavailable")
        return guild

    def channel(self, channel_id: str) -> Channel:
        if not (channel := self.world.channels.get(int(channel_id))):
            raise Rejected(404, 10003, "Unknown Channel")
        if channel.refusal:
            raise Rejected(*channel.refusal)
        if not channel.guild.has_bot or not channel.bot_permissions:
            raise Rejected(403, 50001, "Missing Access")
        self.guild(channel.guild_id)
        return channel

    def message(self, channel_id: str, message_id: str) -> Message:
        """Only a token reaches an ephemeral one."""
        message = self.channel(channel_id).messages.get(int(message_id))
        return messages.existing(None if message and message.flags & EPHEMERAL else message)

    def own(self, token: str, message_id: str) -> Message:
        return answers.reached(answers.holder(self.world, token), message_id)


def route(pattern: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        ROUTES.append((re.compile(pattern.replace("*", "([^/]+)")), handler))
        return handler

    return register


@route("GET /users/@me")
def get_self(call: Call) -> Json:
    return payloads.BOT


@route("GET (?:/oauth2)?/applications/@me")
def get_application(call: Call) -> Json:
    return payloads.APPLICATION


@route("GET /gateway/bot")
def get_gateway(call: Call) -> Json:
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": call.gateway_url, "shards": call.world.shards, "session_start_limit": limit}


@route("GET /applications/*/commands")
def get_commands(call: Call, application_id: str) -> list[Json]:
    return list(call.world.commands.registered.values())


@route("PUT /applications/*/commands")
def put_commands(call: Call, application_id: str) -> list[Json]:
    return call.world.commands.overwrite(call.body)


@route("GET /guilds/*/members/*")
def get_member(call: Call, guild_id: str, user_id: str) -> Json:
    if not (member := call.guild(guild_id).members.get(int(user_id))):
        raise Rejected(404, 10007, "Unknown Member")
    return payloads.member(member)


@route("GET /channels/*")
def get_channel(call: Call, channel_id: str) -> Json:
    return payloads.channel(call.channel(channel_id))


@route("PATCH /channels/*")
def edit_channel(call: Call, channel_id: str) -> Json:
    if not (channel := call.channel(channel_id)).parent:
        channel.require("manage_channels")
    return payloads.channel(threads.change(call.world, channel, call.body))


@route("DELETE /channels/*")
def delete_channel(call: Call, channel_id: str) -> Json:
    channel = call.channel(channel_id)
    channel.require("manage_threads" if channel.parent else "manage_channels")
    call.world.delete_channel(channel)
    return payloads.channel(channel)


@route("POST /channels/*(?:/messages/*)?/threads")
def start_thread(call: Call, channel_id: str, message_id: str | None) -> Json:
    on = call.message(channel_id, message_id) if message_id else None
    return payloads.channel(threads.start(call.world, call.channel(channel_id), call.body, on))


@route("POST /channels/*/messages")
def post_message(call: Call, channel_id: str) -> Json:
    channel = call.channel(channel_id)
    if channel.type == FORUM:
        raise Rejected(400, 50008, "Cannot send messages in a non-text channel")
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    if call.uploads:
        channel.require("attach_files")
    threads.require_writable(call.world, channel)
    return payloads.message(messages.post(call.world, channel, call.draft))


@route("GET /channels/*/messages/*")
def get_message(call: Call, channel_id: str, message_id: str) -> Json:
    call.channel(channel_id).require("read_message_history")
    return payloads.message(call.message(channel_id, message_id))


@route("PATCH /channels/*/messages/*")
def edit_message(call: Call, channel_id: str, message_id: str) -> Json:
    world, message = call.world, call.message(channel_id, message_id)
    if message.author:
        raise Rejected(403, 50005, "Cannot edit a message authored by another user")
    if call.uploads:
        message.channel.require("attach_files")
    if not message.channel.archived:
        threads.require_unlocked(message.channel)
    if world.now() > created_at(message.id) + OLD_MESSAGE_S:
        world.old_edits.take(channel_id, world.now())
    return payloads.message(messages.edit(world, message, call.draft))


@route("DELETE /channels/*/messages/*")
def delete_message(call: Call, channel_id: str, message_id: str) -> None:
    message = call.message(channel_id, message_id)
    if message.author:
        message.channel.require("manage_messages")
    if message.channel.archived:
        threads.require_unlocked(message.channel)
    call.world.delete_message(message)


@route("POST /interactions/*/*/callback")
def answer(call: Call, interaction_id: str, token: str) -> Json | None:
    interaction, kind = call.world.interactions.get(int(interaction_id)), call.body["type"]
    if not interaction or interaction.token != token:
        raise Rejected(404, 10062, "Unknown interaction")
    answers.answer(call.world, interaction, kind, Draft(call.body.get("data") or {}, call.uploads))
    if call.query.get("with_response") not in ("1", "true"):
        return None
    about: Json = {"id": interaction_id, "type": interaction.kind}
    if not (message := interaction.original) or kind == DEFERRED:
        return {"interaction": about}
    return {
        "interaction": about | {"response_message_id": str(message.id)},
        "resource": {"type": kind, "message": payloads.message(message)},
    }


@route("POST /webhooks/[0-9]+/*")
def follow_up(call: Call, token: str) -> Json:
    interaction = answers.holder(call.world, token)
    return payloads.message(answers.follow_up(call.world, interaction, call.draft))


@route("GET /webhooks/[0-9]+/*/messages/*")
def get_own(call: Call, token: str, message_id: str) -> Json:
    return payloads.message(call.own(token, message_id))


@route("PATCH /webhooks/[0-9]+/*/messages/*")
def edit_own(call: Call, token: str, message_id: str) -> Json:
    return payloads.message(messages.edit(call.world, call.own(token, message_id), call.draft))


@route("DELETE /webhooks/[0-9]+/*/messages/*")
def delete_own(call: Call, token: str, message_id: str) -> None:
    call.world.delete_message(call.own(token, message_id))


@route("GET /guilds/*/scheduled-events")
def list_events(call: Call, guild_id: str) -> list[Json]:
    return list(call.guild(guild_id).events.values())


@route("POST /guilds/*/scheduled-events")
def create_event(call: Call, guild_id: str) -> Json:
    return events.create(call.world, call.guild(guild_id), call.body)


@route("GET /guilds/*/scheduled-events/*")
def get_event(call: Call, guild_id: str, event_id: str) -> Json:
    return events.find(call.guild(guild_id), event_id)


@route("PATCH /guilds/*/scheduled-events/*")
def edit_event(call: Call, guild_id: str, event_id: str) -> Json:
    guild = call.guild(guild_id)
    return events.change(call.world, guild, events.find(guild, event_id), call.body)


@route("DELETE /guilds/*/scheduled-events/*")
def delete_event(call: Call, guild_id: str, event_id: str) -> None:
    guild = call.guild(guild_id)
    events.delete(call.world, guild, events.find(guild, event_id))


@route("GET /guilds/*/scheduled-events/*/users")
def list_interested(call: Call, guild_id: str, event_id: str) -> list[Json]:
    guild = call.guild(guild_id)
    events.find(guild, event_id)
    users = sorted(guild.interested.get(event_id, ()), key=lambda it: int(it["id"]))
    later = [it for it in users if int(it["id"]) > int(call.query.get("after", 0))]
    page = later[: min(int(call.query.get("limit", 100)), 100)]
    return [{"guild_scheduled_event_id": event_id, "user": it} for it in page]
