"""What Discord lets a member pick from a menu, on a message or in a modal."""

from collections.abc import Iterable

from loopback import payloads
from loopback.limits import PICKS
from loopback.model import Channel, Guild, Impossible, Json, Role, walk

_CLASSES = {"user": dict, "role": Role, "channel": Channel}


def picked(menu: Json, name: str, chosen: Iterable[object]) -> list[object]:
    """The values that are sent. An option is chosen by its value or its label."""
    values = [_value(menu, name, it) for it in chosen]
    low, high = menu.get("min_values", 1), menu.get("max_values", 1)
    if len(set(values)) < len(values):
        raise Impossible(f"{name} has the same choice twice.")
    if not low <= len(values) <= high:
        raise Impossible(f"{name} takes from {low} to {high} choices.")
    return values


def defaults(guild: Guild, menu: Json) -> list[object]:
    """What it shows as picked at first. Whatever has left the server is not shown."""
    things = (find(guild, it["id"]) for it in menu.get("default_values") or ())
    options = [it["value"] for it in menu.get("options", ()) if it.get("default")]
    return [*options, *filter(None, things)]


def quote_ids(components: list[Json]) -> None:
    """Discord takes a default's id as a number too, and keeps it as a string."""
    for it in walk(components):
        for default in it.get("default_values") or ():
            default["id"] = str(default["id"])


def find(guild: Guild, key: int | str) -> Json | Role | Channel | None:
    """The user, role or channel with this id. The bot and its role can be picked too."""
    things: list[Json | Role | Channel] = [payloads.BOT, payloads.BOT_ROLE, *guild.channels]
    things += [*guild.roles.values(), *(it.user for it in guild.members.values())]
    return next((it for it in things if payloads.value_of(it) == str(key)), None)


def _value(menu: Json, name: str, chosen: object) -> object:
    if "options" in menu:
        for key in ("value", "label"):
            if option := next((it for it in menu["options"] if it[key] == chosen), None):
                return option["value"]
    elif isinstance(chosen, tuple(_CLASSES[it] for it in PICKS[menu["type"]])):
        kinds = menu.get("channel_types")
        if not (kinds and isinstance(chosen, Channel) and chosen.type not in kinds):
            return payloads.value_of(chosen)
    raise Impossible(f"{name} does not offer {payloads.value_of(chosen)}.")
