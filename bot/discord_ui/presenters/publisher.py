"""Hands each committed change, and each event in a channel, to the board that it concerns."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.core.record import Record
from bot.discord_ui.presenters.events import Event
from bot.discord_ui.presenters.presenter import Presenter
from bot.discord_ui.transport.reply import Reply
from bot.nights.night import Night
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot


class Publisher:
    def __init__(self, bot: "StudBot") -> None:
        self._bot = bot
        self._boards: dict[int, Presenter] = {}
        self._channels: dict[int, dict[int, Presenter]] = {}
        self._events: dict[int, Event] = {}

    def show(self, record: Record) -> None:
        board = self.presenter(record)
        board.show(record)
        if isinstance(record, Night):
            self._events.setdefault(record.id, Event(self._bot, record)).show(record)
        if record.gone:
            self._events.pop(record.id, None)
            del self._boards[record.id]
            here = self._channels.get(record.channel_id, {})
            here.pop(record.id, None)
            if not here:
                self._channels.pop(record.channel_id, None)

    def presenter(self, record: Record) -> Presenter:
        board = self._boards.get(record.id)
        if not board:
            board = self._boards[record.id] = Presenter(self._bot, record)
            for neighbour in self.boards_in(record.channel_id):
                board.cards.inherit(neighbour.cards)
        if record.channel_id:
            self._channels.setdefault(record.channel_id, {})[record.id] = board
        return board

    def answer(self, reply: Reply, record: Record | int) -> None:
        """Call straight after the command, with no await between: its redraw is then the answer.

        An id will do for a record that the command changed.
        """
        (self._boards[record] if isinstance(record, int) else self.presenter(record)).answer(reply)

    def heard(self, reply: Reply) -> None:
        """Any answered click or command lets its user be sent cards in that channel."""
        interaction = reply.interaction
        for board in self.boards_in(interaction.channel_id or 0):
            if board.record.open:
                board.cards.heard(interaction.user.id, reply.token)

    def hold(self, channel_id: int) -> list[Callable[[], None]]:
        return [it.hold() for it in self.boards_in(channel_id)]

    def aside(self, reply: Reply, message_id: int) -> None:
        """A private word. Under a table, the answer to a click is only a passing one."""
        interaction = reply.interaction
        if reply.message_id and (board := self.table_in(interaction.channel_id or 0)):
            board.cards.aside(interaction.user.id, reply.token, message_id)

    async def channel_deleted(self, channel_id: int) -> None:
        """A board would find out for itself, but a lobby's or a night's may not post for long."""
        for board in self.boards_in(channel_id):
            await board.give_up("its channel was deleted")

    async def server_left(self, guild_id: int) -> None:
        for board in [it for it in self._boards.values() if it.record.guild_id == guild_id]:
            await board.give_up("the bot was removed from the server")

    def shown_at(self, table: Table) -> float:
        board = self._boards.get(table.id)
        return board.shown_at(table) if board else math.inf

    def boards_in(self, channel_id: int) -> list[Presenter]:
        return list(self._channels.get(channel_id, {}).values())

    def table_in(self, channel_id: int) -> Presenter | None:
        boards = self.boards_in(channel_id)
        return next((it for it in boards if isinstance(it.record, Table) and it.record.open), None)
