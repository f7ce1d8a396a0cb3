"""Every use of a private or undocumented part of discord.py. Check each one on an upgrade."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from socket import SHUT_RDWR
from typing import Any

import aiohttp
import discord
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Ratelimit

Json = dict[str, Any]


def tune(client: discord.Client) -> None:
    _skip_messages(client)
    http = client.http

    def get_ratelimit(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._buckets[key] = _Bucket(http.max_ratelimit_timeout)
            http._try_clear_expired_ratelimits()
        return http._buckets[key]

    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]


def _skip_messages(client: discord.Client) -> None:
    """Build no message from a click, or from Discord's echo of an edit.

    A click would cost 6% more (benchmarks/tricks.py).
    """
    parsers = client._connection.parsers
    parsers["MESSAGE_UPDATE"] = lambda data: None
    parse_interaction = parsers["INTERACTION_CREATE"]
    parsers["INTERACTION_CREATE"] = lambda data: parse_interaction(_without_message(data))


def _without_message(interaction: Json) -> Json:
    """Each click brings the whole message that was clicked, of which only the id is of use."""
    lighter = dict(interaction)
    if message := lighter.pop("message", None):
        lighter["data"] = {**lighter["data"], "clicked_id": int(message["id"])}
    return lighter


def clicked_id(interaction: discord.Interaction) -> int | None:
    """In place of ``interaction.message``."""
    data: Any = interaction.data
    return int(data["clicked_id"]) if "clicked_id" in data else None


class _Bucket(Ratelimit):
    """A route's rate limit. discord.py's own keeps back the result of the call that uses it up."""

    async def __aexit__(self, *outcome: Any) -> None:
        if self.remaining >= self.outgoing or self._sleeping.locked():
            await super().__aexit__(*outcome)
        else:
            self._refilling = asyncio.create_task(super().__aexit__(*outcome))


def hide_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def limit_waiting(client: discord.Client, seconds: float) -> None:
    """After login. discord.py would wait five minutes for a lost reply."""
    session = vars(client.http)["_HTTPClient__session"]
    session._timeout = aiohttp.ClientTimeout(sock_connect=seconds, sock_read=seconds)


def bare_calls(client: discord.Client) -> HTTPClient:
    """Calls by id and in JSON. They need no cached server, which a new connection lacks."""
    return client.http


def forget_thread(thread: discord.Thread) -> None:
    """discord.py goes on listing a private thread that the bot has been removed from."""
    thread.guild._remove_thread(thread)


class Socket:
    """A shard's gateway connection. Its times are those of ``time.perf_counter``."""

    def __init__(self, socket: DiscordWebSocket) -> None:
        self._socket = socket

    @classmethod
    def of(cls, client: discord.AutoShardedClient, shard: int) -> "Socket | None":
        """None in a simulator, which hands events over without a connection."""
        socket = client._get_websocket(shard_id=shard)
        return cls(socket) if isinstance(socket, DiscordWebSocket) else None

    @property
    def open(self) -> bool:
        return self._socket.open and self._socket._keep_alive is not None

    def heard_since(self, at: float) -> bool:
        heart = self._socket._keep_alive
        return heart is not None and heart._last_recv > at

    async def beat(self, least_gap_s: float) -> None:
        heart = self._socket._keep_alive
        if heart and heart._last_send < time.perf_counter() - least_gap_s:
            await self._socket.send_heartbeat(heart.beat())

    def cut(self) -> None:
        """A polite close would wait 30 s for its reply."""
        # uvloop lends only a stand-in for the socket, whose duplicate is a real one.
        with suppress(OSError), self._socket.socket.get_extra_info("socket").dup() as socket:
            socket.shutdown(SHUT_RDWR)


class Components(ui.LayoutView):
    """Components given as JSON: an object for each would cost more than the poker does."""

    def __init__(self, components: list[Json], *, v2: bool) -> None:
        super().__init__(timeout=None)
        self._json, self._v2 = components, v2
        self.stop()  # so that discord.py does not keep it

    def has_components_v2(self) -> bool:
        return self._v2

    def to_components(self) -> list[Json]:
        return self._json


@dataclass(frozen=True)
class KeptFile:
    """Stands in for a ``discord.Attachment`` in an edit."""

    id: int
    filename: str

    def to_dict(self) -> Json:
        return {"id": str(self.id), "filename": self.filename}
