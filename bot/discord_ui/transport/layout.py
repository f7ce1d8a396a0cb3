"""Turns a screen into the arguments of a discord.py call.

Views are only drawings here. discord.py keeps none, and every click goes to the router,
whichever process drew the button.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from types import SimpleNamespace
from typing import Any, TypeVar

import discord
from discord import ComponentType as Type
from discord import ui

from bot.discord_ui.transport import compat, errors
from bot.discord_ui.transport.command_mentions import CommandMentions
from bot.discord_ui.transport.compat import Json
from bot.render.language import speaking
from bot.render.screen import (
    Among,
    Block,
    Button,
    Captioned,
    Download,
    Field,
    Form,
    Link,
    Picker,
    Picture,
    Screen,
)

T = TypeVar("T")

MAX_CONTENT = 2000
MAX_ROWS = 5
GAME_CHANNELS = [discord.ChannelType[it] for it in ("text", "news", "voice", "forum")]


@dataclass(frozen=True)
class Held:
    """What an edit must know of the message as Discord holds it."""

    v2: bool
    files: Mapping[str, int]
    """The id of each attachment, by its name."""


def held_by(message: discord.Message) -> Held:
    files = {it.filename: it.id for it in message.attachments}
    for part in _parts(message):
        for item in getattr(part, "items", None) or [getattr(part, "accessory", None)]:
            if item and item.media.attachment_id:
                name = item.media.url.partition("?")[0].rpartition("/")[2]
                files[name] = item.media.attachment_id
    return Held(message.flags.components_v2, files)


class Layout:
    def __init__(self, commands: CommandMentions) -> None:
        self._commands = commands

    async def to_send(self, screen: Screen) -> Json:
        """Bare text goes as an ordinary message, as a ping does."""
        if len(screen.blocks) == 1 and self._fits_content(screen):
            return {"content": self._text(screen), "allowed_mentions": _mentions(screen)}
        return await self.to_draw(screen)

    async def to_draw(self, screen: Screen) -> Json:
        """A new message that can be edited later. A notification quotes only ``content``."""
        if screen.pings and self._fits_content(screen):
            return self._ordinary(screen)
        files = [await _upload(it) for it in _files(screen)]
        return self._v2(screen) | ({"files": files} if files else {})

    async def to_edit(self, screen: Screen, held: Held | None) -> Json:
        """With nothing known of the message, it is made V2 and gets each of its files anew."""
        if held and not held.v2 and self._fits_content(screen):
            return self._ordinary(screen)
        kept = held.files if held else {}
        files = [
            compat.KeptFile(kept[it.name], it.name) if it.name in kept else await _upload(it)
            for it in _files(screen)
        ]
        return (
            self._v2(screen)
            | {"attachments": files}
            | ({} if held and held.v2 else {"content": None})
        )

    async def edit(self, call: Callable[..., Awaitable[T]], screen: Screen, held: Held | None) -> T:
        """Keep the picture, so that it does not flicker. If Discord refuses, upload it again."""
        try:
            return await call(**await self.to_edit(screen, held))
        except discord.HTTPException as error:
            if error.code != errors.INVALID_BODY or not held:
                raise
        return await call(**await self.to_edit(screen, None))

    def shows(self, message: discord.Message, screen: Screen) -> bool:
        """Whether a message has this screen's text."""
        texts = [it.content for it in _parts(message) if isinstance(it, discord.TextDisplay)]
        return (message.content or "\n".join(texts)) == self._text(screen)

    def _text(self, screen: Screen) -> str:
        return self._commands.linked(
            "\n".join(block for block in screen.blocks if isinstance(block, str))
        )

    def _fits_content(self, screen: Screen) -> bool:
        rows = sum(isinstance(block, tuple | Picker) for block in screen.blocks)
        length = len(self._text(screen).encode("utf-16-le")) // 2
        return (
            not (screen.accent or _files(screen)) and 0 < length <= MAX_CONTENT and rows <= MAX_ROWS
        )

    def _ordinary(self, screen: Screen) -> Json:
        rows = [
            self._component(block) for block in screen.blocks if isinstance(block, tuple | Picker)
        ]
        view = compat.Components(rows, v2=False)
        return {"content": self._text(screen), "view": view, "allowed_mentions": _mentions(screen)}

    def _v2(self, screen: Screen) -> Json:
        parts = [self._component(block) for block in screen.blocks]
        if screen.accent:
            parts = [
                {"type": Type.container.value, "accent_color": screen.accent, "components": parts}
            ]
        return {"view": compat.Components(parts, v2=True), "allowed_mentions": _mentions(screen)}

    def _component(self, block: Block) -> Json:
        if isinstance(block, str):
            return {"type": Type.text_display.value, "content": self._commands.linked(block)}
        if isinstance(block, Picture):
            return {"type": Type.media_gallery.value, "items": [_media(block)]}
        if isinstance(block, Captioned):
            thumbnail = {"type": Type.thumbnail.value, **_media(block.picture)}
            text = self._component(block.text)
            return {"type": Type.section.value, "components": [text], "accessory": thumbnail}
        if isinstance(block, Picker):
            return {"type": Type.action_row.value, "components": [_menu(block)]}
        if isinstance(block, Download):
            return {"type": Type.file.value, "file": {"url": f"attachment://{block.name}"}}
        return {"type": Type.action_row.value, "components": [_button(it) for it in block]}


