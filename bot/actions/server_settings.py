"""Changing a server's settings."""

from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from bot.core.actor import Actor
from bot.core.server import ServerSettings, require_manager, save_settings, settings_of
from bot.core.terms import Options, resolve_terms
from bot.core.transaction import Transaction
from bot.core.typed.when import parse_zone
from engine.chips import Chips, parse_chips
from engine.refusal import Refusal

TERMS = tuple(it.name for it in fields(Options))
CLEARABLE = (
    *(it.name for it in fields(ServerSettings) if it.name != "defaults"),
    *TERMS,
    "table_terms",
)


@dataclass(frozen=True)
class Changes:
    """As typed. None where the admin said nothing."""

    starting_chips: str | None = None
    daily_floor: str | None = None
    gifts: bool | None = None
    zone: str | None = None
    host_role: int | None = None
    schedule_role: int | None = None
    terms: Options = field(default_factory=Options)
    clear: str | None = None
    """One of ``CLEARABLE``, to go back to its usual value."""


def change_settings(tx: Transaction, actor: Actor, changes: Changes) -> ServerSettings:
    require_manager(actor)
    house = _cleared(settings_of(tx.db, actor.guild_id), changes.clear)
    given: dict[str, Any] = {
        "starting_chips": _amount(changes.starting_chips),
        "daily_floor": _amount(changes.daily_floor),
        "gifts": changes.gifts,
        "zone": None if changes.zone is None else parse_zone(changes.zone).key,
        "host_role": changes.host_role,
        "schedule_role": changes.schedule_role,
        "defaults": changes.terms.over(house.defaults),
    }
    if changes.clear and {**given, **asdict(changes.terms)}.get(changes.clear) is not None:
        raise Refusal(f"You both set and cleared `{changes.clear}`. Choose one.")
    house = replace(house, **{name: it for name, it in given.items() if it is not None})
    resolve_terms(house.defaults)
    save_settings(tx.db, actor.guild_id, house)
    return house


def _cleared(house: ServerSettings, name: str | None) -> ServerSettings:
    if name is None:
        return house
    if name not in CLEARABLE:
        raise Refusal(f"That is not a setting. Choose from {', '.join(CLEARABLE)}.")
    if name in TERMS:
        return replace(house, defaults=replace(house.defaults, **{name: None}))
    name = "defaults" if name == "table_terms" else name
    return replace(house, **{name: getattr(ServerSettings(), name)})


def _amount(typed: str | None) -> Chips | None:
    if typed is None:
        return None
    return 0 if typed.strip().lower() in ("0", "none", "off") else parse_chips(typed)
