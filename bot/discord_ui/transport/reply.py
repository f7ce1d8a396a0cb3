"""Answering one interaction, in time and exactly once.

An answer that would be late is deferred, and never publicly: the first followup to a public
defer ignores the ephemeral flag, so a secret sent with such a token would reach the channel.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import discord

from bot.discord_ui.transport import errors, layout
from bot.render.screen import Form, Screen
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

DEFER_AFTER_S = 1.8
"""Discord allows 3 s, and the deferral has to get there too."""
TOKEN_LIFE_S = 14 * 60


@dataclass(frozen=True)
class Token:
    """What is left of an answered interaction: a way to send and edit that no limit counts."""

    webhook: discord.Webhook
    expires_at: float


class Reply:
    def __init__(
        self, interaction: discord.Interaction, now: float, heard: Callable[["Reply"], None]
    ) -> None:
        """``heard`` is told once the interaction is answered, when its token is safe to use."""
        self.interaction = interaction
        self.message_id = interaction.message.id if interaction.message else None
        """The message that was clicked."""
        self.pictures = interaction.app_permissions.attach_files
        # Not `interaction.response`: that makes a cycle, which only the garbage collector frees.
        self._response = discord.InteractionResponse(interaction)
        self._arrived_at, self._heard = now, heard
        self._answered = False
        self._thinking = False
        self._turn = asyncio.Lock()

    def defer_if_late(self, tasks: Tasks) -> None:
        self._deadline = asyncio.get_running_loop().call_later(
            DEFER_AFTER_S, lambda: tasks.start(self.defer())
        )

    async def open_form(self, form: Form) -> bool:
        """False if it is too late."""
        async with self._turn:
            if self._answered:
                return False
            await self._response.send_modal(layout.to_modal(form))
            self._answered = True
            self._deadline.cancel()
            return True

    @cached_property
    def token(self) -> Token:
        return Token(self.interaction.followup, self._arrived_at + TOKEN_LIFE_S)

    async def private(self, message: Screen | str) -> int:
        """Say something to the user alone. Returns its id for use with ``token``."""
        screen = Screen.of(message) if isinstance(message, str) else message
        arguments = await layout.to_send(screen)
        async with self._turn:
            if self._thinking:
                arguments["attachments"] = arguments.pop("files", [])
                message_id = (await self.interaction.edit_original_response(**arguments)).id
            elif self._answered:
                message_id = (
                    await self.token.webhook.send(**arguments, ephemeral=True, wait=True)
                ).id
            else:
                send = self._response.send_message
                message_id = await self._respond(send, **arguments, ephemeral=True)
            self._done()
            return message_id

    async def public(self, screen: Screen) -> int | None:
        """Answer with a message for the channel, and return its id. None if it is too late."""
        arguments = await layout.to_draw(screen)
        async with self._turn:
            if self._answered:
                return None
            message_id = await self._respond(self._response.send_message, **arguments)
            self._done()
            return message_id

    async def update(self, screen: Screen, shown: Screen | None = None) -> None:
        """Answer a click by redrawing the message that was clicked."""
        arguments = await layout.to_edit(screen, shown)
        async with self._turn:
            if self._answered:
                await self.interaction.edit_original_response(**arguments)
            else:
                await self._respond(self._response.edit_message, **arguments)
            self._done()

    async def defer(self) -> None:
        """Acknowledge, showing nothing yet. For a click, that is answer enough."""
        async with self._turn:
            if self._answered:
                return
            self._deadline.cancel()
            self._answered, self._thinking = True, not self.message_id
            try:
                await self._respond(self._response.defer, ephemeral=True)
            except errors.FAILED as error:
                log.info(
                    "could not acknowledge %s: %s", self.interaction.id, errors.describe(error)
                )
                return
            if self.message_id:
                self._done()

    async def finish(self, word: str) -> None:
        """Leave nothing hanging: a command that has had no answer gets this one."""
        if self.message_id:
            await self.defer()
        elif self._thinking or not self._answered:
            with suppress(*errors.FAILED):
                await self.private(word)

    async def _respond(self, call: Callable[..., Awaitable[Any]], **arguments: Any) -> int:
        """Discord takes one answer only, so repeating it is safe. Returns its message's id."""

        async def attempt() -> int:
            for file in arguments.get("files") or arguments.get("attachments") or ():
                file.reset()
            try:
                return (await call(**arguments)).message_id or 0
            except discord.HTTPException as error:
                if error.code != errors.ALREADY_ANSWERED:
                    raise
                return (await self.interaction.original_response()).id

        return await errors.insist(attempt)

    def _done(self) -> None:
        self._answered, self._thinking = True, False
        self._deadline.cancel()
        self._heard(self)
