"""What Discord sends when a member submits a modal."""

from collections.abc import Mapping

from loopback import payloads
from loopback.limits import DISPLAY, INPUT, LABEL, MAX_CHARACTERS, ROW
from loopback.model import Guild, Impossible, Json, walk

RADIO, CHECKBOX = 21, 23


def submission(guild: Guild, modal: Json, entered: Mapping[str, object]) -> Json:
    """``entered`` is by label or by ``custom_id``. A field left out keeps what it showed."""
    parts = walk(modal["components"])
    if unknown := entered.keys() - {it.get(key) for it in parts for key in ("label", "custom_id")}:
        raise Impossible(f"The form has no field {min(unknown)}.")
    chosen = [it for value in entered.values() for it in _listed(value)]
    components = [_filled(it, entered) for it in modal["components"]]
    data = {"custom_id": modal["custom_id"], "components": components}
    return data | payloads.resolved(guild, chosen)


def _filled(it: Json, entered: Mapping[str, object], label: str = "") -> Json:
    kind = it["type"]
    if kind == DISPLAY:
        return {"type": kind}
    if kind == ROW:
        return {"type": kind, "components": [_filled(child, entered) for child in it["components"]]}
    if kind == LABEL:
        return {"type": kind, "component": _filled(it["component"], entered, it["label"])}
    label, field = label or it["label"], {"type": kind, "custom_id": it["custom_id"]}
    value = entered.get(label, entered.get(it["custom_id"], _shown(it)))
    if kind == CHECKBOX:
        return field | {"value": bool(value)}
    if not value and it.get("required", True):
        raise Impossible(f"{label} is required.")
    if kind == INPUT:
        low, high = it.get("min_length") or 0, it.get("max_length") or MAX_CHARACTERS
        if value and not low <= len(str(value)) <= high:
            raise Impossible(f"{label} must be {low} to {high} characters long.")
        return field | {"value": str(value)}
    values = [payloads.value_of(one) for one in _listed(value)]
    return field | ({"value": next(iter(values), None)} if kind == RADIO else {"values": values})


def _shown(it: Json) -> object:
    if it["type"] == INPUT:
        return it.get("value") or ""
    defaults = [option["value"] for option in it.get("options", ()) if option.get("default")]
    return it.get("default") or defaults


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
