"""Discord's limits on the size and shape of messages, modals and commands."""

import re
from collections.abc import Sized

from loopback.model import V2, Json, Message, Rejected, walk

MAX_COMPONENTS = 40
MAX_CHARACTERS = 4000
MAX_CONTENT = 2000
MAX_OPTIONS = 25
MAX_COMMAND_CHARACTERS = 8000

ROW, BUTTON, SELECT, INPUT, SECTION, DISPLAY, THUMBNAIL = 1, 2, 3, 4, 9, 10, 11
GALLERY, FILE, SEPARATOR, CONTAINER, LABEL = 12, 13, 14, 17, 18
UPLOAD, RADIO, CHECKBOXES, CHECKBOX = 19, 21, 22, 23
PICKS = {5: {"user"}, 6: {"role"}, 7: {"user", "role"}, 8: {"channel"}}
"""The menus that Discord fills by itself, each with what it offers."""
MENUS = {SELECT, *PICKS}
LINK = 5

_BLOCKS = {ROW, SECTION, DISPLAY, GALLERY, FILE, SEPARATOR}
_CHILDREN = {
    ROW: (5, {BUTTON, INPUT, *MENUS}),
    SECTION: (3, {DISPLAY}),
    CONTAINER: (MAX_COMPONENTS, _BLOCKS),
}


def require(holds: object, why: str) -> None:
    if not holds:
        raise Rejected(400, 50035, f"Invalid Form Body: {why}")


