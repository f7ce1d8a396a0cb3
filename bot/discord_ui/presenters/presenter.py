"""Keeps one record's messages in step with it.

One task draws at a time, always from the latest committed state, so bursts merge. A click is
answered by a redraw of its own, which does not queue behind the calls that Discord limits.
"""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.actions.upkeep import channel_changes
from bot.core.game import HostedGame
from bot.core.record import Record
from bot.discord_ui.presenters import threads
from bot.discord_ui.presenters.cards import Cards
from bot.discord_ui.presenters.last_clicks import LastClicks
from bot.discord_ui.presenters.message_store import MessageStore, Posted
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.presenters.wanted_posts import WantedPosts
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.reply import Reply
from bot.message import Message
from bot.render.messages import say
from bot.render.screen import Post, Screen
from bot.storage.database import Unavailable
from bot.tables.table import Table

log = logging.getLogger(__name__)

BURIED_UNDER = 6
"""Chat messages below a table before it moves down."""
MAX_RETRY_S = 60
FAILURES_TO_TELL = 3
"""After so many attempts that may well work later, a player is told all the same."""
NO_UPLOADS_S = 300
"""After Discord has refused an upload, pictures are left out for this long."""
MAX_EDIT_AGE_S = 3600
"""Discord rations the edits of older messages."""


