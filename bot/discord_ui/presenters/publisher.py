"""Hands each committed change, and each event in a channel, to the presenter that it concerns.

A slow game has one only for a while after something has happened. In between, it is idle.
"""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from bot.core.game import is_unwatched
from bot.core.record import Record
from bot.discord_ui.presenters import threads
from bot.discord_ui.presenters.events import EventPresenter
from bot.discord_ui.presenters.idle_games import IdleChannel, IdleGames
from bot.discord_ui.presenters.last_clicks import LastClicks
from bot.discord_ui.presenters.presenter import BURIED_UNDER, Presenter
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport.reply import TOKEN_LIFE_S, Reply
from bot.nights.night import Night
from bot.nights.session import Session
from bot.storage import records, slots
from bot.storage.database import Unavailable
from bot.tables.table import Table

Index = dict[int, dict[int, Presenter]]
"""Presenters by a channel or a server, and then by their record."""


class Publisher:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._presenters: dict[int, Presenter] = {}
        self._channels: Index = {}
        self._servers: Index = {}
        self._events: dict[int, EventPresenter] = {}
        self._idle = IdleGames()
        self._last_clicks = LastClicks(services)
        self._unload_timers: dict[int, asyncio.TimerHandle] = {}

    def show(self, record: Record) -> None:
        self.presenter(record).show(record)
        if isinstance(record, Night):
            if record.id not in self._events:
                self._events[record.id] = EventPresenter(self._services, record)
            self._events[record.id].show(record)
        if record.gone:
            self._forget(record)

    def presenter(self, record: Record) -> Presenter:
        presenter = self._presenters.get(record.id)
        if not presenter:
            presenter = Presenter(self._services, record, self._last_clicks, self._drawn)
            self._idle.discard(record.id, record.channel_id)
            for neighbour in self._in(record.channel_id):
                presenter.cards.inherit(neighbour.cards)
                if (
                    isinstance(record, Table)
                    and record.manager.tournament_id == neighbour.record.id
                ):
                    presenter.go_below(neighbour)
            self._presenters[record.id] = presenter
            self._servers.setdefault(record.guild_id, {})[record.id] = presenter
        if presenter.record.channel_id != record.channel_id:
            _remove(self._channels, presenter.record.channel_id, record.id)
        if record.channel_id:
            self._channels.setdefault(record.channel_id, {})[record.id] = presenter
        if is_unwatched(record):
            self._unload_later(record.id)
        return presenter

    def note_idle(self, record_id: int, guild_id: int, channel_id: int) -> None:
        if record_id not in self._presenters:
            self._idle.add(record_id, guild_id, channel_id)

    def shown_at(self, table: Record) -> float:
        presenter = self._presenters.get(table.id)
        return presenter.shown_at(table) if presenter and isinstance(table, Table) else math.inf

    # Requests

    def hold(self, channel_id: int) -> list[Callable[[], None]]:
        return [it.hold() for it in self._in(channel_id)]

    def answer(self, reply: Reply, record: Record | int, *, own_message: bool) -> None:
        presenter = self._presenters[record] if isinstance(record, int) else self.presenter(record)
        presenter.answer(reply, own_message=own_message)

    def heard(self, reply: Reply) -> None:
        """Any answered click or command lets its user be sent cards in that channel."""
        interaction = reply.interaction
        self._last_clicks.heard(interaction.channel_id or 0, reply.token)
        for presenter in self._in(interaction.channel_id or 0):
            if presenter.record.open:
                presenter.cards.heard(interaction.user.id, reply.token)

    def aside(self, reply: Reply, message_id: int) -> None:
        """Under a table, a private answer to a click is only a passing one."""
        interaction = reply.interaction
        if reply.message_id and (table := self._table_in(interaction.channel_id or 0)):
            table.cards.aside(interaction.user.id, reply.token, message_id)

    # What happens in Discord

    def chatted(self, channel_id: int) -> None:
        if table := self._table_in(channel_id):
            table.chatted()
        elif channel := self._idle.in_channel(channel_id):
            channel.chatter += 1
            if channel.chatter == BURIED_UNDER:
                self._services.tasks.start(self._move_down(channel))

    def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for presenter in self._in(channel_id):
            presenter.deleted(message_ids)
        if channel := self._idle.in_channel(channel_id):
            self._services.tasks.start(self._post_again(channel, message_ids))

    async def channel_deleted(self, channel_id: int) -> None:
        """A presenter would find out for itself, but a lobby's may not post for long."""
        if channel := self._idle.in_channel(channel_id):
            await self._load(channel.guild_id, channel.record_ids)
        for presenter in self._in(channel_id):
            await presenter.lose("its channel was deleted")

    async def thread_locked(self, thread_id: int) -> None:
        await _hide(self._in(thread_id), "its thread was locked")

    def thread_unlocked(self, thread_id: int) -> None:
        for presenter in self._in(thread_id):
            presenter.retry()

    async def server_left(self, guild_id: int) -> None:
        await _hide(list(self._servers.get(guild_id, {}).values()), "the bot was removed")

    def access_changed(self, guild_id: int) -> None:
        """What was refused in a server may now be let through."""
        for record_id, presenter in self._servers.get(guild_id, {}).items():
            presenter.retry()
            if event := self._events.get(record_id):
                event.retry()

    def follow_language(self, guild_id: int) -> None:
        """Redraw whatever is in a language that the server no longer has."""
        for record_id, presenter in self._servers.get(guild_id, {}).items():
            presenter.follow_language()
            if event := self._events.get(record_id):
                event.follow_language()

    # Slow games

    def _unload_later(self, record_id: int) -> None:
        """Drop a presenter once its tokens have expired: then all that it holds is stored."""
        if timer := self._unload_timers.get(record_id):
            timer.cancel()
        loop = asyncio.get_running_loop()
        self._unload_timers[record_id] = loop.call_later(TOKEN_LIFE_S, self._unload, record_id)

    def _unload(self, record_id: int) -> None:
        del self._unload_timers[record_id]
        presenter = self._presenters.get(record_id)
        if not presenter or not is_unwatched(record := presenter.record):
            return
        if presenter.busy:
            self._unload_later(record_id)
        else:
            self._forget(record)
            self.note_idle(record.id, record.guild_id, record.channel_id)

    async def _load(self, guild_id: int, record_ids: tuple[int, ...]) -> list[Presenter]:
        found = await self._services.runner.look(
            guild_id, lambda tx: [tx.get(Record, it) for it in record_ids]
        )
        return [self._presenters.get(it.id) or self.presenter(it) for it in found if it]

    async def _move_down(self, channel: IdleChannel) -> None:
        for presenter in await self._load(channel.guild_id, channel.record_ids):
            presenter.chatter = BURIED_UNDER
            presenter.chatted()

    async def _post_again(self, channel: IdleChannel, deleted: set[int]) -> None:
        for record_id in channel.record_ids:
            posts = await self._services.runner.read(records.posts, record_id)
            if any(post[1] in deleted for post in posts):
                for presenter in await self._load(channel.guild_id, (record_id,)):
                    presenter.show(presenter.record)

    async def _note_drawn(self, record: Record) -> None:
        with suppress(Unavailable):  # then it is drawn again at start-up
            await self._services.runner.database.write(
                lambda db: slots.note_drawn(db, record.id, record.dump())
            )

    # Bookkeeping

    def _drawn(self, record: Record) -> None:
        if is_unwatched(record):
            self._services.tasks.start(self._note_drawn(record))
        elif not record.open:
            self._archive_if_over(record)

    def _forget(self, record: Record) -> None:
        del self._presenters[record.id]
        self._events.pop(record.id, None)
        _remove(self._channels, record.channel_id, record.id)
        _remove(self._servers, record.guild_id, record.id)

    def _archive_if_over(self, record: Record) -> None:
        here = self._in(record.channel_id)
        ours = any(threads.has_own(it.record) and not it.record.unreachable for it in here)
        over = not any(it.record.open or it.busy for it in here)
        if ours and over and not self._idle.in_channel(record.channel_id):
            self._services.tasks.start(threads.archive(self._services, record))

    def _in(self, channel_id: int) -> list[Presenter]:
        return list(self._channels.get(channel_id, {}).values())

    def _table_in(self, channel_id: int) -> Presenter | None:
        here = self._in(channel_id)
        return next((it for it in here if isinstance(it.record, Table) and it.record.open), None)


async def _hide(presenters: list[Presenter], why: str) -> None:
    for presenter in presenters:
        # A session seldom has a message of its own, by which to find out that it is let in again.
        if presenter.record.open and not isinstance(presenter.record, Session):
            await presenter.hide(why)


def _remove(index: Index, key: int, record_id: int) -> None:
    index.get(key, {}).pop(record_id, None)
    if not index.get(key):
        index.pop(key, None)
