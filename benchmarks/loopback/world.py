"""What Discord remembers: channels, messages and interactions, and the rules for changing them."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from benchmarks.loopback import payloads
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.payloads import ATTACHED, EPHEMERAL, walk

DEADLINE_S = 3
MOST_COMPONENTS = 40
MOST_CHARACTERS = 4000
TOKEN_PREFIX = "aW50ZXJhY3Rpb246"
MESSAGE, THINKING, DEFERRED, UPDATE = 4, 5, 6, 7
"""The kinds of answer to an interaction."""


class Rejected(Exception):
    def __init__(self, status, code=0):
        self.status, self.code = status, code


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int
    parent_id: int = 0
    messages: dict = field(default_factory=dict)
    refusal: tuple | None = None
    """The status and code that calls with the bot's own token get here."""

    @property
    def public(self):
        return [it for it in self.messages.values() if not it.flags & EPHEMERAL]


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    flags: int = 0
    cause: "Interaction | None" = None
    content: str = ""
    components: list = field(default_factory=list)
    files: frozenset = frozenset()

    @property
    def text(self):
        texts = (it["content"] for it in walk(self.components) if it["type"] == 10)
        return self.content or "\n".join(texts)

    @property
    def buttons(self):
        """The id of each button that can be pressed, by its label."""
        return {
            it["label"]: it["custom_id"]
            for it in walk(self.components)
            if it["type"] == 2 and not it.get("disabled")
        }


@dataclass(eq=False)
class Interaction:
    id: int
    channel: Channel
    user: dict
    clicked: Message | None
    custom_id: str = ""
    at: float = field(default_factory=time.monotonic)
    answer: int | None = None
    latency: float | None = None
    original: Message | None = None
    pending: bool = False
    """Thinking, with nothing to show yet."""
    said: list = field(default_factory=list)
    """The messages sent with its token."""
    over: asyncio.Event = field(default_factory=asyncio.Event)
    """Set by the answer or by the deadline."""

    @property
    def token(self):
        return f"{TOKEN_PREFIX}{'x' * 160}-{self.id}"

    def __await__(self):
        yield from self.over.wait().__await__()
        return self


