"""Describes the member who gave a command or clicked a button, and what they may see."""

from collections.abc import Container
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Actor:
    guild_id: int
    channel_id: int
    user_id: int
    name: str
    username: str
    request: int
    """The same when one request is delivered twice."""
    manager: bool = False
    """Has Manage Server."""
    roles: frozenset[int] = frozenset()
    organiser: bool = False
    """Has Create Events."""
    visible: Container[int] = field(default=frozenset(), compare=False, repr=False)
    """The other channels and threads that they are known to see."""
    hidden: Container[int] = field(default=frozenset(), compare=False, repr=False)
    """Those that they are known not to see. A deleted or archived one is in neither."""
    can_open_threads: bool = False
    """Whether the bot can open threads, and deal in them, where the actor is."""
    parent_id: int | None = None
    """In a thread, the channel that it belongs to."""

    def has_role(self, role_id: int | None) -> bool:
        """The server's own id stands for @everyone."""
        return role_id == self.guild_id or role_id in self.roles

    def can_see(self, channel_id: int) -> bool:
        return channel_id == self.channel_id or channel_id in self.visible

    def may_read(self, channel_id: int | None) -> bool:
        """What happened in that channel. One that is unknown, or gone, is for admins."""
        return self.can_see(channel_id or 0) or (self.manager and channel_id not in self.hidden)
