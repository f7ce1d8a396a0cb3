"""Serves each interaction once, and tells a user's mistake from an outage and from a bug."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import TypeVar

import discord

from bot.discord_ui.commands.context import Answer, Context, RefusedForms
from bot.discord_ui.presenters.publisher import Publisher
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.reply import Reply
from bot.message import Message, Refusal
from bot.render.language import language
from bot.runtime.jobs import Jobs
from bot.storage.database import Unavailable

K = TypeVar("K")
V = TypeVar("V")

Handler = Callable[..., Awaitable[Answer | None]]
"""Takes a ``Context`` first. What it returns is said to the member privately."""

log = logging.getLogger(__name__)

MAX_REMEMBERED = 10_000
"""Interactions remembered, so that one which the gateway delivers twice is served once."""


class Boundary:
    def __init__(self, services: Services, publisher: Publisher, jobs: Jobs) -> None:
        self._services, self._publisher, self._jobs = services, publisher, jobs
        self._tasks = services.tasks
        self._served: OrderedDict[int, None] = OrderedDict()
        self._tapped_at: OrderedDict[tuple[int | None, int], datetime] = OrderedDict()
        self._refused_forms: RefusedForms = OrderedDict()

    def is_second_tap(self, interaction: discord.Interaction) -> bool:
        """Whether a button press follows the member's last too closely to be meant.

        By then another button may lie under their thumb, even of another message, so it does not
        matter which one was hit. Two presses with no time between them saw the same screen.
        """
        member, at = (interaction.channel_id, interaction.user.id), interaction.created_at
        gap_s = (at - self._tapped_at.get(member, at)).total_seconds()
        if 0 < gap_s < self._services.runner.policy.tap_pause_s:
            return True
        _remember(self._tapped_at, member, at)
        return False

    def context(self, interaction: discord.Interaction) -> Context:
        spoken = self._services.languages.of_member(interaction)
        layout, now = self._services.layout, self._services.runner.clock()
        reply = Reply(interaction, layout, spoken, now, self._publisher.heard)
        return Context(reply, self._services, self._publisher, self._jobs, self._refused_forms)

    def serve(self, interaction: discord.Interaction, handler: Handler) -> None:
        if interaction.id in self._served:
            return
        _remember(self._served, interaction.id, None)
        ctx = self.context(interaction)
        ctx.reply.defer_if_late(self._tasks)
        self._tasks.start(self._answer(ctx, handler))

    async def _answer(self, ctx: Context, handler: Handler) -> None:
        language.set(ctx.reply.language)  # for this task alone
        try:
            if answer := await self._outcome(ctx, handler):
                await ctx.aside(answer)
        except errors.FAILED as error:
            log.warning("%s could not be answered: %s", _where(ctx), errors.describe(error))

    async def _outcome(self, ctx: Context, handler: Handler) -> Answer | None:
        if self._tasks.finishing:  # what it changed could no longer be shown
            return Message("request.restarting")
        try:
            return await handler(ctx)
        except Refusal as refusal:
            return self._keeping_form(ctx, refusal.message)
        except Unavailable as error:
            log.warning("%s could not use the database: %s", _where(ctx), error)
            return Message("request.cannot_save")
        except errors.FAILED:
            raise
        except Exception:
            log.exception("%s failed to serve a request", _where(ctx))
            return Message("request.failed")
        finally:
            ctx.release()

    def _keeping_form(self, ctx: Context, why: Message) -> Message:
        """Keep what was typed in a refused form, so that one wrong field costs no other."""
        interaction = ctx.interaction
        if interaction.type != discord.InteractionType.modal_submit or len(ctx.fields) < 2:
            return why
        _remember(self._refused_forms, (interaction.user.id, interaction.custom_id), ctx.fields)
        return Message("request.form_kept", why=why)


def _remember(latest: OrderedDict[K, V], key: K, value: V) -> None:
    latest[key] = value
    latest.move_to_end(key)
    if len(latest) > MAX_REMEMBERED:
        latest.popitem(last=False)


def _where(ctx: Context) -> str:
    return f"server={ctx.interaction.guild_id} channel={ctx.interaction.channel_id}"