class World:
    def __init__(self, round_trip_s=0.0, shards=1):
        self.gateway = Gateway(self, round_trip_s / 2)
        self.one_way_s = round_trip_s / 2
        self.shards = shards
        """How many Discord advises."""
        self.token_life_s = 15 * 60
        self.guilds = {}
        self.channels = {}
        self.interactions = {}
        self.rejections = Counter()
        """By error code, or else by status."""
        self.on_show = lambda message: None
        self._nonces = {}
        self._ids = count(1_300_000_000_000_000_000)

    def new_id(self):
        return next(self._ids)

    def add_guild(self):
        """One after the other, servers fall on each shard in turn."""
        guild_id = (3 * 10**11 + len(self.guilds)) << 22
        self.guilds[guild_id] = []
        self.gateway.announce(guild_id)
        return guild_id

    def add_channel(self, guild_id, parent_id=0):
        channel = Channel(self.new_id(), guild_id, parent_id)
        self.channels[channel.id] = channel
        self.guilds[guild_id].append(channel)
        event = "THREAD_CREATE" if parent_id else "CHANNEL_CREATE"
        self.gateway.dispatch(guild_id, event, payloads.channel(channel))
        return channel

    # What members do

    def command(self, user, channel, words, **options):
        interaction = Interaction(self.new_id(), channel, user, None)
        return self._send(interaction, payloads.command(words, options))

    def click(self, user, message, custom_id):
        interaction = Interaction(self.new_id(), message.channel, user, message, custom_id)
        interaction.original = message
        return self.deliver(interaction)

    def deliver(self, click):
        """Calling it again delivers a click twice, as a gateway can."""
        return self._send(click, {"custom_id": click.custom_id, "component_type": 2})

    def delete_message(self, message):
        channel = message.channel
        if not channel.messages.pop(message.id, None):
            raise Rejected(404, 10008)
        if not message.flags & EPHEMERAL:
            ids = {"id": message.id, "channel_id": channel.id, "guild_id": channel.guild_id}
            event = {key: str(it) for key, it in ids.items()}
            self.gateway.dispatch(channel.guild_id, "MESSAGE_DELETE", event)

    def delete_channel(self, channel):
        """Its threads go with it, unannounced."""
        for it in list(self.guilds[channel.guild_id]):
            if channel.id in (it.id, it.parent_id):
                self.guilds[it.guild_id].remove(it)
                it.refusal = (404, 10003)
                it.messages.clear()
        event = "THREAD_DELETE" if channel.parent_id else "CHANNEL_DELETE"
        self.gateway.dispatch(channel.guild_id, event, payloads.channel(channel))

    def remove_bot(self, guild_id):
        for channel in self.guilds[guild_id]:
            channel.refusal = (403, 50001)
            channel.messages.clear()
        self.guilds[guild_id] = None
        self.gateway.dispatch(guild_id, "GUILD_DELETE", {"id": str(guild_id)})

    def _send(self, interaction, data):
        self.interactions[interaction.id] = interaction
        asyncio.get_running_loop().call_later(DEADLINE_S, interaction.over.set)
        event = payloads.interaction(interaction, data)
        self.gateway.dispatch(interaction.channel.guild_id, "INTERACTION_CREATE", event)
        return interaction

    # What the bot does

    def post(self, channel, body, cause=None):
        """A repeated nonce gets the first message back, as it now stands."""
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        if nonce in self._nonces:
            return self._nonces[nonce]
        message = Message(self.new_id(), channel, body.get("flags", 0), cause)
        self._fill(message, body)
        channel.messages[message.id] = message
        if nonce:
            self._nonces[nonce] = message
        if cause:
            cause.said.append(message)
        self._announce(message, "MESSAGE_CREATE")
        return message

    def edit(self, message, body):
        if not message or message.id not in message.channel.messages:
            raise Rejected(404, 10008)
        self._fill(message, body)
        self._announce(message, "MESSAGE_UPDATE")
        return message

    def answer(self, interaction, kind, body):
        latency = time.monotonic() - interaction.at
        if interaction.answer:
            raise Rejected(400, 40060)
        if latency > DEADLINE_S:
            raise Rejected(404, 10062)
        if kind == UPDATE:
            self.edit(interaction.clicked, body)
        elif kind != DEFERRED:
            interaction.original = self.post(interaction.channel, body, interaction)
        interaction.answer, interaction.latency = kind, latency
        interaction.pending = kind == THINKING
        interaction.over.set()

    def holder(self, token):
        """The answered interaction whose token this is, while that lasts."""
        interaction = self.interactions.get(int(token.rpartition("-")[2]))
        if not interaction or not interaction.answer:
            raise Rejected(404, 10015)
        if time.monotonic() > interaction.at + self.token_life_s:
            raise Rejected(401, 50027)
        return interaction

    def follow_up(self, interaction, body):
        """The first one after a deferral takes its place, public or not, whatever it asks for."""
        if not interaction.pending:
            return self.post(interaction.channel, body, interaction)
        interaction.pending = False
        return self.edit(interaction.original, body)

    def _fill(self, message, body):
        components = body.get("components", message.components)
        parts = list(walk(components))
        files = message.files
        if "attachments" in body:
            files = frozenset(it["filename"] for it in body["attachments"])
        urls = (item["media"]["url"] for it in parts for item in it.get("items", ()))
        named = {url.removeprefix(ATTACHED) for url in urls if url.startswith(ATTACHED)}
        if "components" in body:
            if (
                len(parts) > MOST_COMPONENTS
                or sum(len(it.get("content", "")) for it in parts) > MOST_CHARACTERS
                or not named <= files
            ):
                raise Rejected(400, 50035)
            payloads.resolve(components, message.channel.id)
        message.content = body.get("content") or ("" if components else message.content)
        message.components, message.files = components, files

    def _announce(self, message, event):
        """The bot hears of its own messages too."""
        if not message.flags & EPHEMERAL:
            guild_id = message.channel.guild_id
            echo = payloads.message(message) | {"guild_id": str(guild_id)}
            self.gateway.dispatch(guild_id, event, echo)
        self.on_show(message)
