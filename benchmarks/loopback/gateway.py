"""The gateway: a session for each shard, which can be resumed, cut off, or left dead but open."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import web

from benchmarks.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
GUILD_MESSAGES = 1 << 9
REPLAYED = 2000
"""Events kept for a resume."""


class Line:
    """One connection. Its frames arrive in order, each after the one-way delay."""

    def __init__(self, socket, transport, delay_s):
        self.socket, self.transport, self.delay_s = socket, transport, delay_s
        self.dead = False
        self._frames = asyncio.Queue()

    def send(self, frame):
        self._frames.put_nowait((time.monotonic() + self.delay_s, frame))

    def signal(self, op, data=None):
        self.send(json.dumps({"op": op, "d": data}))

    async def carry(self):
        with suppress(ConnectionError):
            while True:
                due, frame = await self._frames.get()
                if (wait := due - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                if not self.dead:
                    await self.socket.send_str(frame)


class Session:
    def __init__(self, session_id, line, shard, shard_count):
        self.id, self.line, self.shard, self.shard_count = session_id, line, shard, shard_count
        self.hears_messages = True
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYED)

    def serves(self, guild_id):
        return (guild_id >> 22) % self.shard_count == self.shard

    def dispatch(self, event, data):
        if event.startswith("MESSAGE_") and not self.hears_messages:
            return
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.line:
            self.line.send(frame)


class Gateway:
    def __init__(self, world, delay_s):
        self.world, self.delay_s = world, delay_s
        self.url = ""
        self.sessions = {}
        """By shard."""
        self.down = False
        """New connections are turned away."""
        self.identifies = self.resumes = 0
        self._lines = set()

    @property
    def connected(self):
        return {shard for shard, it in self.sessions.items() if it.line and not it.line.dead}

    def dispatch(self, guild_id, event, data):
        for session in self.sessions.values():
            if session.serves(guild_id):
                session.dispatch(event, data)

    def announce(self, guild_id):
        guild = payloads.guild(guild_id, self.world.guilds[guild_id])
        self.dispatch(guild_id, "GUILD_CREATE", guild)

    def ask_to_reconnect(self):
        """Discord does this now and then as a matter of routine."""
        for line in self._lines:
            line.signal(RECONNECT)

    def cut(self):
        for line in self._lines:
            line.transport.abort()

    def go_silent(self):
        """Nothing passes any more, and nothing says so."""
        for line in self._lines:
            line.dead = True
            line.transport.pause_reading()

    async def serve(self, request):
        if self.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        line = Line(socket, request.transport, self.delay_s)
        carrier = asyncio.create_task(line.carry())
        self._lines.add(line)
        line.signal(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    self._receive(line, **json.loads(frame.data))
        finally:
            carrier.cancel()
            self._lines.remove(line)
            for session in self.sessions.values():
                if session.line is line:
                    session.line = None
        return socket

    def _receive(self, line, op, d):
        if op == HEARTBEAT:
            line.signal(ACK)
        elif op == IDENTIFY:
            self._identify(line, d["intents"], *d.get("shard", (0, 1)))
        elif op == RESUME:
            self._resume(line, d["session_id"], d["seq"])

    def _identify(self, line, intents, shard, shard_count):
        self.identifies += 1
        session = self.sessions[shard] = Session(str(self.identifies), line, shard, shard_count)
        session.hears_messages = bool(intents & GUILD_MESSAGES)
        joined = (it for it, channels in self.world.guilds.items() if channels is not None)
        guilds = [guild_id for guild_id in joined if session.serves(guild_id)]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": payloads.APPLICATION,
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shard_count],
            "guilds": [{"id": str(it), "unavailable": True} for it in guilds],
        }
        session.dispatch("READY", ready)
        for guild_id in guilds:
            self.announce(guild_id)

    def _resume(self, line, session_id, sequence):
        session = next((it for it in self.sessions.values() if it.id == session_id), None)
        if not session or session.sequence - sequence > REPLAYED:
            line.signal(INVALID, False)
            return
        self.resumes += 1
        session.line = line
        for number, frame in session.sent:
            if number > sequence:
                line.send(frame)
        session.dispatch("RESUMED", {})
