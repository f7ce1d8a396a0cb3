"""The one place where a user's mistake, an outage and a bug part ways."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, cast

import discord

from bot.core import message
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.reply import Reply
from bot.render.messages import say
from bot.storage.database import Unavailable
from engine.refusal import Refusal

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot

P = ParamSpec("P")

log = logging.getLogger(__name__)

REMEMBERED = 10_000
"""Interactions remembered, so that one which the gateway delivers twice is served once."""


def answering(
    handler: Callable[Concatenate[Reply, P], Awaitable[object]],
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Give a handler a ``Reply``. Text that it returns is said to the user privately."""

    @wraps(handler)
    async def guarded(interaction: discord.Interaction, /, *args: P.args, **kw: P.kwargs) -> None:
        bot = cast("StudBot", interaction.client)
        if interaction.id in bot.served:
            return
        bot.served[interaction.id] = None
        if len(bot.served) > REMEMBERED:
            bot.served.popitem(last=False)
        bot.tasks.start(serve(Reply(interaction), *args, **kw))

    async def serve(reply: Reply, /, *args: P.args, **kw: P.kwargs) -> None:
        interaction = reply.interaction
        where = f"server={interaction.guild_id} channel={interaction.channel_id}"
        try:
            try:
                if reply.bot.stopping:  # what it changed could no longer be shown
                    raise Refusal("I am restarting. Try again in a few seconds.")
                word = await handler(reply, *args, **kw)
                if isinstance(word, message.Message):
                    word = say(word)
            except message.Refusal as refusal:
                word = say(refusal.message)
            except Refusal as refusal:
                word = str(refusal)
            except Unavailable as error:
                log.warning("%s could not write to the database: %s", where, error)
                word = "I cannot save anything just now, so nothing changed. Try again shortly."
            except errors.FAILED:
                raise
            except Exception:
                log.exception("%s failed in %s", where, handler.__name__)
                word = "Something went wrong on my side. Your chips are safe. Please try again."
            if isinstance(word, str):
                await reply.bot.publisher.aside(reply, word)
        except errors.FAILED as error:
            log.warning("%s could not be answered: %s", where, errors.describe(error))

    return guarded
