"""Posts, edits and deletes one record's messages, and stores their ids.

Each call draws whatever is wanted when its turn comes, and a click overtakes an edit that has not
been sent yet. So an older state can never overwrite a newer one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256

import discord

from bot.discord_ui.presenters.services import Services
from bot.discord_ui.presenters.wanted_posts import WantedPosts
from bot.discord_ui.transport import errors, layout
from bot.discord_ui.transport.edits import Edit
from bot.discord_ui.transport.layout import Held
from bot.discord_ui.transport.reply import Reply, Token
from bot.render.screen import Post, Screen
from bot.storage import records
from bot.storage.database import Unavailable

LAST_DELETED = "last deleted"
"""The key of a stored row that is no post. It keeps the nonces of posts that come back apart."""
REPLACED = "replaced "
"""Begins the key of a stored row for a message that is still to be deleted."""
DROPPED = 0
"""In place of the id of a ping that was refused."""


@dataclass
class Posted:
    key: str
    message_id: int
    fleeting: bool
    shown: Screen | None = None
    held: Held | None = None
    """Both are None when unknown, as after a restart or a failed edit."""
    afterwards: Screen | None = None
    token: Token | None = None
    misplaced: bool = False
    """Buried or deleted: it is to be posted anew."""
    edit: Edit | None = None
    clicking: asyncio.Lock = field(default_factory=asyncio.Lock)

    def forget(self) -> Held | None:
        """Before a write, which may fail with no word of whether it worked."""
        held, self.held, self.shown = self.held, None, None
        return held


class MessageStore:
    def __init__(self, services: Services, wanted: WantedPosts) -> None:
        self.posted: dict[str, Posted] = {}
        self._api, self._layout, self._runner = services.api, services.layout, services.runner
        self._record_id, self._wanted = wanted.record.id, wanted
        self._saved: list[tuple[str, int, bool]] | None = None
        self._replaced: list[int] = []
        self._last_deleted = 0

    async def load(self) -> None:
        if self._saved is not None:
            return
        stored = await self._runner.read(records.posts, self._record_id)
        if self._saved is None:
            self._saved = [(key, message_id, bool(it)) for key, message_id, it in stored]
            self.posted = {row[0]: Posted(*row) for row in self._saved}
            if deleted := self.posted.pop(LAST_DELETED, None):
                self._last_deleted = deleted.message_id
            replaced = [key for key in self.posted if key.startswith(REPLACED)]
            self._replaced = [self.posted.pop(key).message_id for key in replaced]

    async def save(self) -> None:
        rows = [(it.key, it.message_id, it.fleeting) for it in self.posted.values()]
        rows += [(f"{REPLACED}{it}", it, False) for it in dict.fromkeys(self._replaced)]
        if self._last_deleted:
            rows.append((LAST_DELETED, self._last_deleted, False))
        if rows != self._saved:
            await self._runner.run(lambda tx: records.save_posts(tx.db, self._record_id, rows))
            self._saved = rows

    def with_id(self, message_id: int | None) -> Posted | None:
        return next((it for it in self.posted.values() if it.message_id == message_id), None)

    def note(self, post: Post, message: discord.Message, token: Token | None = None) -> Posted:
        """A new message takes the place of the post's old one."""
        if old := self.posted.get(post.key):
            self._replaced.append(old.message_id)
        self._replaced = [it for it in self._replaced if it != message.id]
        held = layout.held_by(message)
        new = Posted(post.key, message.id, post.fleeting, post.screen, held, post.afterwards, token)
        self.posted[post.key] = new
        return new

    async def disown(self, message_id: int) -> None:
        """One that was posted just before a crash. It goes, unless a nonce brings it back."""
        self._replaced.append(message_id)
        with suppress(Unavailable):
            await self.save()

    def drop(self, post: Post) -> None:
        self.posted[post.key] = Posted(post.key, DROPPED, fleeting=True)

    async def send(self, channel_id: int, post: Post) -> None:
        # Discord drops a repeat of a nonce, so a crash or a lost reply cannot post twice.
        old = self.posted.get(post.key)
        cause = f"{channel_id} {self._record_id} {post.key} {old and old.message_id}"
        if post.live and post.lasting:  # by a restart its key may have moved on
            known = [self._last_deleted, *(it.message_id for it in self.posted.values())]
            cause = f"{channel_id} {self._record_id} after {max(known)}"
        elif post.fleeting:
            cause += f" {self._last_deleted}"
        while True:
            await self._api.turn()
            overtaken = self.posted.get(post.key) is not old
            if overtaken or (post.fleeting and post.key not in self._wanted.posts):
                return
            post = self._wanted.posts.get(post.key, post)
            arguments = await (self._layout.to_send if post.fixed else self._layout.to_draw)(
                post.screen
            )
            nonce = sha256(cause.encode()).hexdigest()[:24]
            try:
                message = await self._api.send(
                    channel_id,
                    **arguments,
                    nonce=nonce,
                    silent=post.silent or not post.screen.pings,
                )
                break
            except discord.NotFound as error:
                if error.code != errors.MESSAGE_GONE or cause.endswith("+++"):
                    raise
                cause += "+"  # an attempt did work, and somebody has deleted its message
        posted = self.note(post, message)
        if post.live or post.lasting:  # now, as its nonce finds it for only a few minutes
            await self.save()
        if not post.fixed and not self._layout.shows(message, post.screen):
            posted.shown = None  # it is an earlier attempt's message
            await self.edit(channel_id, posted)

    async def update(self, posted: Posted, reply: Reply) -> None:
        """Answer a click on the message by redrawing it."""
        async with posted.clicking:
            if posted.edit:
                await posted.edit.overtake()
            if screen := self._screen(posted):
                message = await reply.update(screen, posted.forget())
                posted.shown, posted.held = screen, layout.held_by(message)
                posted.token = reply.token

    async def edit(self, channel_id: int, posted: Posted) -> None:
        """With a click's token if there is one, as the global limit does not count that."""
        if not self._changed(posted):
            return None
        if (token := posted.token) and token.expires_at > self._runner.clock():
            with suppress(*errors.FAILED):
                return await self._write(
                    posted, partial(token.webhook.edit_message, posted.message_id)
                )
            if posted.token is token:
                posted.token = None
        await self._api.turn()  # meanwhile a click may redraw it
        try:
            await self._write(posted, partial(self._api.edit, channel_id, posted.message_id))
        except discord.HTTPException as error:
            if error.code not in errors.NOT_EDITABLE:
                raise
            posted.misplaced = True

    async def tidy(self, channel_id: int) -> None:
        """Shrink or delete what is no longer called for."""
        for key in self.posted.keys() - self._wanted.posts.keys():
            posted = self.posted[key]
            if posted.fleeting:
                await self._delete(channel_id, posted.message_id)
                self._last_deleted = posted.message_id or self._last_deleted
            elif not posted.misplaced:
                await self.edit(channel_id, posted)
            del self.posted[key]
        while self._replaced:
            await self._delete(channel_id, oldest := self._replaced[0])
            self._replaced = [it for it in self._replaced if it != oldest]

    async def _write(self, posted: Posted, call: Callable[..., Awaitable[discord.Message]]) -> None:
        async with posted.clicking:
            if not (screen := self._changed(posted)):
                return
            held, edit = posted.forget(), Edit()
            posted.edit = edit
        with edit.sending():
            message = await self._layout.edit(call, screen, held)
            if not edit.overtaken:
                posted.shown, posted.held = screen, layout.held_by(message)

    async def _delete(self, channel_id: int, message_id: int) -> None:
        if message_id != DROPPED:
            try:
                await self._api.delete(channel_id, message_id)
            except discord.HTTPException as error:
                if errors.is_passing(error):
                    raise

    def _screen(self, posted: Posted) -> Screen | None:
        if post := self._wanted.posts.get(posted.key):
            posted.afterwards = post.afterwards
            return None if post.fixed else post.screen
        return posted.afterwards

    def _changed(self, posted: Posted) -> Screen | None:
        screen = self._screen(posted)
        return None if screen == posted.shown else screen
