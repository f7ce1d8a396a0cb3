"""One record's messages in its channel: posting, editing and deleting them, and storing their ids.

One call at a time writes to a message, and it draws whatever is wanted when its turn comes. So an
older state can never overwrite a newer one.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING

import discord

from bot.core.record import Record
from bot.discord_ui.transport import errors, layout
from bot.discord_ui.transport.reply import Reply, Token
from bot.render.screen import Post, Screen
from bot.storage import records

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot


@dataclass
class Posted:
    key: str
    message_id: int
    fleeting: bool
    shown: Screen | None = None
    """None when unknown, as after a restart or a failed edit."""
    afterwards: Screen | None = None
    token: Token | None = None
    misplaced: bool = False
    """Buried or deleted: it is to be posted anew."""
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)


class MessageStore:
    def __init__(
        self, bot: "StudBot", record: Record, wanted: Callable[[], dict[str, Post]]
    ) -> None:
        self.posted: dict[str, Posted] = {}
        self._bot, self._record_id, self._wanted = bot, record.id, wanted
        self._saved: list[tuple[str, int, bool]] | None = None
        self._replaced: list[int] = []

    async def load(self) -> None:
        if self._saved is not None:
            return
        stored = await self._bot.runner.read(records.posts, self._record_id)
        if self._saved is None:
            self._saved = [(key, message_id, bool(it)) for key, message_id, it in stored]
            self.posted = {row[0]: Posted(*row) for row in self._saved}

    async def save(self) -> None:
        rows = [(it.key, it.message_id, it.fleeting) for it in self.posted.values()]
        if rows != self._saved:
            await self._bot.runner.run(lambda tx: records.save_posts(tx.db, self._record_id, rows))
            self._saved = rows

    def with_id(self, message_id: int | None) -> Posted | None:
        return next((it for it in self.posted.values() if it.message_id == message_id), None)

    def note(self, post: Post, message_id: int, token: Token | None = None) -> Posted:
        """A new message takes the place of the post's old one."""
        if old := self.posted.get(post.key):
            self._replaced.append(old.message_id)
        new = Posted(post.key, message_id, post.fleeting, post.screen, post.afterwards, token)
        self.posted[post.key] = new
        return new

    async def send(self, channel: discord.PartialMessageable, post: Post) -> None:
        # Discord drops a repeat of a nonce, so a crash or a lost reply cannot post twice.
        old = self.posted.get(post.key)
        cause = f"{channel.id} {self._record_id} {post.key} {old and old.message_id}"
        await self._bot.pacer.turn()
        overtaken = self.posted.get(post.key) is not old
        if overtaken or (post.fleeting and post.key not in self._wanted()):
            return
        post = self._wanted().get(post.key, post)
        arguments = await (layout.to_send if post.fixed else layout.to_draw)(post.screen)
        message = await channel.send(**arguments, nonce=sha256(cause.encode()).hexdigest()[:24])
        posted = self.note(post, message.id)
        if not post.fixed and not layout.shows(message, post.screen):
            posted.shown = None  # it is the earlier attempt's message
            await self.edit(channel, posted)

    async def update(self, posted: Posted, reply: Reply) -> None:
        """Answer a click on the message by redrawing it."""
        async with posted.writing:
            if screen := self._screen(posted):
                shown, posted.shown = posted.shown, None
                await reply.update(screen, shown)
                posted.shown, posted.token = screen, reply.token

    async def edit(self, channel: discord.PartialMessageable, posted: Posted) -> None:
        """With a click's token if there is one, as no limit counts that."""
        async with posted.writing:
            if not (screen := self._news(posted)):
                return
            token, posted.token = posted.token, None
            if token and token.expires_at > self._bot.runner.clock():
                shown, posted.shown = posted.shown, None
                with suppress(*errors.FAILED):
                    arguments = await layout.to_edit(screen, shown)
                    await token.webhook.edit_message(posted.message_id, **arguments)
                    posted.shown, posted.token = screen, token
                    return
        await self._bot.pacer.turn()  # meanwhile a click may redraw it
        async with posted.writing:
            if not (screen := self._news(posted)):
                return
            shown, posted.shown = posted.shown, None
            message = channel.get_partial_message(posted.message_id)
            try:
                await message.edit(**await layout.to_edit(screen, shown))
                posted.shown = screen
            except discord.HTTPException as error:
                if error.code not in errors.NOT_EDITABLE:
                    raise
                posted.misplaced = True

    async def tidy(self, channel: discord.PartialMessageable) -> None:
        """Shrink or delete what is no longer called for."""
        for key in self.posted.keys() - self._wanted().keys():
            posted = self.posted[key]
            if posted.fleeting:
                await self._delete(channel, posted.message_id)
            elif not posted.misplaced:
                await self.edit(channel, posted)
            del self.posted[key]
        while self._replaced:
            await self._delete(channel, self._replaced[0])
            del self._replaced[0]

    async def _delete(self, channel: discord.PartialMessageable, message_id: int) -> None:
        await self._bot.pacer.turn()
        with suppress(discord.NotFound, discord.Forbidden):
            await channel.get_partial_message(message_id).delete()

    def _screen(self, posted: Posted) -> Screen | None:
        if post := self._wanted().get(posted.key):
            posted.afterwards = post.afterwards
            return post.screen
        return posted.afterwards

    def _news(self, posted: Posted) -> Screen | None:
        screen = self._screen(posted)
        return None if screen == posted.shown else screen
