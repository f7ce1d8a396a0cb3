"""The gateway: a session for each shard, which can be resumed, cut off, or left dead but open."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress
from typing import Any

from aiohttp import web

from loopback import payloads
from loopback.model import Guild, Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
GUILD_MESSAGES = 1 << 9
MAX_REPLAYED = 2000
"""Events kept for a resume."""


class Connection:
    """Its frames arrive in order, each after the one-way delay."""

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, delay_s: float
    ) -> None:
        self.socket, self.transport, self.delay_s = socket, transport, delay_s
        self.shard: int | None = None
        self.dead = False
        self._frames: asyncio.Queue[tuple[float, str]] = asyncio.Queue()

    def send(self, frame: str) -> None:
        self._frames.put_nowait((time.monotonic() + self.delay_s, frame))

    def signal(self, op: int, data: object = None) -> None:
        self.send(json.dumps({"op": op, "d": data}))

    async def carry(self) -> None:
        with suppress(ConnectionError):
            while True:
                due, frame = await self._frames.get()
                if (wait := due - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                if not self.dead:
                    await self.socket.send_str(frame)


class Session:
    def __init__(self, session_id: str, shard: int, shard_count: int, intents: int) -> None:
        self.id, self.shard, self.shard_count = session_id, shard, shard_count
        self.intents = intents
        self.connection: Connection | None = None
        self.sequence = 0
        self.sent: deque[tuple[int, str]] = deque(maxlen=MAX_REPLAYED)

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard_count == self.shard

    def dispatch(self, event: str, data: Json) -> None:
        if event.startswith("MESSAGE_") and not self.intents & GUILD_MESSAGES:
            return
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.connection:
            self.connection.send(frame)


class Gateway:
    """Each fault hits one shard, or all of them if none is named."""

    def __init__(self, guilds: dict[int, Guild], delay_s: float) -> None:
        self._guilds, self._delay_s = guilds, delay_s
        self.sessions: dict[int, Session] = {}
        """By shard."""
        self.down = False
        """New connections are turned away."""
        self.down_shards: set[int] = set()
        """These alone are turned away."""
        self.identifies = self.resumes = 0
        self._connections: set[Connection] = set()

    @property
    def connected(self) -> set[int]:
        sessions = self.sessions.values()
        return {it.shard for it in sessions if it.connection and not it.connection.dead}

    def dispatch(self, guild: Guild, event: str, data: Json) -> None:
        if guild.has_bot and guild.available:
            for session in self.sessions.values():
                if session.serves(guild.id):
                    session.dispatch(event, data)

    def ask_to_reconnect(self, shard: int | None = None) -> None:
        """Discord does this now and then as a matter of routine."""
        for connection in self._of(shard):
            connection.signal(RECONNECT)

    def cut(self, shard: int | None = None, *, resumable: bool = True) -> None:
        for connection in self._of(shard):
            connection.transport.abort()
        if not resumable:
            self.sessions = {
                key: it for key, it in self.sessions.items() if shard not in (None, key)
            }

    def go_silent(self, shard: int | None = None) -> None:
        """Nothing passes any more, and nothing says so."""
        for connection in self._of(shard):
            connection.dead = True
            connection.transport.pause_reading()

    def _of(self, shard: int | None) -> list[Connection]:
        return [it for it in self._connections if shard in (None, it.shard)]

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self.down or not request.transport:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        connection = Connection(socket, request.transport, self._delay_s)
        await socket.prepare(request)
        carrier = asyncio.create_task(connection.carry())
        self._connections.add(connection)
        connection.signal(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    self._receive(connection, address(request), **json.loads(frame.data))
        finally:
            carrier.cancel()
            self._connections.remove(connection)
            for session in self.sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    def _receive(self, connection: Connection, url: str, op: int, d: Any) -> None:
        if op == HEARTBEAT:
            connection.signal(ACK)
        elif op == IDENTIFY:
            self._identify(connection, url, d["intents"], *d.get("shard", (0, 1)))
        elif op == RESUME:
            self._resume(connection, d["session_id"], d["seq"])

    def _admits(self, connection: Connection, shard: int) -> bool:
        connection.shard = shard
        if shard in self.down_shards:
            connection.transport.abort()
        return shard not in self.down_shards

    def _identify(
        self, connection: Connection, url: str, intents: int, shard: int, shard_count: int
    ) -> None:
        if not self._admits(connection, shard):
            return
        self.identifies += 1
        session = self.sessions[shard] = Session(str(self.identifies), shard, shard_count, intents)
        session.connection = connection
        guilds = [it for it in self._guilds.values() if it.has_bot and session.serves(it.id)]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": payloads.APPLICATION,
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [shard, shard_count],
            "guilds": [{"id": str(it.id), "unavailable": True} for it in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", payloads.guild(guild) | {"unavailable": False})

    def _resume(self, connection: Connection, session_id: str, sequence: int) -> None:
        session = next((it for it in self.sessions.values() if it.id == session_id), None)
        if not session or session.sequence - sequence > MAX_REPLAYED:
            connection.signal(INVALID, False)
        elif self._admits(connection, session.shard):
            self.resumes += 1
            session.connection = connection
            for number, frame in session.sent:
                if number > sequence:
                    connection.send(frame)
            session.dispatch("RESUMED", {})


def address(request: web.Request) -> str:
    return f"ws://{request.host}/gateway"
