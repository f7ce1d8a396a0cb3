"""What Discord sends when a member submits a modal."""

from collections.abc import Mapping

from loopback import menus, payloads
from loopback.limits import CHECKBOX, CHECKBOXES, DISPLAY, INPUT, LABEL, MAX_CHARACTERS, RADIO, ROW
from loopback.model import Guild, Impossible, Json, walk


def submission(guild: Guild, modal: Json, entered: Mapping[str, object]) -> Json:
    """``entered`` is by label or by ``custom_id``. A field left out keeps what it showed."""
    parts = walk(modal["components"])
    if unknown := entered.keys() - {it.get(key) for it in parts for key in ("label", "custom_id")}:
        raise Impossible(f"The form has no field {min(unknown)}.")
    chosen: list[object] = []

    def filled(it: Json, label: str = "") -> Json:
        part = {"type": it["type"]}
        if it["type"] == DISPLAY:
            return part
        if it["type"] == ROW:
            return part | {"components": [filled(child) for child in it["components"]]}
        if it["type"] == LABEL:
            return part | {"component": filled(it["component"], it["label"])}
        label = label or it["label"]
        value = entered.get(label, entered.get(it["custom_id"], _shown(guild, it)))
        chosen.extend(_listed(value))
        return part | {"custom_id": it["custom_id"]} | _checked(it, label, value)

    components = [filled(it) for it in modal["components"]]
    data = {"custom_id": modal["custom_id"], "components": components}
    return data | payloads.resolved(guild, chosen)


def _checked(it: Json, label: str, value: object) -> Json:
    kind = it["type"]
    if kind == CHECKBOX:
        return {"value": bool(value)}
    if not value and it.get("required", True):
        raise Impossible(f"{label} is required.")
    if kind == INPUT:
        low, high = it.get("min_length") or 0, it.get("max_length") or MAX_CHARACTERS
        if value and not low <= len(str(value)) <= high:
            raise Impossible(f"{label} must be {low} to {high} characters long.")
        return {"value": str(value)}
    if kind == CHECKBOXES:
        it = {"max_values": len(it["options"])} | it
    values = menus.picked(it, label, _listed(value)) if value else []
    return {"value": next(iter(values), None)} if kind == RADIO else {"values": values}


def _shown(guild: Guild, it: Json) -> object:
    if it["type"] == INPUT:
        return it.get("value") or ""
    return it.get("default") or menus.defaults(guild, it)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
