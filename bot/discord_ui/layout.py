"""A screen as the arguments of a discord.py call.

Views are only drawings here. They are stopped before they are sent, so discord.py keeps none,
and every click goes to ``buttons.route`` whichever process drew the button.
"""

import asyncio
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.render.screen import Block, Download, Picture, Screen

LONGEST_CONTENT = 2000


async def to_send(screen: Screen) -> dict[str, Any]:
    """Bare text goes as an ordinary message, which a phone's notification can quote."""
    text, *rest = screen.blocks
    if isinstance(text, str) and not rest and not screen.accent and len(text) <= LONGEST_CONTENT:
        return {"content": text, "allowed_mentions": _mentions(screen)}
    return await to_draw(screen)


async def to_draw(screen: Screen) -> dict[str, Any]:
    """A new message that can be edited later."""
    arguments = {"view": _view(screen), "allowed_mentions": _mentions(screen)}
    return {**arguments, "files": await _uploads(screen)} if _files(screen) else arguments


async def to_edit(screen: Screen, shown: Screen | None) -> dict[str, Any]:
    """Files that the message is known to hold are left alone, so its picture does not flicker."""
    arguments = {"view": _view(screen), "allowed_mentions": _mentions(screen)}
    if shown and _files(shown) == _files(screen):
        return arguments
    return {**arguments, "attachments": await _uploads(screen)}


def _files(screen: Screen) -> list[Picture | Download]:
    return [block for block in screen.blocks if isinstance(block, Picture | Download)]


async def _uploads(screen: Screen) -> list[discord.File]:
    uploads = []
    for file in _files(screen):
        data = await asyncio.to_thread(file.draw) if isinstance(file, Picture) else file.data
        uploads.append(discord.File(BytesIO(data), file.name))
    return uploads


def _mentions(screen: Screen) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        replied_user=False,
        users=[discord.Object(user_id) for user_id in screen.ping_users],
        roles=[discord.Object(role_id) for role_id in screen.ping_roles],
    )


def _view(screen: Screen) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    items = [_item(block) for block in screen.blocks]
    for item in [ui.Container(*items, accent_colour=screen.accent)] if screen.accent else items:
        view.add_item(item)
    view.stop()
    return view


def _item(block: Block) -> ui.Item[Any]:
    if isinstance(block, str):
        return ui.TextDisplay(block)
    if isinstance(block, Picture):
        media = discord.MediaGalleryItem(f"attachment://{block.name}", description=block.alt)
        return ui.MediaGallery(media)
    if isinstance(block, Download):
        return ui.File(f"attachment://{block.name}")
    return ui.ActionRow(
        *(
            ui.Button(
                label=it.label,
                custom_id=it.id,
                style=discord.ButtonStyle(it.tone.value),
                disabled=not it.enabled,
            )
            for it in block
        )
    )
