"""Keeps each player's hole card in one private message, below the table and in step with it."""

import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from bot.discord_ui.presenters.last_clicks import forget_expired
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import errors, layout
from bot.discord_ui.transport.layout import Held
from bot.discord_ui.transport.reply import Reply, Token
from bot.render.button_names import as_labelled
from bot.render.language import speaking
from bot.render.screen import Captioned, Screen
from bot.render.tables.private import card_screen
from bot.tables.live_deal import LiveDeal
from bot.tables.table import Table
from bot.tables.view import CardView, card_views

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass
class SentCard:
    """A private message that is out."""

    card: CardView
    token: Token
    message_id: int
    held: Held | None = None
    noted_at: tuple[int, float] | None = None
    """The last round, and the last turn, for which a note on it holds."""

    def is_outdated(self, deal: LiveDeal | None) -> bool:
        if not (self.noted_at and deal):
            return False
        last_round, last_turn = self.noted_at
        return deal.rounds > last_round or deal.turn > last_turn


class Cards:
    def __init__(self, services: Services) -> None:
        self._tasks, self._clock = services.tasks, services.runner.clock
        self._layout, self._languages = services.layout, services.languages
        self._table: Table | None = None
        self._due: dict[int, CardView] = {}
        self._below = 0
        self._pictures = False
        self._tokens: dict[int, Token] = {}
        """By user, the oldest first."""
        self._sent: dict[int, SentCard] = {}
        self._asides: dict[int, tuple[Token, int]] = {}
        self._busy: set[int] = set()

    def follow(self, table: Table, message_id: int, *, pictures: bool) -> None:
        """Call once the table's own message is up, so that cards arrive below it."""
        if table is not self._table:
            self._due = card_views(table)
        self._table, self._below, self._pictures = table, message_id, pictures
        self._forget_expired()
        for user_id in self._due.keys() | self._sent.keys():
            self._check(user_id)

    def heard(self, user_id: int, token: Token) -> None:
        self._tokens.pop(user_id, None)
        self._tokens[user_id] = token
        self._forget_expired()
        if aside := self._asides.pop(user_id, None):
            self._tasks.start(self._withdraw(*aside))
        self._check(user_id)

    def aside(self, user_id: int, token: Token, message_id: int) -> None:
        """A refusal goes with the next click, or they would push the table off screen."""
        self._asides[user_id] = token, message_id

    def inherit(self, other: "Cards") -> None:
        """A click on a tournament's lobby serves the table that then opens in its channel."""
        tokens = self._tokens | other._tokens
        self._tokens = dict(sorted(tokens.items(), key=lambda it: it[1].expires_at))

    async def hand_over(
        self,
        reply: Reply,
        deal: LiveDeal,
        card: CardView,
        screen: Screen,
        *,
        in_place: bool,
        passing: bool,
    ) -> None:
        """Answer with the card: in place of the one that was clicked, or with a note on a new one.

        The note goes with the next cards, or if it is ``passing`` with the next action.
        """
        user_id, table = reply.interaction.user.id, self._table
        self._busy.add(user_id)
        try:
            old = self._sent.get(user_id)
            if in_place and reply.message_id:
                held = old.held if old and old.message_id == reply.message_id else None
                message = await _picture_optional(lambda it: reply.update(it, held), screen)
                sent = SentCard(card, reply.token, reply.message_id, layout.held_by(message))
            else:
                noted_at = deal.rounds, deal.turn if passing else math.inf
                message_id = await _picture_optional(reply.private, screen)
                sent = SentCard(card, reply.token, message_id, noted_at=noted_at)
            old, self._sent[user_id] = self._sent.get(user_id), sent
            if old and old.message_id != sent.message_id:
                await self._withdraw(old.token, old.message_id)
        finally:
            self._finish(user_id, table)
        if passing:  # play may have gone on while the coach was thinking
            self._check(user_id)

    def _forget_expired(self) -> None:
        """Keep memory small: a series lasts for years, and hears all who use its channel."""
        for user_id in forget_expired(self._tokens, self._clock()):
            self._asides.pop(user_id, None)

    def _check(self, user_id: int) -> None:
        table, sent = self._table, self._sent.get(user_id)
        if not table or user_id in self._busy:
            return
        if sent and table.deal and sent.card.number > table.deal.number:
            return  # `My card` was quicker than the table's message
        token, due = self._tokens.get(user_id), self._due.get(user_id)
        # Discord's ids rise with time, so a card with a lower one stands above the table.
        below = sent and (sent.message_id > self._below or not (token and table.in_progress))
        if sent and due and below and sent.card.number == due.number:
            if sent.card == due and not sent.is_outdated(table.deal):
                return
            work = self._amend(user_id, table, sent, due)
        elif due and token and table.in_progress:
            work = self._replace(user_id, table, due, token)
        elif sent:
            work = self._withdraw(sent.token, self._sent.pop(user_id).message_id)
        else:
            return
        self._busy.add(user_id)
        self._tasks.start(self._alone(user_id, table, work))

    async def _alone(self, user_id: int, table: Table, work: Awaitable[None]) -> None:
        try:
            await work
        finally:
            self._finish(user_id, table)

    def _finish(self, user_id: int, table: Table | None) -> None:
        self._busy.discard(user_id)
        if self._table is not table:
            self._check(user_id)

    async def _replace(self, user_id: int, table: Table, card: CardView, token: Token) -> None:
        old = self._sent.pop(user_id, None)
        send, screen = partial(self._send, user_id, token, card), self._screen(table, card, token)
        try:
            # A followup has no nonce, and a card shown twice beats one never shown.
            await errors.insist(lambda: _picture_optional(send, screen))
        except errors.FAILED as error:
            if not errors.is_passing(error) and self._tokens.get(user_id) is token:
                del self._tokens[user_id]
            log.info("%s could not send a card: %s", table.where, errors.describe(error))
        if old:
            await self._withdraw(old.token, old.message_id)

    async def _send(self, user_id: int, token: Token, card: CardView, screen: Screen) -> None:
        arguments = await self._layout.to_draw(screen)
        message = await token.webhook.send(**arguments, ephemeral=True, wait=True)
        self._sent[user_id] = SentCard(card, token, message.id, layout.held_by(message))

    async def _amend(self, user_id: int, table: Table, sent: SentCard, card: CardView) -> None:
        """Edit a card. If that cannot be done, a new hole card comes on a new message."""
        held, dealt_more = sent.held, card.holes != sent.card.holes
        sent.card, sent.held, sent.noted_at = card, None, None
        if sent.token.expires_at > self._clock():
            edit = partial(sent.token.webhook.edit_message, sent.message_id)
            screen = self._screen(table, card, sent.token)
            try:
                message = await _picture_optional(
                    lambda it: self._layout.edit(edit, it, held), screen
                )
            except errors.FAILED as error:
                log.info("%s could not edit a card: %s", table.where, errors.describe(error))
            else:
                sent.held = layout.held_by(message)
                return
        if dealt_more and (token := self._tokens.get(user_id)):
            await self._replace(user_id, table, card, token)
        elif dealt_more:
            del self._sent[user_id]  # so that their next click brings it

    def _screen(self, table: Table, card: CardView, token: Token) -> Screen:
        """Draws a card in its player's language, whoever's click has caused it."""
        with speaking(token.language):
            screen = card_screen(card, pictures=self._pictures)
        return as_labelled(screen, token.language, self._languages.of_server(table.guild_id))

    async def _withdraw(self, token: Token, message_id: int) -> None:
        if token.expires_at > self._clock():
            with suppress(*errors.FAILED):  # the player may have dismissed it
                await token.webhook.delete_message(message_id)


async def _picture_optional(show: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
    """Show a card. If Discord refuses the upload, its text tells the card well enough."""
    try:
        return await show(screen)
    except errors.FAILED as error:
        texts = tuple(it.text if isinstance(it, Captioned) else it for it in screen.blocks)
        if errors.code_of(error) not in errors.UPLOAD_REFUSED or texts == screen.blocks:
            raise
    return await show(replace(screen, blocks=texts))
