"""What tables, tournaments, sessions and nights share: each is stored whole, with one timer."""

from functools import cache
from typing import ClassVar

from bot.core.alerts import MAX_ALERTS, Alert, AlertKind
from bot.stored import Json, JsonFormat, key, stored

LINGER_S = 3600
"""A closed record is kept this long, so that its last messages get posted whatever happens."""


@stored(kw_only=True)
class Record:
    KIND: ClassVar[str]
    KINDS: ClassVar[dict[str, type["Record"]]] = {}

    id: int = key("id", default=0)
    guild_id: int = key("guild_id")
    channel_id: int = key("channel_id")
    """0 while it waits for a thread."""
    open: bool = key("open", default=True)
    due_at: float | None = key("due_at", default=None)
    """When it must next be looked at."""
    unreachable: bool = key("unreachable", default=False)
    """Its channel is gone for good, or the thread that it needs cannot be made."""
    hidden_since: float | None = key("hidden_since", default=None)
    """Since when Discord has refused to show it. That may pass, as when a channel is unlocked."""
    gone: bool = key("gone", default=False)
    alerts: list[Alert] = key("alerts", default_factory=list)

    def __init_subclass__(cls) -> None:
        if "KIND" in vars(cls):
            Record.KINDS[cls.KIND] = cls

    @property
    def where(self) -> str:
        """For the log."""
        return f"server={self.guild_id} {self.KIND}={self.id}"

    def close(self, now: float) -> None:
        self.open, self.due_at = False, now + LINGER_S

    def look_again(self, at: float | None) -> None:
        """Set the timer for then, unless it is set for sooner."""
        if at is not None:
            self.due_at = min(at, self.due_at or at)

    def alert(self, kind: AlertKind, *user_ids: int | None, value: float = 0) -> None:
        """Have these users told, in one message."""
        number = self.alerts[-1].number + 1 if self.alerts else 1
        alert = Alert(number, kind, [it for it in user_ids if it], value)
        self.alerts = [*self.alerts[1 - MAX_ALERTS :], alert]

    def dump(self) -> str:
        return _format(self.KIND).dump(self)

    @staticmethod
    def load(kind: str, state: str) -> "Record":
        return _format(kind).load(state)

    @staticmethod
    def from_version_5(state: Json) -> None:
        """Rewrite its JSON, in place, as version 6 has it. For a kind whose keys changed."""

    @staticmethod
    def from_version_6(state: Json) -> None:
        """Rewrite its JSON, in place, as version 7 has it. For a kind whose keys changed."""


def prepare_formats() -> None:
    for kind in Record.KINDS:
        _format(kind)


@cache
def _format(kind: str) -> JsonFormat[Record]:
    cls = Record.KINDS[kind]
    return JsonFormat(cls, {5: cls.from_version_5, 6: cls.from_version_6})
