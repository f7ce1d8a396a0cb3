"""Posts the welcome: once in a server that the bot has joined, and in answer to a mention."""

import logging
from contextlib import suppress

import discord

from bot.actions.upkeep.first_visit import note_first_visit
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.posting import can_post
from bot.render.home import welcome_screen
from bot.render.language import speaking
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

NEW_FOR_S = 24 * 3600
"""A server that invites the bot while it is down is still welcomed, if it is back by then."""
MENTION_GAP_S = 60
"""The least time between two answers to mentions in one server."""


class Welcomer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._answered_at: dict[int, float] = {}
        """By server."""

    def arrived(self, guild: discord.Guild) -> None:
        """Welcome a server if it is new. Each one arrives again after a restart or an outage."""
        joined_at = guild.me and guild.me.joined_at
        if not joined_at or self._services.runner.clock() > joined_at.timestamp() + NEW_FOR_S:
            return
        if channel := max(filter(can_post, guild.text_channels), key=_rank, default=None):
            self._services.tasks.start(self._post_once(guild.id, channel.id))

    def heard(self, message: discord.Message) -> None:
        """Answer a message if it mentions the bot."""
        guild = message.guild
        if not guild or message.author.bot or not _mentions_me(message, guild):
            return
        now, last = self._services.runner.clock(), self._answered_at.get(guild.id, 0)
        if abs(now - last) >= MENTION_GAP_S and can_post(message.channel):
            self._answered_at[guild.id] = now
            self._services.tasks.start(self._post(guild.id, message.channel.id))

    async def _post_once(self, guild_id: int, channel_id: int) -> None:
        with suppress(Unavailable):  # then it is tried at the next connection
            if await self._services.runner.run_in(guild_id, note_first_visit, guild_id):
                await self._post(guild_id, channel_id)

    async def _post(self, guild_id: int, channel_id: int) -> None:
        with speaking(self._services.languages.of_server(guild_id)):
            arguments = await self._services.layout.to_draw(welcome_screen())
        await self._services.api.turn()
        try:
            await self._services.api.send(channel_id, **arguments, silent=True)
        except errors.FAILED as error:
            log.info("server=%s could not be welcomed: %s", guild_id, errors.describe(error))


def _rank(channel: discord.TextChannel) -> tuple[bool, bool]:
    """Prefers a channel where everybody talks, and of those the one for Discord's own welcomes."""
    guild = channel.guild
    return channel.permissions_for(
        guild.default_role
    ).send_messages, channel == guild.system_channel


def _mentions_me(message: discord.Message, guild: discord.Guild) -> bool:
    """Whether the text names the bot or its own role. A reply to one of its messages does not.

    Even with no privileged intent, Discord sends the text of a message that mentions the bot.
    """
    by_role = bool(message.role_mentions) and guild.self_role in message.role_mentions
    return by_role or (guild.me in message.mentions and guild.me.id in message.raw_mentions)
