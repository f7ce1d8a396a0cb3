"""The things that Discord stores: servers, channels, messages and interactions."""

import asyncio
import time
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from discord import Permissions

Json = dict[str, Any]

BOT_ID = 1_200_000_000_000_000_001
EPOCH_MS = 1_420_070_400_000
TOKEN_PREFIX = "aW50ZXJhY3Rpb246"

TEXT, VOICE, ANNOUNCEMENT, FORUM = 0, 2, 5, 15
ANNOUNCEMENT_THREAD, THREAD, PRIVATE_THREAD = 10, 11, 12
EPHEMERAL, LOADING, SILENT, V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5
"""The kinds of interaction."""
MESSAGE, THINKING, DEFERRED, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
"""The kinds of answer to one."""


def bits(*permissions: str) -> int:
    return Permissions(**dict.fromkeys(permissions, True)).value


EVERYTHING = Permissions.all().value
ORDINARY = bits(
    "view_channel",
    "read_message_history",
    "send_messages",
    "send_messages_in_threads",
    "create_public_threads",
    "attach_files",
    "embed_links",
    "connect",
    "use_application_commands",
)


class Rejected(Exception):
    """Discord refuses a call of the bot's."""

    def __init__(self, status: int, code: int = 0, why: str = "Refused", wait_s: float = 0) -> None:
        super().__init__(why)
        self.status, self.code, self.wait_s = status, code, wait_s


class Impossible(ValueError):
    """Discord's app would not let a member do this."""


@dataclass(eq=False)
class Member:
    user: Json
    permissions: int = ORDINARY
    locale: str = "en-GB"
    roles: list["Role"] = field(default_factory=list)


@dataclass(eq=False)
class Role:
    id: int
    name: str
    mentionable: bool = True


@dataclass(eq=False)
class Guild:
    id: int
    name: str = "Friends"
    locale: str = "en-US"
    has_bot: bool = True
    bot_joined_at: float = 1_700_000_000
    available: bool = True
    bot_permissions: int = ORDINARY | bits("create_events")
    channels: list["Channel"] = field(default_factory=list)
    members: dict[int, Member] = field(default_factory=dict)
    roles: dict[int, Role] = field(default_factory=dict)
    events: dict[str, Json] = field(default_factory=dict)
    interested: dict[str, list[Json]] = field(default_factory=dict)
    """By scheduled event: the users who pressed Interested."""


@dataclass(eq=False)
class Channel:
    id: int
    guild: Guild
    type: int = TEXT
    name: str = "poker"
    parent: "Channel | None" = None
    messages: dict[int, "Message"] = field(default_factory=dict)
    allowed: int = 0
    denied: int = 0
    """The bot's own permission overwrite. A thread has its parent's."""
    refusal: tuple[int, int] | None = None
    """The status and code that calls with the bot's own token get here."""
    owner_id: int = 0
    archived: bool = False
    locked: bool = False
    archive_minutes: int = 1440
    active_at: float = 0

    @property
    def guild_id(self) -> int:
        return self.guild.id

    @property
    def parent_id(self) -> int:
        return self.parent.id if self.parent else 0

    @property
    def threads(self) -> list["Channel"]:
        return [it for it in self.guild.channels if it.parent is self]

    @property
    def public(self) -> list["Message"]:
        return [it for it in self.messages.values() if not it.flags & EPHEMERAL]

    def seen_by(self, user: Json) -> list["Message"]:
        return [
            it
            for it in self.messages.values()
            if not it.flags & EPHEMERAL or (it.cause and it.cause.user["id"] == user["id"])
        ]

    @property
    def bot_permissions(self) -> int:
        source = self.parent or self
        held = self.guild.bot_permissions & ~source.denied | source.allowed
        return held if held & _VIEW else 0

    def lets_bot(self, *permissions: str) -> bool:
        return not bits(*permissions) & ~self.bot_permissions

    def require(self, *permissions: str) -> None:
        if not self.lets_bot(*permissions):
            raise Rejected(403, 50013, "Missing Permissions")


@dataclass(frozen=True)
class Attachment:
    id: int
    filename: str
    data: bytes = field(repr=False)


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    flags: int = 0
    cause: "Interaction | None" = None
    author: Json | None = None
    """None for the bot."""
    content: str = ""
    components: list[Json] = field(default_factory=list)
    embeds: list[Json] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    edited_at: float | None = None
    notification: "Notification | None" = None

    @property
    def text(self) -> str:
        texts = (it["content"] for it in walk(self.components) if it["type"] == 10)
        return self.content or "\n".join(texts)

    @property
    def buttons(self) -> dict[str, str]:
        """The id of each button that can be pressed, by its label."""
        return {
            it.get("label", ""): it["custom_id"]
            for it in walk(self.components)
            if it["type"] == 2 and "custom_id" in it and not it.get("disabled")
        }

    @property
    def files(self) -> set[str]:
        return {it.filename for it in self.attachments}

    @property
    def silent(self) -> bool:
        return bool(self.flags & SILENT)


@dataclass(frozen=True)
class Notification:
    """What a new message does to phones. An edit does nothing."""

    channel: Channel
    text: str
    users: frozenset[int]
    roles: frozenset[int]
    everyone: bool
    silent: bool


@dataclass(eq=False)
class Interaction:
    id: int
    kind: int
    channel: Channel
    user: Json
    data: Json
    clicked: Message | None = None
    at: float = field(default_factory=time.monotonic)
    answer: int | None = None
    latency: float | None = None
    original: Message | None = None
    said: list[Message] = field(default_factory=list)
    """The messages sent with its token."""
    modal: Json | None = None
    choices: list[Json] = field(default_factory=list)
    over: asyncio.Event = field(default_factory=asyncio.Event)
    """Set by the answer or by the deadline."""

    @property
    def custom_id(self) -> str:
        return str(self.data.get("custom_id", ""))

    @property
    def token(self) -> str:
        """It names the channel, so that a fault can single out one table."""
        return f"{TOKEN_PREFIX}{'x' * 140}-{self.channel.id}-{self.id}"

    def __await__(self) -> Generator[Any, None, Self]:
        yield from self.over.wait().__await__()
        return self


def walk(components: Iterable[Json]) -> Iterator[Json]:
    for it in components:
        yield it
        yield from walk(it.get("components", ()))
        yield from walk(it[key] for key in ("accessory", "component") if key in it)


def created_at(snowflake: int) -> float:
    return ((snowflake >> 22) + EPOCH_MS) / 1000


_VIEW = bits("view_channel")
