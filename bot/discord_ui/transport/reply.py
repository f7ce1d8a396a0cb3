"""Answers one interaction, in time and exactly once.

An answer that would be late is deferred, and never publicly: the first followup to a public
defer ignores the ephemeral flag, so a secret sent with such a token would reach the channel.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import discord

from bot.discord_ui.transport import compat, errors
from bot.discord_ui.transport.layout import Held, Layout, to_modal, uploads
from bot.render.language import Language
from bot.render.screen import Form, Screen
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

DEFER_AFTER_S = 1.8
"""Discord allows 3 s, and the deferral has to get there too."""
TOKEN_LIFE_S = 14 * 60

Call = Callable[..., Awaitable[Any]]


@dataclass(frozen=True)
class Token:
    """What is left of an answered interaction: a way to send and edit, past the global limit."""

    webhook: discord.Webhook
    expires_at: float
    language: Language
    """Its member's."""


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        layout: Layout,
        language: Language,
        now: float,
        heard: Callable[["Reply"], None],
    ) -> None:
        """``heard`` is told once the interaction is answered, when its token is safe to use."""
        self.interaction, self.language = interaction, language
        self.message_id = compat.clicked_id(interaction)
        """The message that was clicked."""
        self.pictures = interaction.app_permissions.attach_files
        self._layout = layout
        self._response = interaction.response
        self._arrived_at, self._heard = now, heard
        self._defer_at = time.monotonic() + DEFER_AFTER_S
        self._deadline: asyncio.TimerHandle | None = None
        self._answered = False
        self._thinking = False
        self._turn = asyncio.Lock()

    @cached_property
    def token(self) -> Token:
        return Token(self.interaction.followup, self._arrived_at + TOKEN_LIFE_S, self.language)

    def defer_if_late(self, tasks: Tasks) -> None:
        self._deadline = asyncio.get_running_loop().call_later(
            DEFER_AFTER_S, lambda: tasks.start(self.defer())
        )

    async def private(self, screen: Screen) -> int:
        """Say something to the user alone. Returns its id for use with ``token``."""
        arguments = await self._layout.to_send(screen)
        async with self._turn:
            message = await self._first(self._response.send_message, **arguments, ephemeral=True)
            if not message and self._thinking:
                arguments["attachments"] = arguments.pop("files", [])
                message = await self.interaction.edit_original_response(**arguments)
            elif not message:
                message = await self.token.webhook.send(**arguments, ephemeral=True, wait=True)
            self._done()
            return message.id

    async def public(self, screen: Screen) -> discord.Message | None:
        """Answer with a message for the channel. None if it is too late for that."""
        arguments = await self._layout.to_draw(screen)
        async with self._turn:
            send = self._response.send_message
            if message := await self._first(send, **arguments, silent=not screen.pings):
                self._done()
            return message

    async def update(self, screen: Screen, held: Held | None = None) -> discord.Message:
        """Answer a click by redrawing the message that was clicked."""
        return await self._layout.edit(self._update, screen, held)

    async def open_form(self, form: Form) -> bool:
        """False if it is too late."""
        async with self._turn:
            if self._answered:
                return False
            await self._response.send_modal(to_modal(form))
            self._acknowledged(thinking=False)
            return True

    async def defer(self) -> None:
        """Acknowledge, showing nothing yet. For a click, that is answer enough."""
        async with self._turn:
            if not self._answered:
                await self._defer()

    async def ignore(self) -> None:
        """Acknowledge a click that counts for nothing: it does not clear the last answer away."""
        self._heard = lambda reply: None
        await self.defer()

    async def finish(self, screen: Screen) -> None:
        """Leave nothing hanging: a command that has had no answer gets this one."""
        if self.message_id:
            await self.defer()
        elif self._thinking or not self._answered:
            with suppress(*errors.FAILED):
                await self.private(screen)

    async def _update(self, **arguments: Any) -> discord.Message:
        async with self._turn:
            message = await self._first(self._response.edit_message, **arguments)
            message = message or await self.interaction.edit_original_response(**arguments)
            self._done()
            return message

    async def _first(self, call: Call, **arguments: Any) -> discord.Message | None:
        """Try as the first answer. None if there has been one, or this had to become a deferral."""
        if self._answered:
            return None
        if not (files := uploads(arguments)):
            return await self._respond(call, **arguments)
        with suppress(TimeoutError):
            async with asyncio.timeout(self._defer_at - time.monotonic()):
                return await self._respond(call, **arguments)
        for file in files:
            file.reset()
        message = await self._defer()
        # Only the reply may have been slow. Then the answer is there already.
        landed = message and not message.flags.loading and message.id != self.message_id
        return message if landed else None

    async def _defer(self) -> discord.Message | None:
        self._acknowledged(thinking=not self.message_id)
        try:
            message = await self._respond(self._response.defer, ephemeral=True)
        except errors.FAILED as error:
            log.info("could not acknowledge %s: %s", self.interaction.id, errors.describe(error))
            return None
        if self.message_id:
            self._done()
        return message

    async def _respond(self, call: Call, **arguments: Any) -> discord.Message | None:
        """Discord takes one answer only, so repeating it is safe."""

        async def attempt() -> discord.Message | None:
            for file in uploads(arguments):
                file.reset()
            try:
                message: discord.Message | None = (await call(**arguments)).resource
            except discord.HTTPException as error:
                if error.code != errors.ALREADY_ANSWERED:
                    raise
                return await self.interaction.original_response()
            return message

        return await errors.insist(attempt)

    def _acknowledged(self, *, thinking: bool) -> None:
        self._answered, self._thinking = True, thinking
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _done(self) -> None:
        self._acknowledged(thinking=False)
        self._heard(self)