def uploads(arguments: Json) -> list[discord.File]:
    files = arguments.get("files") or arguments.get("attachments") or ()
    return [it for it in files if isinstance(it, discord.File)]


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.id)
    for field in form.fields:
        part = _box(field) if isinstance(field, Field) else _select(field)
        modal.add_item(ui.Label(text=field.label, component=part))
    modal.stop()
    return modal


def _box(field: Field) -> ui.TextInput[ui.Modal]:
    return ui.TextInput(
        custom_id=field.name,
        default=field.value or None,
        placeholder=field.placeholder or None,
        required=field.required,
        max_length=field.max_length,
    )


def _select(picker: Picker) -> ui.Item[ui.Modal]:
    shared: Json = {"custom_id": picker.id, "placeholder": picker.label}
    shared |= {"min_values": picker.least, "max_values": picker.most, "required": picker.least > 0}
    if picker.among == Among.CHOICES:
        options = [
            discord.SelectOption(label=name[:100], value=value, default=value in picker.picked)
            for value, name in picker.choices
        ]
        return ui.Select(options=options, **shared)
    shared["default_values"] = [discord.Object(it) for it in picker.picked]
    if picker.among == Among.CHANNELS:
        return ui.ChannelSelect(channel_types=GAME_CHANNELS, **shared)
    return ui.UserSelect(**shared) if picker.among == Among.MEMBERS else ui.RoleSelect(**shared)


def _menu(picker: Picker) -> Json:
    """On a message. Only a form's has ``required``, and Discord specifies ids as strings."""
    menu: Json = dict(_select(picker).to_component_dict())
    menu.pop("required", None)
    for default in menu.get("default_values", ()):
        default["id"] = str(default["id"])
    return menu


def typed_in(interaction: discord.Interaction) -> dict[str, str]:
    """The fields of a form that has been filled in. A picker's values are joined by commas."""
    data: Any = interaction.data
    boxes = [label["component"] for label in data["components"]]
    return {
        box["custom_id"]: (box.get("value") or ",".join(box.get("values") or ())).strip()
        for box in boxes
    }


def picked_in(interaction: discord.Interaction) -> list[str]:
    """The values of the picker that was used on a message."""
    data: Any = interaction.data
    return list(data.get("values") or ())


def _parts(message: discord.Message) -> Iterator[object]:
    for it in message.components:
        yield from it.children if isinstance(it, discord.Container) else [it]


def _files(screen: Screen) -> list[Picture | Download]:
    blocks = (it.picture if isinstance(it, Captioned) else it for it in screen.blocks)
    return [block for block in blocks if isinstance(block, Picture | Download)]


async def _upload(file: Picture | Download) -> discord.File:
    if isinstance(file, Download):
        if not isinstance(data := file.data, bytes):
            data.seek(0)
            return discord.File(data, file.name)
    else:
        with speaking(file.language):
            data = file.draw() if file.quick else await asyncio.to_thread(file.draw)
    return discord.File(BytesIO(data), file.name)


def _mentions(screen: Screen) -> discord.AllowedMentions:
    users, roles = _ids(screen.ping_users), _ids(screen.ping_roles)
    return discord.AllowedMentions(everyone=False, replied_user=False, users=users, roles=roles)


def _ids(numbers: tuple[int, ...]) -> list[Any]:
    """Discord specifies ids as strings, and a ``discord.Object`` would send numbers."""
    return [SimpleNamespace(id=str(number)) for number in numbers]


def _media(picture: Picture) -> Json:
    return {"media": {"url": f"attachment://{picture.name}"}, "description": picture.alt}


def _button(button: Button | Link) -> Json:
    face = {"type": Type.button.value, "label": button.label}
    if isinstance(button, Link):
        return {**face, "style": discord.ButtonStyle.link.value, "url": button.url}
    return {
        **face,
        "custom_id": button.id,
        "style": button.tone.value,
        "disabled": not button.enabled,
    }
