"""Keeps one record's messages in step with it.

One task draws at a time, always from the latest committed state. So bursts merge, and an older
state can never overwrite a newer one. A click is answered by the redraw itself.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING

import discord

from bot.club import hosting
from bot.club.record import Record
from bot.club.table import Table
from bot.discord_ui import faults, layout
from bot.discord_ui.cards import Cards
from bot.discord_ui.reply import Reply, Token
from bot.render.posts import posts_of
from bot.render.screen import Post, Screen
from bot.storage import records
from bot.storage.database import Unavailable

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot

log = logging.getLogger(__name__)

BURIED_UNDER = 6
"""Chat messages below a table before it moves down."""
LONGEST_RETRY_S = 60


@dataclass
class Posted:
    message_id: int
    fleeting: bool
    shown: Screen | None = None
    """None when unknown, as after a restart or a failed edit."""
    afterwards: Screen | None = None
    token: Token | None = None
    misplaced: bool = False
    """Buried or deleted: it is to be posted anew."""


class Board:
    def __init__(self, bot: "StudBot", record: Record) -> None:
        self.bot = bot
        self.record = record
        self.cards = Cards(bot)
        self.pictures = True
        self.chatter = 0
        self._posted: dict[str, Posted] = {}
        self._saved: list[tuple[str, int, bool]] | None = None
        self._replies: list[Reply] = []
        self._stale = False
        self._drawing = False
        self._lost = False
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    def show(self, record: Record) -> None:
        self.record = record
        self._redraw()

    def answer(self, reply: Reply) -> None:
        """Let the next redraw answer a click. A command gets the main message, at the bottom."""
        self.pictures = reply.pictures
        self._replies.append(reply)
        self._redraw()

    def deleted(self, message_ids: set[int]) -> None:
        for posted in self._posted.values():
            if posted.message_id in message_ids:
                posted.misplaced = True
                self._redraw()

    def _redraw(self) -> None:
        self._stale = True
        if not self._drawing:
            self._drawing = True
            self.bot.tasks.start(self._draw_until_current())

    async def _draw_until_current(self) -> None:
        if self._retry:
            self._retry.cancel()
        try:
            while self._stale and not self.record.gone:
                self._stale = False
                try:
                    await self._draw()
                    self._failures = 0
                except (*faults.FAILED, Unavailable) as error:
                    await self._recover(error)
        finally:
            self._drawing = False

    async def _draw(self) -> None:
        if self._saved is None:
            stored = await self.bot.club.read(records.posts, self.record.id)
            self._saved = [(key, message_id, bool(it)) for key, message_id, it in stored]
            self._posted = {key: Posted(message_id, it) for key, message_id, it in self._saved}
        replies, self._replies, record = self._replies, [], self.record
        wanted = {post.key: post for post in posts_of(record, pictures=self.pictures)}
        for reply in replies:
            await self._answer(reply, wanted)
        try:
            if self._lost:
                return
            if not record.channel_id:
                await self._open_thread(record)
                return
            for post in wanted.values():
                await self._put(post)
            if isinstance(record, Table):
                self.cards.follow(record)
            for key in self._posted.keys() - wanted.keys():
                await self._retire(key)
        finally:
            await self._save()

    async def _answer(self, reply: Reply, wanted: dict[str, Post]) -> None:
        clicked = [key for key, it in self._posted.items() if it.message_id == reply.message_id]
        try:
            if clicked:
                key, posted = clicked[0], self._posted[clicked[0]]
                if screen := wanted[key].screen if key in wanted else posted.afterwards:
                    shown, posted.shown = posted.shown, None
                    await reply.update(screen, shown)
                    posted.shown, posted.token = screen, reply.token
            elif not reply.message_id and self.record.channel_id == reply.visitor.channel_id:
                main = next(iter(wanted.values()))
                if message_id := await reply.public(main.screen):
                    await self._replace(main, message_id, reply.token)
                elif main.key in self._posted:
                    self._posted[main.key].misplaced = True
        except faults.FAILED as error:
            log.info("%s could not answer: %s", self._where(), faults.describe(error))
        await reply.finish("Here it comes.")

    async def _put(self, post: Post) -> None:
        posted = self._posted.get(post.key)
        if posted:
            posted.afterwards = post.afterwards
            if post.live and self.chatter >= BURIED_UNDER and isinstance(self.record, Table):
                posted.misplaced = True
            if not post.fixed and not posted.misplaced:
                await self._edit(posted, post.screen)
            if not (posted.misplaced and post.live):
                return
        # Discord drops a repeat of a nonce, so a crash or a lost reply cannot post twice.
        cause = (
            f"{self.record.channel_id} {self.record.id} {post.key} {posted and posted.message_id}"
        )
        arguments = await (layout.to_send if post.fixed else layout.to_draw)(post.screen)
        await self.bot.pacer.turn()
        message = await self._channel.send(
            **arguments, nonce=sha256(cause.encode()).hexdigest()[:24]
        )
        await self._replace(post, message.id, None)

    async def _replace(self, post: Post, message_id: int, token: Token | None) -> None:
        old = self._posted.get(post.key)
        self._posted[post.key] = Posted(
            message_id, post.fleeting, post.screen, post.afterwards, token
        )
        if post.live:
            self.chatter = 0
        if old:
            await self._delete(old)

    async def _edit(self, posted: Posted, screen: Screen) -> None:
        if screen == posted.shown:
            return
        shown, posted.shown = posted.shown, None
        token, posted.token = posted.token, None
        if token and token.expires_at > self.bot.club.clock():
            with suppress(*faults.FAILED):
                await token.webhook.edit_message(
                    posted.message_id, **await layout.to_edit(screen, shown)
                )
                posted.shown, posted.token = screen, token
                return
            shown = None
        await self.bot.pacer.turn()
        message = self._channel.get_partial_message(posted.message_id)
        try:
            await message.edit(**await layout.to_edit(screen, shown))
            posted.shown = screen
        except discord.HTTPException as error:
            if error.code not in faults.NOT_EDITABLE:
                raise
            posted.misplaced = True

    async def _retire(self, key: str) -> None:
        posted = self._posted[key]
        if posted.fleeting:
            await self._delete(posted)
        elif posted.afterwards and not posted.misplaced:
            await self._edit(posted, posted.afterwards)
        del self._posted[key]

    async def _delete(self, posted: Posted) -> None:
        await self.bot.pacer.turn()
        with suppress(discord.NotFound, discord.Forbidden):
            await self._channel.get_partial_message(posted.message_id).delete()

    async def _open_thread(self, table: Record) -> None:
        assert isinstance(table, Table)
        if not table.open:
            return
        home = self.bot.get_channel(table.home_id) or await self.bot.fetch_channel(table.home_id)
        parent = home.parent if isinstance(home, discord.Thread) else home
        if not isinstance(parent, discord.TextChannel):
            await self._give_up("its channel can have no threads")
            return
        await self.bot.pacer.turn()
        kind = discord.ChannelType.public_thread
        thread = await parent.create_thread(name=table.name[:100], type=kind)
        await self.bot.club.run(hosting.place, table.id, thread.id)

    async def _save(self) -> None:
        rows = [(key, it.message_id, it.fleeting) for key, it in self._posted.items()]
        if rows != self._saved:
            await self.bot.club.run(lambda tx: records.save_posts(tx.db, self.record.id, rows))
            self._saved = rows

    async def _recover(self, error: Exception) -> None:
        code = faults.code_of(error)
        self._failures += 1
        if code == faults.NO_PERMISSION and self.pictures:
            self.pictures, self._stale = False, True  # perhaps only Attach Files is missing
        elif code == faults.NO_PERMISSION or code in faults.CHANNEL_GONE:
            await self._give_up(faults.describe(error))
        elif faults.is_passing(error) or self._failures < 3:
            log.warning("%s could not be drawn: %s", self._where(), faults.describe(error))
            self._retry_later()
        else:
            await self._give_up(faults.describe(error))

    async def _give_up(self, why: str) -> None:
        """Refused calls get the whole bot banned, so only clicks are answered from here on."""
        log.warning("%s cannot be shown: %s", self._where(), why)
        try:
            await self.bot.club.run(hosting.lose_channel, self.record.id)
            self._lost = True
        except Unavailable:
            self._retry_later()

    def _retry_later(self) -> None:
        delay = min(2 ** (self._failures - 1), LONGEST_RETRY_S)
        self._retry = asyncio.get_running_loop().call_later(delay, self._redraw)

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self.bot.get_partial_messageable(
            self.record.channel_id, guild_id=self.record.guild_id
        )

    def _where(self) -> str:
        record = self.record
        deal = f" deal={record.deal.number}" if isinstance(record, Table) and record.deal else ""
        return f"server={record.guild_id} {record.KIND}={record.id}{deal}"
