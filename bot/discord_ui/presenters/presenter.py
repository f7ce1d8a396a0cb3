"""Keeps one record's messages in step with it.

One task draws at a time, always from the latest committed state, so bursts merge. A click is
answered by a redraw of its own, which does not queue behind the calls that Discord limits.
"""

import asyncio
import logging
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import discord

from bot.actions import channels
from bot.core.game import Game
from bot.core.message import Message
from bot.core.record import Record
from bot.discord_ui.presenters.cards import Cards
from bot.discord_ui.presenters.message_store import MessageStore
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.reply import Reply
from bot.render.messages import say
from bot.render.posts import posts_of
from bot.render.screen import Post
from bot.render.table import title_of
from bot.storage.database import Unavailable
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot

log = logging.getLogger(__name__)

BURIED_UNDER = 6
"""Chat messages below a table before it moves down."""
MAX_RETRY_S = 60
MAX_REFUSALS = 3


class Presenter:
    def __init__(self, bot: "StudBot", record: Record) -> None:
        self.bot = bot
        self.record = record
        self.cards = Cards(bot)
        self.chatter = 0
        self._pictures = True
        self._posts: dict[str, Post] | None = None
        self._postings = MessageStore(bot, record, self._wanted)
        self._seen: tuple[object, float] = (None, math.inf)
        self._answering = 0
        self._stale = False
        self._drawing = False
        self._lost = False
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    def show(self, record: Record) -> None:
        self.record, self._posts = record, None
        self._redraw()

    def answer(self, reply: Reply) -> None:
        """Answer a click by a redraw. A command gets the main message, at the bottom."""
        self._use_pictures(reply.pictures)
        self._answering += 1
        self.bot.tasks.start(self._answer(reply))

    def hold(self) -> Callable[[], None]:
        """Draw nothing until the function that is returned is called."""
        self._answering += 1
        return self._release

    def _release(self) -> None:
        self._answering -= 1
        if self._stale:
            self._redraw()

    def deleted(self, message_ids: set[int]) -> None:
        for posted in self._postings.posted.values():
            if posted.message_id in message_ids:
                posted.misplaced = True
                self._redraw()

    def shown_at(self, table: Table) -> float:
        turn, at = self._seen
        return at if turn == _turn(table) else math.inf

    async def give_up(self, why: str) -> None:
        """Refused calls get the whole bot banned, so only clicks are answered from here on."""
        log.warning("%s cannot be shown: %s", self.record.where, why)
        self._lost = True
        try:
            await self.bot.runner.run(channels.lose_channel, self.record.id)
        except Unavailable:
            self._lost = False
            self._retry_later()

    def _wanted(self) -> dict[str, Post]:
        if self._posts is None:
            self._posts = {it.key: it for it in posts_of(self.record, pictures=self._pictures)}
        return self._posts

    def _use_pictures(self, pictures: bool) -> None:
        if pictures != self._pictures:
            self._pictures, self._posts = pictures, None

    async def _answer(self, reply: Reply) -> None:
        try:
            await self._postings.load()
            if posted := self._postings.with_id(reply.message_id):
                await self._postings.update(posted, reply)
            elif not reply.message_id and self.record.channel_id == reply.interaction.channel_id:
                main = next(iter(self._wanted().values()))
                if message_id := await reply.public(main.screen):
                    self._postings.note(main, message_id, reply.token)
                    self.chatter = 0
                elif posted := self._postings.posted.get(main.key):
                    posted.misplaced = True
            self._note_turn()
        except errors.FAILED as error:
            log.info("%s could not answer: %s", self.record.where, errors.describe(error))
        finally:
            self._answering -= 1
            self._redraw()
        await reply.finish(say(Message("request.coming")))

    def _redraw(self) -> None:
        self._stale = True
        if not self._drawing:
            self._drawing = True
            self.bot.tasks.start(self._draw_until_current())

    async def _draw_until_current(self) -> None:
        if self._retry:
            self._retry.cancel()
        try:
            while self._stale and not (self._answering or self._lost or self.record.gone):
                self._stale = False
                try:
                    await self._draw()
                    self._failures = 0
                except Exception as error:
                    await self._recover(error)
        finally:
            self._drawing = False

    async def _draw(self) -> None:
        await self._postings.load()
        if self._answering:
            return
        record = self.record
        if not record.channel_id:
            await self._open_thread(record)
            return
        channel = self.bot.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
        try:
            for post in self._wanted().values():
                await self._put(channel, post)
                self._note_turn()
            if isinstance(record, Table):
                self.cards.follow(record)
            if not self._stale:  # else what replaces a message goes up first
                await self._postings.tidy(channel)
        finally:
            await self._postings.save()

    async def _put(self, channel: discord.PartialMessageable, post: Post) -> None:
        if posted := self._postings.posted.get(post.key):
            if post.live and self.chatter >= BURIED_UNDER and isinstance(self.record, Table):
                posted.misplaced = True
            if not post.fixed and not posted.misplaced:
                await self._postings.edit(channel, posted)
            if not (posted.misplaced and post.live):
                return
        await self._postings.send(channel, post)
        if post.live:
            self.chatter = 0

    def _note_turn(self) -> None:
        """A player's clock counts only from when the turn is on show."""
        table = self.record
        if isinstance(table, Table) and self._seen[0] != _turn(table):
            main = next(iter(self._wanted().values()))
            if (posted := self._postings.posted.get(main.key)) and posted.shown == main.screen:
                self._seen = (_turn(table), self.bot.runner.clock())

    async def _open_thread(self, table: Record) -> None:
        assert isinstance(table, Game)
        if not table.open:
            return
        home = self.bot.get_channel(table.home_id) or await self.bot.fetch_channel(table.home_id)
        parent = home.parent if isinstance(home, discord.Thread) else home
        if not isinstance(parent, discord.TextChannel):
            await self.give_up("its channel can have no threads")
            return
        await self.bot.pacer.turn()
        kind = discord.ChannelType.public_thread
        thread = await parent.create_thread(name=title_of(table)[:100], type=kind)
        await self.bot.runner.run(channels.place, table.id, thread.id)

    async def _recover(self, error: Exception) -> None:
        code, why = errors.code_of(error), errors.describe(error)
        expected = isinstance(error, (*errors.FAILED, Unavailable))
        self._failures += 1
        if not expected:
            log.error("%s failed to draw", self.record.where, exc_info=error)
        if code == errors.NO_PERMISSION and self._pictures:
            self._use_pictures(False)  # perhaps only Attach Files is missing
            self._stale = True
        elif code == errors.NO_PERMISSION or code in errors.CHANNEL_GONE:
            await self.give_up(why)
        elif (expected and errors.is_passing(error)) or self._failures < MAX_REFUSALS:
            log.warning("%s could not be drawn: %s", self.record.where, why)
            self._retry_later()
        else:
            await self.give_up(why)

    def _retry_later(self) -> None:
        delay = min(2 ** max(0, self._failures - 1), MAX_RETRY_S)
        self._retry = asyncio.get_running_loop().call_later(delay, self._redraw)


def _turn(table: Table) -> object:
    return table.deal and (table.deal.number, table.deal.turn)
