"""All that Discord remembers, and what members, moderators and outages do to it."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Mapping

from loopback import forms, menus, payloads
from loopback.buckets import Buckets
from loopback.commands import Commands
from loopback.gateway import Gateway
from loopback.limits import BUTTON, SELECT
from loopback.model import (
    ANNOUNCEMENT,
    ANNOUNCEMENT_THREAD,
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    EPHEMERAL,
    EPOCH_MS,
    SUBMISSION,
    TEXT,
    THREAD,
    Channel,
    Guild,
    Impossible,
    Interaction,
    Json,
    Member,
    Message,
    Notification,
    Role,
    bits,
    walk,
)

DEADLINE_S = 3


class World:
    def __init__(
        self, round_trip_s: float = 0, shards: int = 1, wall: Callable[[], float] = time.time
    ) -> None:
        self._wall = wall
        self.one_way_s = round_trip_s / 2
        self.shards = shards
        """How many Discord advises."""
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[int, Interaction] = {}
        self.nonces: dict[str, Message] = {}
        self.gateway = Gateway(self.guilds, self.one_way_s)
        self.commands = Commands(self.new_id)

        self.token_life_s: float = 15 * 60
        self.nonce_life_s: float = 3 * 60
        self.max_active_threads = 1000
        self.keeps_unlisted_files = False
        """In an edit of a V2 message. Reports differ, so the bot must not count on it."""
        self.old_edits = Buckets(3, 20, code=30046)
        """By channel, for messages over an hour old. The figures are as users report them."""

        self.rejections: Counter[int] = Counter()
        """By error code, or else by status."""
        self.pings: list[Notification] = []
        self.watchers: list[Callable[[Message], None]] = []
        """Each is told of every message that is posted or edited."""
        self.listeners: set[asyncio.Event] = set()
        """Each is set by any change to a channel, a message or an event."""
        self.ahead_s: float = 0
        self._last_id = 0

    def now(self) -> float:
        return self._wall() + self.ahead_s

    def skip(self, seconds: float) -> None:
        """Put Discord's clock forward. Messages, nonces and tokens age; idle threads archive."""
        self.ahead_s += seconds
        for it in self.channels.values():
            if (
                it.parent
                and not it.archived
                and self.now() > it.active_at + it.archive_minutes * 60
            ):
                self.archive(it)

    def new_id(self) -> int:
        self._last_id = max(self._last_id + 1, int(self.now() * 1000 - EPOCH_MS) << 22)
        return self._last_id

    # Servers

    def add_guild(self, name: str = "Friends", *, with_bot: bool = True) -> int:
        """Adds a server, which the bot has long been in. They fall on each shard in turn."""
        guild_id = (3 * 10**11 + len(self.guilds)) << 22
        self.guilds[guild_id] = Guild(guild_id, name, has_bot=False)
        if with_bot:
            self._add_bot(self.guilds[guild_id])
        return guild_id

    def member(self, user: Json, guild_id: int) -> Member:
        """Joins them if need be. Its permissions, roles and locale may be set."""
        return self.guilds[guild_id].members.setdefault(int(user["id"]), Member(user))

    def add_role(self, guild_id: int, name: str, mentionable: bool = True) -> Role:
        guild, role = self.guilds[guild_id], Role(self.new_id(), name, mentionable)
        guild.roles[role.id] = role
        event = {"guild_id": str(guild_id), "role": payloads.role(role)}
        self.gateway.dispatch(guild, "GUILD_ROLE_CREATE", event)
        return role

    def remove_bot(self, guild_id: int) -> None:
        """Its messages stay."""
        guild = self.guilds[guild_id]
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild_id)})
        guild.has_bot = False

    def invite_bot(self, guild_id: int) -> None:
        guild = self.guilds[guild_id]
        guild.bot_joined_at = self.now()
        self._add_bot(guild)

    def _add_bot(self, guild: Guild) -> None:
        guild.has_bot = True
        self.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild))

    def begin_outage(self, guild_id: int) -> None:
        guild = self.guilds[guild_id]
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild_id), "unavailable": True})
        guild.available = False

    def end_outage(self, guild_id: int) -> None:
        guild = self.guilds[guild_id]
        guild.available = True
        self.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild) | {"unavailable": False})

    def deny(self, place: Channel | int, *permissions: str) -> None:
        """Take permissions from the bot, in a channel and its threads or in a whole server."""
        self._permit(place, allowed=0, denied=bits(*permissions))

    def allow(self, place: Channel | int, *permissions: str) -> None:
        self._permit(place, allowed=bits(*permissions), denied=0)

    def _permit(self, place: Channel | int, allowed: int, denied: int) -> None:
        if isinstance(place, Channel):
            place = place.parent or place
            place.allowed = place.allowed & ~denied | allowed
            place.denied = place.denied & ~allowed | denied
            self.announce_channel(place, "UPDATE")
            return
        guild = self.guilds[place]
        guild.bot_permissions = guild.bot_permissions & ~denied | allowed
        for role in payloads.roles(guild):
            self.gateway.dispatch(
                guild, "GUILD_ROLE_UPDATE", {"guild_id": str(place), "role": role}
            )

    # Channels and threads

    def add_channel(
        self, guild_id: int, parent_id: int = 0, *, type: int = TEXT, name: str = "poker"
    ) -> Channel:
        """With a parent, a member's thread in it."""
        if parent := self.channels.get(parent_id):
            type = ANNOUNCEMENT_THREAD if parent.type == ANNOUNCEMENT else THREAD
        return self.open(Channel(self.new_id(), self.guilds[guild_id], type, name, parent))

    def open(self, channel: Channel) -> Channel:
        channel.active_at = self.now()
        self.channels[channel.id] = channel
        channel.guild.channels.append(channel)
        self.announce_channel(channel, "CREATE")
        return channel

    def archive(self, thread: Channel, *, locked: bool = False) -> None:
        thread.archived, thread.locked = True, locked
        self.announce_channel(thread, "UPDATE")

    def reopen(self, thread: Channel) -> None:
        thread.archived, thread.locked, thread.active_at = False, False, self.now()
        self.announce_channel(thread, "UPDATE")

    def delete_channel(self, channel: Channel) -> None:
        """Its threads go with it, unannounced."""
        for it in (channel, *channel.threads):
            channel.guild.channels.remove(it)
            del self.channels[it.id]
            it.messages.clear()
        self.announce_channel(channel, "DELETE")

    def announce_channel(self, channel: Channel, change: str) -> None:
        event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
        self.gateway.dispatch(channel.guild, event, payloads.channel(channel))
        self.touch()

    def touch(self) -> None:
        for listener in self.listeners:
            listener.set()

    # Messages

    def say(self, user: Json, channel: Channel, text: str) -> Message:
        if channel.locked:
            raise Impossible("This thread is locked.")
        return self.add_message(Message(self.new_id(), channel, author=user, content=text))

    def add_message(self, message: Message) -> Message:
        channel = message.channel
        if not message.flags & EPHEMERAL:
            channel.active_at = self.now()
            if channel.archived:
                self.reopen(channel)
        channel.messages[message.id] = message
        self.announce_message(message, "CREATE")
        return message

    def delete_message(self, message: Message) -> None:
        """A member dismisses an ephemeral one in the same way."""
        del message.channel.messages[message.id]
        self.announce_message(message, "DELETE")

    def announce_message(self, message: Message, change: str) -> None:
        """The bot hears of its own messages too."""
        channel = message.channel
        if not message.flags & EPHEMERAL and channel.bot_permissions:
            ids = {"id": message.id, "channel_id": channel.id, "guild_id": channel.guild_id}
            event = {} if change == "DELETE" else payloads.message(message)
            event |= {key: str(it) for key, it in ids.items()}
            if message.author and change != "DELETE":
                author = payloads.partial_member(channel.guild, message.author)
                event["member"] = author | {"deaf": False, "mute": False}
            self.gateway.dispatch(channel.guild, f"MESSAGE_{change}", event)
        self.touch()
        if change != "DELETE":
            for watcher in self.watchers:
                watcher(message)

    # Interactions. Each can be awaited, until it is answered or its time is up.

    def command(
        self, user: Json, channel: Channel, words: str, /, **options: object
    ) -> Interaction:
        """An option's value may be a user, a ``Role`` or a ``Channel``."""
        member = self.member(user, channel.guild_id)
        data = self.commands.data(channel.guild, member, words, options)
        return self.deliver(Interaction(self.new_id(), COMMAND, channel, user, data))

    def autocomplete(
        self, user: Json, channel: Channel, words: str, focused: str, /, **options: object
    ) -> Interaction:
        member = self.member(user, channel.guild_id)
        data = self.commands.data(channel.guild, member, words, {focused: ""} | options, focused)
        return self.deliver(Interaction(self.new_id(), AUTOCOMPLETE, channel, user, data))

    def click(self, user: Json, message: Message, custom_id: str) -> Interaction:
        """The button need not be there any more: a phone may show an older message."""
        return self._use(user, message, {"custom_id": custom_id, "component_type": BUTTON})

    def select(self, user: Json, message: Message, custom_id: str, *chosen: object) -> Interaction:
        """Pick from a menu, by its id or its placeholder. Like a button, it may have gone."""
        data: Json = {"custom_id": custom_id, "component_type": SELECT}
        data["values"] = [payloads.value_of(it) for it in chosen]
        for it in walk(message.components):
            if custom_id in (it.get("custom_id"), it.get("placeholder")):
                data = {"custom_id": it["custom_id"], "component_type": it["type"]}
                data["values"] = menus.picked(it, "The menu", chosen)
        return self._use(user, message, data | payloads.resolved(message.channel.guild, chosen))

    def submit(self, asked: Interaction, entered: Mapping[str, object]) -> Interaction:
        """Fill in the modal that answered ``asked``: fields by their label or ``custom_id``."""
        if not asked.modal:
            raise Impossible("No form is open.")
        channel, data = asked.channel, forms.submission(asked.channel.guild, asked.modal, entered)
        submitted = Interaction(self.new_id(), SUBMISSION, channel, asked.user, data, asked.clicked)
        return self.deliver(submitted)

    def _use(self, user: Json, message: Message, data: Json) -> Interaction:
        return self.deliver(
            Interaction(self.new_id(), COMPONENT, message.channel, user, data, message)
        )

    def deliver(self, interaction: Interaction) -> Interaction:
        """Calling it again delivers one twice, as a gateway can."""
        self.interactions[interaction.id] = interaction
        asyncio.get_running_loop().call_later(DEADLINE_S, interaction.over.set)
        guild = interaction.channel.guild
        event = payloads.interaction(interaction, self.member(interaction.user, guild.id))
        self.gateway.dispatch(guild, "INTERACTION_CREATE", event)
        return interaction
