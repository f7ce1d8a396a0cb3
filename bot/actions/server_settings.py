"""Checks and saves an admin's changes to a server's settings."""

from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, NamedTuple

from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.server import ServerSettings, save_settings, settings_of
from bot.core.terms import Format, Options, resolve_terms
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.typed.amounts import parse_amount
from bot.typed.when import parse_zone
from engine.chips import Chips

TERMS = tuple(it.name for it in fields(Options))
CLEARABLE = (
    *(it.name for it in fields(ServerSettings) if it.name not in ("defaults", "challenge")),
    *TERMS,
    "table_terms",
)
"""Discord takes 25 choices. A switch such as ``challenge`` is as easily set back as cleared."""


@dataclass(frozen=True)
class Changes:
    """As typed. None where the admin said nothing."""

    starting_chips: str | None = None
    daily_floor: str | None = None
    gifts: bool | None = None
    zone: str | None = None
    host_role: int | None = None
    schedule_role: int | None = None
    director_role: int | None = None
    terms: Options = field(default_factory=Options)
    clear: str | None = None
    """One of ``CLEARABLE``, to go back to its usual value."""
    language: str | None = None
    channels: tuple[int, ...] | None = None
    challenge: bool | None = None


class Changed(NamedTuple):
    settings: ServerSettings
    also_cleared: list[str]
    """The table defaults that made no sense without the one that was cleared."""


@allow(Who.ADMINS)
def change_settings(tx: Transaction, actor: Actor, changes: Changes) -> Changed:
    before = settings_of(tx.db, actor.guild_id)
    given: dict[str, Any] = {
        "starting_chips": _amount(changes.starting_chips),
        "daily_floor": _amount(changes.daily_floor),
        "gifts": changes.gifts,
        "zone": None if changes.zone is None else parse_zone(changes.zone).key,
        "host_role": changes.host_role,
        "schedule_role": changes.schedule_role,
        "director_role": changes.director_role,
        "language": changes.language,
        "channels": changes.channels,
        "challenge": changes.challenge,
    }
    if changes.clear and {**given, **asdict(changes.terms)}.get(changes.clear) is not None:
        raise Refusal("settings.set_and_cleared", name=changes.clear)
    settings = _cleared(before, changes.clear)
    defaults, also_cleared = changes.terms.over(settings.defaults), []
    if changes.clear in TERMS:
        defaults = _consistent(defaults, changes.terms)
        kept = _chosen(defaults) | {changes.clear}
        also_cleared = [it for it in TERMS if it in _chosen(before.defaults) - kept]
    resolve_terms(defaults)
    given["defaults"] = defaults
    settings = replace(settings, **{name: it for name, it in given.items() if it is not None})
    save_settings(tx.db, actor.guild_id, settings)
    return Changed(settings, also_cleared)


def _cleared(settings: ServerSettings, name: str | None) -> ServerSettings:
    if name is None:
        return settings
    if name not in CLEARABLE:
        raise Refusal("settings.unknown", names=CLEARABLE)
    if name in TERMS:
        defaults = replace(settings.defaults, **{name: None})
        if name == "pace":
            defaults = replace(defaults, hours=None)
        if name == "format" and settings.defaults.format == Format.TOURNAMENT:
            defaults = replace(defaults, buy_in=None, rebuys=None)  # an entry fee is no buy-in
        return replace(settings, defaults=defaults)
    name = "defaults" if name == "table_terms" else name
    return replace(settings, **{name: getattr(ServerSettings(), name)})


def _consistent(defaults: Options, given: Options) -> Options:
    """Without those earlier choices that a game could no longer be opened with."""
    kept = Options()
    for name in sorted(
        TERMS, key=lambda it: it not in ("format", "rules", "stakes", "pace", "hours")
    ):
        with_it = replace(kept, **{name: getattr(defaults, name)})
        if name in _chosen(given) or _resolves(with_it):
            kept = with_it
    return kept


def _resolves(options: Options) -> bool:
    try:
        resolve_terms(options)
    except Refusal:
        return False
    return True


def _chosen(options: Options) -> set[str]:
    return {name for name in TERMS if getattr(options, name) is not None}


def _amount(typed: str | None) -> Chips | None:
    return None if typed is None else parse_amount(typed, zero=True)
