"""What tables, tournaments and nights have in common: each is stored whole, with one timer."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from pydantic import TypeAdapter

LINGER_S = 3600
"""A closed record is kept this long, so that its last messages get posted whatever happens."""


@dataclass(kw_only=True)
class Record:
    KIND: ClassVar[str]
    KINDS: ClassVar[dict[str, type["Record"]]] = {}

    id: int = 0
    guild_id: int
    channel_id: int
    open: bool = True
    due_at: float | None = None
    """When it must next be looked at."""
    unreachable: bool = False
    """Its channel is gone for good, or the thread that it needs cannot be made."""
    hidden_since: float | None = None
    """Since when Discord has refused to show it. That may pass, as when a channel is unlocked."""
    gone: bool = False

    def __init_subclass__(cls) -> None:
        Record.KINDS[cls.KIND] = cls

    @property
    def where(self) -> str:
        """For the log."""
        return f"server={self.guild_id} {self.KIND}={self.id}"

    def close(self, now: float) -> None:
        self.open, self.due_at = False, now + LINGER_S

    def dump(self) -> str:
        return _adapter(self.KIND).dump_json(self).decode()

    @staticmethod
    def load(kind: str, state: str) -> "Record":
        return _adapter(kind).validate_json(state)


@cache
def _adapter(kind: str) -> TypeAdapter[Record]:
    return TypeAdapter(Record.KINDS[kind])
