"""Discord's HTTP side: the routes that the bot uses, the global limit, and faults on demand."""

import asyncio
import json
import math
import re
from collections import deque
from dataclasses import dataclass
from random import Random
from time import monotonic

from aiohttp import web

from benchmarks.loopback import payloads
from benchmarks.loopback.world import DEFERRED, Rejected

TOKEN = "MTIwMDAwMDAwMDAwMDAwMDAwMQ.loopback.not-a-real-token"
GLOBAL_LIMIT = 50
LOST, SLOW = "lost", "slow"

_ROUTES = []


@dataclass
class Fault:
    """What happens to calls that match ``pattern``, such as ``POST /channels/``."""

    pattern: str
    what: int | str
    """A status; ``LOST``, where the call works and its reply never comes; or ``SLOW``."""
    times: float = math.inf
    share: float = 1
    seconds: float = 0.2
    """How long a slow call or a 429 takes."""
    hits: int = 0


def route(pattern):
    def register(handler):
        _ROUTES.append((re.compile(pattern.replace("*", "([^/]+)")), handler))
        return handler

    return register


class Rest:
    def __init__(self, world, seed=1):
        self.world = world
        self.faults = []
        self.calls = 0
        self.busiest_second = 0
        """In calls that count against the global limit."""
        self.global_429s = 0
        self.events = {}
        self._rng = Random(seed)
        self._counted = deque()

    async def serve(self, request):
        call = f"{request.method} /{request.match_info['path']}"
        try:
            body = _body(request, await request.read())
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        await asyncio.sleep(self.world.one_way_s)
        fault = self._fault(call)
        if fault and fault.what == SLOW:
            await asyncio.sleep(fault.seconds)
        response = self._respond(request, call, body, fault)
        await asyncio.sleep(self.world.one_way_s)
        if fault and fault.what == LOST and request.transport:
            request.transport.abort()
        return response

    def _fault(self, call):
        for it in self.faults:
            if it.hits < it.times and re.match(it.pattern, call) and self._rng.random() < it.share:
                it.hits += 1
                return it
        return None

    def _respond(self, request, call, body, fault):
        self.calls += 1
        exempt = "/interactions/" in call or "/webhooks/" in call
        if not exempt and self._over_the_limit():
            self.global_429s += 1
            return _json({"message": "", "retry_after": 1, "global": True}, 429)
        if fault and fault.what == 429:
            return _json({"message": "", "retry_after": fault.seconds, "global": False}, 429)
        try:
            if fault and isinstance(fault.what, int):
                raise Rejected(fault.what)
            if not exempt and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Rejected(401)
            for pattern, handler in _ROUTES:
                if match := pattern.fullmatch(call):
                    result = handler(self, body, *match.groups())
                    wanted = "/callback" not in call or request.query.get("with_response") == "1"
                    return (
                        _json(result) if wanted and result is not None else web.Response(status=204)
                    )
            raise NotImplementedError(call)
        except Rejected as error:
            self.world.rejections[error.code or error.status] += 1
            return _json({"message": "Refused", "code": error.code}, error.status)

    def _over_the_limit(self):
        now = monotonic()
        self._counted.append(now)
        while self._counted[0] <= now - 1:
            self._counted.popleft()
        self.busiest_second = max(self.busiest_second, len(self._counted))
        return len(self._counted) > GLOBAL_LIMIT

    def _channel(self, channel_id):
        channel = self.world.channels[int(channel_id)]
        if channel.refusal:
            raise Rejected(*channel.refusal)
        return channel

    @route("GET /users/@me")
    def me(self, body):
        return payloads.BOT

    @route("GET /oauth2/applications/@me")
    def application(self, body):
        return payloads.APPLICATION

    @route("GET /gateway/bot")
    def gateway(self, body):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        world = self.world
        return {"url": world.gateway.url, "shards": world.shards, "session_start_limit": limit}

    @route("PUT /applications/*/commands")
    def commands(self, body, application_id):
        return [{"id": "1", "application_id": application_id} | it for it in body]

    @route("GET /channels/*")
    def channel(self, body, channel_id):
        return payloads.channel(self._channel(channel_id))

    @route("POST /channels/*/threads")
    def thread(self, body, channel_id):
        parent = self._channel(channel_id)
        return payloads.channel(self.world.add_channel(parent.guild_id, parent.id))

    @route("POST /channels/*/messages")
    def post(self, body, channel_id):
        return payloads.message(self.world.post(self._channel(channel_id), body))

    @route("PATCH /channels/*/messages/*")
    def edit(self, body, channel_id, message_id):
        message = self._channel(channel_id).messages.get(int(message_id))
        return payloads.message(self.world.edit(message, body))

    @route("DELETE /channels/*/messages/*")
    def delete(self, body, channel_id, message_id):
        self._delete(self._channel(channel_id).messages.get(int(message_id)))

    @route("POST /interactions/*/*/callback")
    def callback(self, body, interaction_id, token):
        interaction, kind = self.world.interactions.get(int(interaction_id)), body["type"]
        if not interaction:
            raise Rejected(404, 10062)
        self.world.answer(interaction, kind, body.get("data", {}))
        about = {"id": interaction_id, "type": 3 if interaction.clicked else 2}
        if kind == DEFERRED:
            return {"interaction": about}
        return {
            "interaction": about | {"response_message_id": str(interaction.original.id)},
            "resource": {"type": kind, "message": payloads.message(interaction.original)},
        }

    @route("POST /webhooks/*/*")
    def follow_up(self, body, application_id, token):
        return payloads.message(self.world.follow_up(self.world.holder(token), body))

    @route("GET /webhooks/*/*/messages/*")
    def get_own(self, body, application_id, token, message_id):
        return payloads.message(self._own(token, message_id))

    @route("PATCH /webhooks/*/*/messages/*")
    def edit_own(self, body, application_id, token, message_id):
        self.world.holder(token).pending = False
        return payloads.message(self.world.edit(self._own(token, message_id), body))

    @route("DELETE /webhooks/*/*/messages/*")
    def delete_own(self, body, application_id, token, message_id):
        self._delete(self._own(token, message_id))

    @route("GET /guilds/*/scheduled-events")
    def list_events(self, body, guild_id):
        return [it for it in self.events.values() if it["guild_id"] == guild_id]

    @route("POST /guilds/*/scheduled-events")
    def add_event(self, body, guild_id):
        ids = {"id": str(self.world.new_id()), "guild_id": guild_id}
        made = {"status": 1, "entity_id": None, "creator_id": str(payloads.BOT_ID)}
        return self.events.setdefault(ids["id"], made | body | ids)

    @route("(?:GET|PATCH) /guilds/*/scheduled-events/*")
    def edit_event(self, body, guild_id, event_id):
        if event_id not in self.events:
            raise Rejected(404, 10070)
        self.events[event_id] |= body
        return self.events[event_id]

    @route("DELETE /guilds/*/scheduled-events/*")
    def delete_event(self, body, guild_id, event_id):
        if not self.events.pop(event_id, None):
            raise Rejected(404, 10070)

    @route("GET /guilds/*/scheduled-events/*/users")
    def interested(self, body, guild_id, event_id):
        return []

    def _own(self, token, message_id):
        """A token reaches the message that it answered with or on, and its followups."""
        holder = self.world.holder(token)
        wanted = holder.original.id if message_id == "@original" else int(message_id)
        message = holder.channel.messages.get(wanted)
        if message not in (holder.original, *holder.said):
            raise Rejected(404, 10008)
        return message

    def _delete(self, message):
        if not message:
            raise Rejected(404, 10008)
        self.world.delete_message(message)


def _body(request, raw):
    if request.content_type == "multipart/form-data":  # the JSON comes first, then the files
        start = raw.index(b"\r\n\r\n") + 4
        raw = raw[start : raw.index(b"\r\n", start)]
    return json.loads(raw) if raw else {}


def _json(value, status=200):
    # Without the bucket's headers, discord.py would send to one channel a call at a time.
    headers = {
        "Content-Type": "application/json",
        "Via": "1.1 loopback",
        "X-RateLimit-Limit": "5",
        "X-RateLimit-Remaining": "4",
        "X-RateLimit-Reset-After": "1",
    }
    return web.Response(body=json.dumps(value).encode(), status=status, headers=headers)
