"""Serves the page, and does what is tapped and typed in it."""

import asyncio
import mimetypes
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from aiohttp import web

from loopback import limits, menus
from loopback.model import EPHEMERAL, Attachment, Guild, Impossible, Interaction, Json, Message
from loopback.page import screen
from loopback.page.composer import Composer
from loopback.world import World

STATIC = Path(__file__).with_name("static")
MAX_FILES = 1000
"""A file outlives its message for a while, as a page may still be loading it."""
FRAME_S = 0.4
"""Between screens while the clock races, when drawing each would cost more than the poker."""

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Controls(Protocol):
    """What ``controls.js`` shows and asks for, which is no part of Discord."""

    def state(self) -> Json: ...

    async def do(self, request: Json) -> None: ...


class Site:
    def __init__(self, world: World, guild: Guild, controls: Controls | None = None) -> None:
        self._world, self._guild, self._controls = world, guild, controls
        self._files: OrderedDict[str, Attachment] = OrderedDict()
        self.app = web.Application()
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get("/files/{id}", self._file)
        self.app.router.add_get("/{name:[a-z.]*}", self._static)

    async def _static(self, request: web.Request) -> web.Response:
        path = STATIC / (request.match_info["name"] or "index.html")
        if not path.is_file():
            raise web.HTTPNotFound
        kind = _TYPES[path.suffix]
        return web.Response(text=path.read_text("utf-8"), content_type=kind, headers=_HEADERS)

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["id"])):
            raise web.HTTPNotFound
        headers = _HEADERS | {
            "Content-Disposition": f'attachment; filename="{file.filename}"',
            "Cache-Control": "private, max-age=3600",
        }
        kind = mimetypes.guess_type(file.filename)[0]
        return web.Response(body=file.data, content_type=kind, headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        """Each request runs on its own, so that a slow answer holds up no later tap."""
        socket, changed = web.WebSocketResponse(), asyncio.Event()
        await socket.prepare(request)
        visit = Visit(self._world, self._guild, self._controls)
        self._world.listeners.add(changed)
        try:
            async with asyncio.TaskGroup() as tasks:
                showing = tasks.create_task(self._show(socket, visit, changed))
                async for frame in socket:
                    tasks.create_task(_reply(socket, visit, frame.json()))
                showing.cancel()
        finally:
            self._world.listeners.remove(changed)
        return socket

    async def _show(
        self, socket: web.WebSocketResponse, visit: "Visit", changed: asyncio.Event
    ) -> None:
        while await changed.wait():
            changed.clear()
            for message in visit.look():
                self._files.update({str(it.id): it for it in message.attachments})
            while len(self._files) > MAX_FILES:
                self._files.popitem(last=False)
            seen = screen.screen(self._world, visit.member, visit.channel)
            controls = self._controls.state() if self._controls else {}
            await _send(socket, {"screen": seen | {"controls": controls or None}})
            if controls.get("doing"):
                await asyncio.sleep(FRAME_S)


class Visit:
    """One tab: whom it plays as, where they are, and what they have been shown."""

    def __init__(self, world: World, guild: Guild, controls: Controls | None) -> None:
        self._world, self._guild, self._controls = world, guild, controls
        self.member, self.channel = next(iter(guild.members.values())), guild.channels[0]
        self._composer = Composer(world, self.member, self.channel)
        self._seen: dict[str, Message] = {}
        """A tap on a message that has just been deleted still reaches the bot."""

    def look(self) -> list[Message]:
        if self.channel not in self._guild.channels:
            self._go(None, str(self.channel.parent_id))
        shown = screen.shown(self.member, self.channel)
        self._seen |= {str(it.id): it for it in shown}
        return shown

    async def do(self, request: Json) -> Json:
        world, user = self._world, self.member.user
        match request:
            case {"do": "go", "member": member, "channel": channel}:
                self._go(member, channel)
            case {"do": "thread", "name": str(name)}:
                parent = self.channel.parent or self.channel
                thread = world.add_channel(parent.guild_id, parent.id, name=name[:100])
                self._go(None, str(thread.id))
            case {"do": "suggest", "text": str(text)}:
                return {"suggestions": await self._composer.suggest(text)}
            case {"do": "send", "text": str(text)} if text.startswith("/"):
                words, options = self._composer.read(text)
                return await _outcome(world.command(user, self.channel, words, **options))
            case {"do": "send", "text": str(text)}:
                if limits.length(text) > limits.MAX_CONTENT:
                    raise Impossible(f"A message has at most {limits.MAX_CONTENT:,} characters.")
                world.say(user, self.channel, self._composer.chat(text))
            case {"do": "click", "message": message, "custom_id": custom_id}:
                return await _outcome(world.click(user, self._seen[message], custom_id))
            case {"do": "select", "message": message, "custom_id": custom_id, "values": values}:
                chosen = map(self._chosen, values)
                return await _outcome(world.select(user, self._seen[message], custom_id, *chosen))
            case {"do": "submit", "asked": asked, "entered": dict(entered)}:
                entered = {key: self._chosen(it) for key, it in entered.items()}
                return await _outcome(world.submit(world.interactions[int(asked)], entered))
            case {"do": "dismiss", "message": message}:
                own = self._seen[message]
                if own.flags & EPHEMERAL and own.id in own.channel.messages:
                    world.delete_message(own)
            case {"do": "control"} if self._controls:
                await self._controls.do(request)
            case _:
                raise Impossible("The page is out of date. Reload it.")
        return {}

    def _go(self, member_id: str | None, channel_id: str | None) -> None:
        """What is left out, or no longer exists, stays as it is."""
        guild = self._guild
        self.member = guild.members.get(int(member_id or 0), self.member)
        here = self.channel if self.channel in guild.channels else guild.channels[0]
        self.channel = self._world.channels.get(int(channel_id or 0), here)
        self._composer = Composer(self._world, self.member, self.channel)
        self._world.touch()

    def _chosen(self, value: object) -> object:
        """The page sends a user, a role or a channel as ``{"id": …}``."""
        if isinstance(value, list):
            return [self._chosen(it) for it in value]
        if not isinstance(value, dict):
            return value
        if not (found := menus.find(self._guild, value["id"])):
            raise Impossible("That is no longer in this server. Pick again.")
        return found


async def _outcome(interaction: Interaction) -> Json:
    if not (await interaction).answer:
        raise Impossible("The bot did not answer in time. Try again.")
    return {
        "asked": str(interaction.id),
        "modal": interaction.modal,
        "said": bool(interaction.said),
    }


async def _reply(socket: web.WebSocketResponse, visit: Visit, request: Json) -> None:
    try:
        result = await visit.do(request)
    except Impossible as error:
        result = {"error": str(error)}
    await _send(socket, {"reply": request.get("number"), **result})


async def _send(socket: web.WebSocketResponse, frame: Json) -> None:
    with suppress(ConnectionError):  # the tab was closed
        await socket.send_json(frame)
