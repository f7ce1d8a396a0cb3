"""A screen as the arguments of a discord.py call.

Views are only drawings here. They are stopped before they are sent, so discord.py keeps none,
and every click goes to the router whichever process drew the button.
"""

import asyncio
from io import BytesIO
from types import SimpleNamespace
from typing import Any

import discord
from discord import ComponentType as Type
from discord import ui

from bot.render.screen import Block, Button, Download, Form, Link, Picture, Screen

MAX_CONTENT = 2000


async def to_send(screen: Screen) -> dict[str, Any]:
    """Bare text goes as an ordinary message, which a phone's notification can quote."""
    text, *rest = screen.blocks
    if isinstance(text, str) and not rest and not screen.accent and len(text) <= MAX_CONTENT:
        return {"content": text, "allowed_mentions": _mentions(screen)}
    return await to_draw(screen)


async def to_draw(screen: Screen) -> dict[str, Any]:
    """A new message that can be edited later."""
    arguments = {"view": _Drawing(screen), "allowed_mentions": _mentions(screen)}
    return {**arguments, "files": await _uploads(screen)} if _files(screen) else arguments


async def to_edit(screen: Screen, shown: Screen | None) -> dict[str, Any]:
    """Files that the message is known to hold are left alone, so its picture does not flicker."""
    arguments = {"view": _Drawing(screen), "allowed_mentions": _mentions(screen)}
    if shown and _files(shown) == _files(screen):
        return arguments
    return {**arguments, "attachments": await _uploads(screen)}


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.id)
    for field in form.fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            style=discord.TextStyle.paragraph if field.multiline else discord.TextStyle.short,
            default=field.value or None,
            placeholder=field.placeholder or None,
            required=field.required,
            max_length=field.max_length,
        )
        modal.add_item(ui.Label(text=field.label, component=box))
    modal.stop()
    return modal


def typed_in(interaction: discord.Interaction) -> dict[str, str]:
    """The fields of a form that has been filled in."""
    data: Any = interaction.data
    boxes = [label["component"] for label in data["components"]]
    return {box["custom_id"]: (box.get("value") or "").strip() for box in boxes}


def shows(message: discord.Message, screen: Screen) -> bool:
    """Whether a message has this screen's text."""
    parts = [part for it in message.components for part in getattr(it, "children", [it])]
    texts = [it.content for it in parts if isinstance(it, discord.TextDisplay)]
    return texts == [block for block in screen.blocks if isinstance(block, str)]


def _files(screen: Screen) -> list[Picture | Download]:
    return [block for block in screen.blocks if isinstance(block, Picture | Download)]


async def _uploads(screen: Screen) -> list[discord.File]:
    return [discord.File(_Upload(await _data(file)), file.name) for file in _files(screen)]


async def _data(file: Picture | Download) -> bytes:
    if isinstance(file, Download):
        return file.data
    return file.draw() if file.quick else await asyncio.to_thread(file.draw)


def _mentions(screen: Screen) -> discord.AllowedMentions:
    users, roles = _ids(screen.ping_users), _ids(screen.ping_roles)
    return discord.AllowedMentions(everyone=False, replied_user=False, users=users, roles=roles)


def _ids(numbers: tuple[int, ...]) -> list[Any]:
    """Discord specifies ids as strings, and a ``discord.Object`` would send numbers."""
    return [SimpleNamespace(id=str(number)) for number in numbers]


class _Upload(BytesIO):
    # discord.py stores a file's `close` on the file. A bound method would make that a cycle.
    close = staticmethod(lambda: None)


class _Drawing(ui.LayoutView):
    """Goes straight to JSON. An object for each item would cost more than the poker does."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self.stop()

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        parts, accent = [_component(block) for block in self._screen.blocks], self._screen.accent
        box = {"type": Type.container.value, "accent_color": accent, "components": parts}
        return [box] if accent else parts


def _component(block: Block) -> dict[str, Any]:
    if isinstance(block, str):
        return {"type": Type.text_display.value, "content": block}
    if isinstance(block, Picture):
        item = {"media": {"url": f"attachment://{block.name}"}, "description": block.alt}
        return {"type": Type.media_gallery.value, "items": [item]}
    if isinstance(block, Download):
        return {"type": Type.file.value, "file": {"url": f"attachment://{block.name}"}}
    return {"type": Type.action_row.value, "components": [_button(it) for it in block]}


def _button(button: Button | Link) -> dict[str, Any]:
    face = {"type": Type.button.value, "label": button.label}
    if isinstance(button, Link):
        return {**face, "style": discord.ButtonStyle.link.value, "url": button.url}
    return {
        **face,
        "custom_id": button.id,
        "style": button.tone.value,
        "disabled": not button.enabled,
    }
