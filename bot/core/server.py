"""Loads and saves a server's settings."""

import re

from bot.core.terms import Options
from bot.storage import members
from bot.storage.connection import Connection
from bot.stored import Json, JsonFormat, key, stored
from engine.chips import CHIP, Chips

MAX_GAME_CHANNELS = 25
"""As many as one of Discord's pickers holds."""


@stored(frozen=True)
class ServerSettings:
    starting_chips: Chips = key("starting_chips", default=1000 * CHIP)
    daily_floor: Chips = key("daily_floor", default=200 * CHIP)
    gifts: bool = key("gifts", default=True)
    zone: str | None = key("zone", default=None)
    defaults: Options = key("defaults", default_factory=Options)
    host_role: int | None = key("host_role", default=None)
    """Who may open tables. None: everybody."""
    schedule_role: int | None = key("schedule_role", default=None)
    """Who may schedule nights. None: those with Create Events."""
    director_role: int | None = key("director_role", default=None)
    """Who may do all that a host can, in every game."""
    language: str | None = key("language", default=None)
    """Its code, such as ``pt-BR``. None: the one that the server has chosen in Discord."""
    channels: tuple[int, ...] = key("channels", default=())
    """Where games may be opened, their threads included. Empty: anywhere."""
    challenge: bool = key("challenge", default=True)
    """Whether members can play the daily challenge."""


def _upgrade(state: Json) -> None:
    """Version 5 read `23:00` and `1.30h` as lengths, which are now refused as ambiguous."""
    length = (state["defaults"]["length"] or "").lower()
    if clock := re.search(r"(\d+):(\d\d)", length):
        state["defaults"]["length"] = f"{int(clock[1]) * 60 + int(clock[2])}m"
    elif hours := re.search(r"(\d*)[.,](\d+)\s*h(?!and)", length):
        state["defaults"]["length"] = f"{round(float(f'0{hours[1]}.{hours[2]}') * 60)}m"


_FORMAT = JsonFormat(ServerSettings, {5: _upgrade})


def settings_of(db: Connection, guild_id: int) -> ServerSettings:
    text = members.settings(db, guild_id)
    return _FORMAT.load(text) if text else ServerSettings()


def save_settings(db: Connection, guild_id: int, settings: ServerSettings) -> None:
    members.save_settings(db, guild_id, _FORMAT.dump(settings))
