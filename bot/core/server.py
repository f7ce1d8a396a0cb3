"""A server's own settings."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from bot.core.actor import Actor
from bot.core.terms import Options
from bot.storage import members
from bot.storage.connection import Connection
from engine.chips import CHIP, Chips
from engine.refusal import Refusal


@dataclass(frozen=True)
class ServerSettings:
    starting_chips: Chips = 1000 * CHIP
    daily_floor: Chips = 200 * CHIP
    gifts: bool = True
    zone: str | None = None
    defaults: Options = field(default_factory=Options)
    host_role: int | None = None
    """Who may open tables. None: everybody."""
    schedule_role: int | None = None
    """Who may schedule nights. None: those with Create Events."""


_HOUSE = TypeAdapter(ServerSettings)


def settings_of(db: Connection, guild_id: int) -> ServerSettings:
    stored = members.house(db, guild_id)
    return _HOUSE.validate_json(stored) if stored else ServerSettings()


def require_manager(actor: Actor) -> None:
    """Discord's own check is only a default, which a server can override."""
    if not actor.manager:
        raise Refusal("Only someone with Manage Server can do that.")


def save_settings(db: Connection, guild_id: int, house: ServerSettings) -> None:
    members.save_settings(db, guild_id, _HOUSE.dump_json(house).decode())