class Presenter:
    def __init__(
        self,
        services: Services,
        record: Record,
        last_clicks: LastClicks,
        on_drawn: Callable[[Record], None],
    ) -> None:
        """``on_drawn`` is told whenever there is nothing left to draw."""
        self.cards = Cards(services)
        self.chatter = 0
        self._services, self._last_clicks, self._on_drawn = services, last_clicks, on_drawn
        self._wanted = WantedPosts(record, services.languages.of_server(record.guild_id))
        self._store = MessageStore(services, self._wanted)
        self._seen: tuple[object, float] = (None, math.inf)
        self._holds = 0
        self._below: list[Callable[[], None]] = []
        self._stale = False
        self._drawing = False
        self._refused = False
        """Refused calls get the whole bot banned, so until a retry only clicks are answered."""
        self._failures = 0
        self._no_uploads_until = 0.0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def record(self) -> Record:
        return self._wanted.record

    @property
    def busy(self) -> bool:
        return bool(self._drawing or self._stale or self._holds or self._failures)

    def show(self, record: Record) -> None:
        self._wanted.record = record
        self._redraw()

    def follow_language(self) -> None:
        spoken = self._services.languages.of_server(self.record.guild_id)
        if spoken is not self._wanted.language:
            self._wanted.language = spoken
            self._redraw()

    def hold(self) -> Callable[[], None]:
        """Draw nothing until the function that is returned is called."""
        self._holds += 1
        return self._release

    def go_below(self, other: "Presenter") -> None:
        """Post nothing until the other has finished what it is drawing."""
        if other._drawing:
            other._below.append(self.hold())

    def answer(self, reply: Reply, *, own_message: bool) -> None:
        """Answer a click by a redraw. A command gets the main message, at the bottom."""
        now = self._services.runner.clock()
        self._use_pictures(reply.pictures and now >= self._no_uploads_until)
        self._services.tasks.start(self._answer(reply, own_message, self.hold()))

    def chatted(self) -> None:
        """A deal in play moves down at once. A table that waits does so at its next change."""
        self.chatter += 1
        table = self.record
        if self.chatter >= BURIED_UNDER and isinstance(table, Table) and table.in_progress:
            self._redraw()

    def deleted(self, message_ids: set[int]) -> None:
        for posted in self._store.posted.values():
            if posted.message_id in message_ids:
                posted.misplaced = True
                self._redraw()

    def shown_at(self, table: Table) -> float:
        turn, at = self._seen
        return at if turn == _turn(table) else math.inf

    async def lose(self, why: str) -> None:
        """Its channel is gone for good."""
        log.warning("%s cannot be shown any more: %s", self.record.where, why)
        self._refused = True
        self._cancel_retry()
        self._tell_unshown()
        try:
            await self._run(channel_changes.lose_channel)
        except Unavailable:
            self._retry_in(MAX_RETRY_S)

    async def hide(self, why: str) -> None:
        """It cannot be shown just now."""
        if self.record.hidden_since is None and not self._failures:
            log.warning("%s cannot be shown, and is tried each minute: %s", self.record.where, why)
        self._refused = True
        self._failures += 1
        self._retry_in(MAX_RETRY_S)
        if self.record.open and self.record.hidden_since is None:
            self._tell_unshown()
            with suppress(Unavailable):
                await self._run(channel_changes.note_hidden, True)

    def retry(self) -> None:
        """If drawing has failed, try again now."""
        if self._retry:
            self._cancel_retry()
            self._refused = False
            self._redraw()

    async def _run(self, command: Callable[..., None], *arguments: object) -> None:
        record = self.record
        await self._services.runner.run_in(record.guild_id, command, record.id, *arguments)

    def _use_pictures(self, pictures: bool) -> None:
        if pictures != self._wanted.pictures:  # or every click would render the posts again
            self._wanted.pictures = pictures

    def _drop_pictures(self, error: Exception) -> bool:
        """If an upload may be what Discord refused, go on without pictures. Says whether it was."""
        if errors.code_of(error) not in errors.UPLOAD_REFUSED or not self._wanted.pictures:
            return False
        log.info("%s goes without pictures: %s", self.record.where, errors.describe(error))
        self._no_uploads_until = self._services.runner.clock() + NO_UPLOADS_S
        self._use_pictures(False)
        return True

    def _tell_unshown(self) -> None:
        if isinstance(game := self.record, HostedGame) and game.open:
            self._services.tasks.start(self._last_clicks.tell_unshown(game))

    def _release(self) -> None:
        self._holds -= 1
        if self._stale:
            self._redraw()

    async def _answer(self, reply: Reply, own_message: bool, release: Callable[[], None]) -> None:
        try:
            await self._store.load()
            if posted := self._store.with_id(reply.message_id):
                await self._store.update(posted, reply)
            elif reply.message_id and own_message:
                await self._store.disown(reply.message_id)
            elif not reply.message_id and self.record.channel_id == reply.interaction.channel_id:
                main = self._wanted.main
                if message := await reply.public(main.screen):
                    self._store.note(main, message, reply.token)
                    self.chatter = 0
                elif posted := self._store.posted.get(main.key):
                    posted.misplaced = True
            self._note_turn()
        except errors.FAILED as error:
            log.info("%s could not answer: %s", self.record.where, errors.describe(error))
            self._drop_pictures(error)
            if errors.code_of(error) == errors.ARCHIVED:
                with suppress(*errors.FAILED):
                    await self._services.api.set_archived(self.record.channel_id, False)
        finally:
            self._stale = True
            release()
        await reply.finish(Screen.of(say(Message("request.coming"))))

    def _redraw(self) -> None:
        self._stale = True
        if not self._drawing:
            self._drawing = True
            self._services.tasks.start(self._draw_until_current())

    async def _draw_until_current(self) -> None:
        try:
            while self._stale and not (self._holds or self._refused or self.record.gone):
                self._stale = False
                try:
                    await self._draw()
                except Exception as error:
                    await self._recover(error)
        finally:
            self._drawing = False
            while self._below:
                self._below.pop()()
        if not self.busy:
            self._on_drawn(self.record)

    async def _draw(self) -> None:
        await self._store.load()
        record = self.record
        if self._holds:
            self._stale = True
            return
        if record.channel_id:
            await self._draw_posts(record)
        elif isinstance(record, HostedGame) and record.open and not record.unreachable:
            await threads.open_for(self._services, record)
        if self._refused:  # since this began
            return
        self._failures = 0
        self._cancel_retry()
        if self.record.open and self.record.hidden_since is not None:
            log.info("%s is shown again", record.where)
            await self._run(channel_changes.note_hidden, False)

    async def _draw_posts(self, record: Record) -> None:
        main = self._store.posted.get(next(iter(self._wanted.posts), ""))
        if main and record.hidden_since is not None:
            main.shown = main.token = None  # only an edit of the bot's own proves it is let in
        try:
            for post in self._wanted.posts.values():
                await self._put(record.channel_id, post)
                self._note_turn()
            if isinstance(record, Table):
                main = self._store.posted.get(self._wanted.main.key)
                self.cards.follow(
                    record, main.message_id if main else 0, pictures=self._wanted.pictures
                )
            if not self._stale:  # else what replaces a message goes up first
                await self._store.tidy(record.channel_id)
        finally:
            await self._store.save()

    async def _put(self, channel_id: int, post: Post) -> None:
        if posted := self._store.posted.get(post.key):
            if post.live and self.chatter >= BURIED_UNDER and isinstance(self.record, Table):
                posted.misplaced = True
            if post.lasting and post.live and posted.shown != post.screen and self._is_old(posted):
                posted.misplaced = True
            if not posted.misplaced:
                await self._store.edit(channel_id, posted)
            if not (posted.misplaced and post.live):
                return
        try:
            await self._store.send(channel_id, post)
        except errors.FAILED as error:
            if not self._worth_dropping(post, error):
                raise
            log.info("%s dropped a ping: %s", self.record.where, errors.describe(error))
            self._store.drop(post)
        if post.live:
            self.chatter = 0

    def _is_old(self, posted: Posted) -> bool:
        sent_at = discord.utils.snowflake_time(posted.message_id).timestamp()
        return self._services.runner.clock() > sent_at + MAX_EDIT_AGE_S

    def _worth_dropping(self, post: Post, error: Exception) -> bool:
        """A late ping is worse than none. A closed record's last word is still owed, though."""
        if not (post.fixed and post.screen.pings and self.record.open):
            return False
        refused = not errors.is_passing(error)
        return errors.code_of(error) != errors.CHANNEL_GONE and (
            refused or (post.fleeting and not post.lasting)
        )

    def _note_turn(self) -> None:
        """A player's clock counts only from when the turn is on show."""
        table = self.record
        if isinstance(table, Table) and self._seen[0] != _turn(table):
            main = self._wanted.main
            if (posted := self._store.posted.get(main.key)) and posted.shown == main.screen:
                self._seen = (_turn(table), self._services.runner.clock())

    async def _recover(self, error: Exception) -> None:
        code, why, where = errors.code_of(error), errors.describe(error), self.record.where
        if code in (errors.CHANNEL_GONE, errors.WRONG_CHANNEL_TYPE):
            await self.lose(why)
        elif self.record.channel_id and self._drop_pictures(error):
            self._stale = True
        elif isinstance(error, (*errors.FAILED, Unavailable)) and errors.is_passing(error):
            log.warning("%s could not be drawn: %s", where, why)
            self._retry_in(min(2 ** min(self._failures, 6), MAX_RETRY_S))
            self._failures += 1
            if self._failures == FAILURES_TO_TELL:
                self._tell_unshown()
        else:
            if not (self._failures or isinstance(error, discord.HTTPException)):
                log.error("%s failed to draw", where, exc_info=error)
            self._no_uploads_until = 0  # so it was not the pictures
            self._use_pictures(True)
            await self.hide(why)

    def _retry_in(self, delay_s: float) -> None:
        self._cancel_retry()
        self._retry = asyncio.get_running_loop().call_later(delay_s, self.retry)

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None


def _turn(table: Table) -> object:
    return table.deal and (table.deal.number, table.deal.turn)
