"""Keeps each player's hole card in one private message, which is replaced with every deal."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import errors, layout
from bot.discord_ui.transport.reply import Reply, Token
from bot.render.private import card_screen
from bot.tables.live_deal import PreAction
from bot.tables.table import Table
from bot.tables.view import HandView, hand_view

log = logging.getLogger(__name__)


@dataclass
class SentCard:
    """A private message that is out."""

    number: int
    pre_action: PreAction
    token: Token
    message_id: int


class Cards:
    def __init__(self, services: Services) -> None:
        self._tasks, self._clock = services.tasks, services.runner.clock
        self._table: Table | None = None
        self._tokens: dict[int, Token] = {}
        self._sent: dict[int, SentCard] = {}
        self._asides: dict[int, tuple[Token, int]] = {}
        self._busy: set[int] = set()

    def follow(self, table: Table) -> None:
        """Call once the table's own message is up, so that cards arrive below it."""
        self._table = table
        for user_id in self._tokens.keys() | self._sent.keys():
            self._check(user_id)

    def heard(self, user_id: int, token: Token) -> None:
        self._tokens[user_id] = token
        if aside := self._asides.pop(user_id, None):
            self._tasks.start(self._withdraw(*aside))
        self._check(user_id)

    def aside(self, user_id: int, token: Token, message_id: int) -> None:
        """A hint or a refusal goes with the next click, or they would push the table off screen."""
        self._asides[user_id] = token, message_id

    def inherit(self, other: "Cards") -> None:
        """A click on a tournament's lobby serves the table that then opens in its channel."""
        self._tokens |= other._tokens

    async def hand_over(self, reply: Reply, peek: HandView, *, in_place: bool = False) -> None:
        """Answer with the card: on a new message, or in place of the one that was clicked."""
        user_id = reply.interaction.user.id
        self._busy.add(user_id)
        try:
            if in_place and reply.message_id:
                message_id = reply.message_id
                await reply.update(card_screen(peek))
            else:
                message_id = await reply.private(card_screen(peek, with_hand=True))
            old = self._sent.get(user_id)
            self._sent[user_id] = SentCard(peek.number, peek.pre_action, reply.token, message_id)
            if old and old.message_id != message_id:
                await self._withdraw(old.token, old.message_id)
        finally:
            self._busy.discard(user_id)

    def _due(self, user_id: int) -> tuple[int, PreAction] | None:
        deal = self._table.deal if self._table and self._table.seat_of(user_id) else None
        seat = deal.seat_of(user_id) if deal else None
        if not deal or seat is None:
            return None
        return deal.number, deal.pre_actions.get(seat, PreAction.NONE)

    def _check(self, user_id: int) -> None:
        table, sent, due = self._table, self._sent.get(user_id), self._due(user_id)
        if not table or user_id in self._busy or due == (sent and (sent.number, sent.pre_action)):
            return
        if sent and table.deal and sent.number > table.deal.number:
            return  # `My card` was quicker than the table's message
        token = self._tokens.get(user_id)
        if token and token.expires_at < self._clock():
            del self._tokens[user_id]
            token = None
        if sent or (token and table.in_progress):
            self._busy.add(user_id)
            self._tasks.start(self._deliver(user_id, table, token if due else None))

    async def _deliver(self, user_id: int, table: Table, token: Token | None) -> None:
        old, deal = self._sent.pop(user_id, None), table.deal
        seat = deal.seat_of(user_id) if deal and table.seat_of(user_id) else None
        peek = hand_view(deal, seat) if deal and seat is not None else None
        try:
            if old and peek and old.number == peek.number:
                await self._amend(user_id, old, peek)
                return
            try:
                if peek and token and table.in_progress:
                    # A followup has no nonce, and a card shown twice beats one never shown.
                    await errors.insist(lambda: self._send(user_id, token, peek))
            except errors.FAILED as error:
                if not errors.is_passing(error) and self._tokens.get(user_id) is token:
                    del self._tokens[user_id]
                log.info("%s could not send a card: %s", table.where, errors.describe(error))
            if old:
                await self._withdraw(old.token, old.message_id)
        finally:
            self._busy.discard(user_id)
            if self._table is not table:
                self._check(user_id)

    async def _send(self, user_id: int, token: Token, peek: HandView) -> None:
        arguments = await layout.to_draw(card_screen(peek))
        sent = await token.webhook.send(**arguments, ephemeral=True, wait=True)
        self._sent[user_id] = SentCard(peek.number, peek.pre_action, token, sent.id)

    async def _amend(self, user_id: int, sent: SentCard, peek: HandView) -> None:
        sent.pre_action = peek.pre_action
        self._sent[user_id] = sent
        if sent.token.expires_at > self._clock():
            screen = card_screen(peek)
            with suppress(*errors.FAILED):
                arguments = await layout.to_edit(screen, None)
                await sent.token.webhook.edit_message(sent.message_id, **arguments)

    async def _withdraw(self, token: Token, message_id: int) -> None:
        if token.expires_at > self._clock():
            with suppress(*errors.FAILED):  # the player may have dismissed it
                await token.webhook.delete_message(message_id)