def length(text: str) -> int:
    """In UTF-16 units, the stricter way to count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def within(name: str, value: Sized | None, low: int, high: int) -> None:
    size = length(value) if isinstance(value, str) else len(value or ())
    require(low <= size <= high, f"{name} must be {low} to {high} in length, not {size}")


def check_message(it: Message) -> None:
    parts = list(walk(it.components))
    within("attachments", it.attachments, 0, 10)
    if it.flags & V2:
        require(not it.content and not it.embeds, "a V2 message has no content or embeds")
        within("components", parts, 0, MAX_COMPONENTS)
        within("the text", "".join(part.get("content", "") for part in parts), 0, MAX_CHARACTERS)
        _check_kinds(it.components, {*_BLOCKS, CONTAINER})
    else:
        within("content", it.content, 0, MAX_CONTENT)
        within("embeds", it.embeds, 0, 10)
        within("components", it.components, 0, 5)
        _check_kinds(it.components, {ROW})
    require(all(part["type"] != INPUT for part in parts), "a text input belongs in a modal")
    _check_components(parts)
    if not (it.content.strip() or it.components or it.embeds or it.attachments):
        raise Rejected(400, 50006, "Cannot send an empty message")


def check_modal(modal: Json) -> None:
    within("custom_id", modal.get("custom_id"), 1, 100)
    within("title", modal.get("title"), 1, 45)
    within("components", modal.get("components"), 1, 5)
    _check_kinds(modal["components"], {ROW, LABEL, DISPLAY})
    parts = list(walk(modal["components"]))
    _check_components(parts)
    for it in parts:
        require(not it.get("disabled"), "nothing in a modal can be disabled")
        if it["type"] == ROW:
            _check_kinds(it["components"], {INPUT})
        elif it["type"] in MENUS and it.get("required", True):
            require(it.get("min_values", 1), "a required menu needs min_values of 1 or more")


def check_choices(choices: list[Json]) -> None:
    within("choices", choices, 0, MAX_OPTIONS)
    for choice in choices:
        within("a choice's name", choice["name"], 1, 100)
        within("a choice's value", str(choice["value"]), 0, 100)


def check_command(command: Json) -> None:
    size = _check_option(command)
    require(size <= MAX_COMMAND_CHARACTERS, f"/{command['name']} has {size} characters")


def _check_option(it: Json) -> int:
    """Returns its characters. Of each text, only the longest translation counts."""
    options, choices = it.get("options") or [], it.get("choices") or []
    for name in _translations(it, "name"):
        require(re.fullmatch(r"[-_\w]{1,32}", name) and name == name.lower(), f"the name {name}")
    for description in _translations(it, "description"):
        within(f"the description of {it['name']}", description, 1, 100)
    within(f"the options of {it['name']}", options, 0, MAX_OPTIONS)
    require(len({option["name"] for option in options}) == len(options), "a name is repeated")
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), "required options must come first")
    require(not (choices and it.get("autocomplete")), "choices exclude autocomplete")
    check_choices(choices)
    texts = [_translations(it, "name"), _translations(it, "description")]
    texts += [_translations(choice, key) for choice in choices for key in ("name", "value")]
    return sum(max(map(len, text)) for text in texts) + sum(map(_check_option, options))


def _translations(it: Json, key: str) -> list[str]:
    return [str(it.get(key, "")), *(it.get(f"{key}_localizations") or {}).values()]


def _check_kinds(components: list[Json], kinds: set[int]) -> None:
    for it in components:
        require(it["type"] in kinds, f"a component of type {it['type']} cannot go here")


def _check_components(parts: list[Json]) -> None:
    ids = [it["custom_id"] for it in parts if "custom_id" in it]
    require(len(set(ids)) == len(ids), "a custom_id is repeated")
    for custom_id in ids:
        within("custom_id", custom_id, 1, 100)
    for it in parts:
        _check_component(it, it["type"])


def _check_component(it: Json, kind: int) -> None:
    if kind in _CHILDREN:
        most, kinds = _CHILDREN[kind]
        within("components", it.get("components"), 1, most)
        _check_kinds(it["components"], kinds)
    if kind == ROW:
        only_buttons = all(child["type"] == BUTTON for child in it["components"])
        require(only_buttons or len(it["components"]) == 1, "a menu needs a row of its own")
    elif kind == BUTTON:
        within("label", it.get("label"), 0 if it.get("emoji") else 1, 80)
        is_link = it["style"] == LINK
        require(("url" in it, "custom_id" in it) == (is_link, not is_link), "url or custom_id")
    elif kind in MENUS:
        _check_menu(it)
    elif kind == INPUT:
        within("label", it.get("label"), 0, 45)
        within("placeholder", it.get("placeholder"), 0, 100)
        within("value", it.get("value"), 0, it.get("max_length") or MAX_CHARACTERS)
    elif kind == LABEL:
        within("label", it.get("label"), 1, 45)
        within("description", it.get("description"), 0, 100)
        _check_kinds([it["component"]], {INPUT, UPLOAD, RADIO, CHECKBOXES, CHECKBOX, *MENUS})
    elif kind == SECTION:
        require(it.get("accessory", {}).get("type") in (BUTTON, THUMBNAIL), "accessory")
    elif kind == DISPLAY:
        within("a text display", it.get("content"), 1, MAX_CHARACTERS)
    elif kind == GALLERY:
        within("items", it.get("items"), 1, 10)
    for picture in it.get("items", [it] if kind == THUMBNAIL else []):
        within("alt text", picture.get("description"), 0, 1024)


def _check_menu(it: Json) -> None:
    low, high = it.get("min_values", 1), it.get("max_values", 1)
    within("custom_id", it.get("custom_id"), 1, 100)
    within("placeholder", it.get("placeholder"), 0, 150)
    require(0 <= low <= high and 1 <= high <= MAX_OPTIONS, f"a menu of {low} to {high} values")
    if it["type"] == SELECT:
        _check_options(it.get("options") or [], high)
    elif defaults := it.get("default_values"):
        within("default_values", defaults, low, high)
        for default in defaults:
            require(default["type"] in PICKS[it["type"]], f"a default of type {default['type']}")
            require(str(default["id"]).isdigit(), "a default's id is no snowflake")


def _check_options(options: list[Json], max_values: int) -> None:
    within("options", options, 1, MAX_OPTIONS)
    require(max_values <= len(options), "max_values is over the options")
    within("the defaults", [it for it in options if it.get("default")], 0, max_values)
    require(len({it["value"] for it in options}) == len(options), "an option's value is repeated")
    for it in options:
        for key, low in (("label", 1), ("value", 1), ("description", 0)):
            require(isinstance(it.get(key) or "", str), f"an option's {key} is no string")
            within(f"an option's {key}", it.get(key), low, 100)
