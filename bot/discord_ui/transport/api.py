"""The calls that the bot makes with its own token, each within the global rate limit."""

from datetime import UTC, datetime
from typing import Any

import discord

from bot.discord_ui.transport import compat
from bot.discord_ui.transport.compat import Json
from bot.discord_ui.transport.rate_limiter import RateLimiter

MAX_THREAD_NAME = 100
USERS_PER_PAGE = 100


class Api:
    def __init__(self, client: discord.Client, limiter: RateLimiter) -> None:
        self._client, self._limiter = client, limiter

    @property
    def user_id(self) -> int:
        return self._client.user.id if self._client.user else 0

    # Messages. A caller takes a turn first, and only then decides what to draw.

    async def turn(self) -> None:
        await self._limiter.turn()

    async def send(self, channel_id: int, /, **arguments: Any) -> discord.Message:
        return await self._client.get_partial_messageable(channel_id).send(**arguments)

    async def edit(self, channel_id: int, message_id: int, /, **arguments: Any) -> discord.Message:
        return await self._message(channel_id, message_id).edit(**arguments)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.turn()
        await self._message(channel_id, message_id).delete()

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    # Channels and threads

    async def open_thread(self, beside_id: int, name: str) -> int | None:
        """In that channel, or in that thread's. None if no thread can ever be made there."""
        channel = await self._channel(beside_id)
        parent = (
            await self._channel(channel.parent_id)
            if isinstance(channel, discord.Thread)
            else channel
        )
        if not isinstance(parent, discord.TextChannel):
            return None
        kinds = discord.ChannelType
        await self.turn()
        thread = await parent.create_thread(
            name=name[:MAX_THREAD_NAME],
            type=kinds.news_thread if parent.is_news() else kinds.public_thread,
        )
        return thread.id

    async def set_archived(self, thread_id: int, archived: bool) -> None:
        await self.turn()
        await compat.bare_calls(self._client).edit_channel(thread_id, archived=archived)

    async def delete_thread(self, thread_id: int) -> None:
        await self.turn()
        await compat.bare_calls(self._client).delete_channel(thread_id)

    async def is_public(self, channel_id: int) -> bool:
        """Whether @everyone can see it."""
        channel = await self._channel(channel_id)
        if isinstance(channel, discord.Thread):
            return not channel.is_private() and await self.is_public(channel.parent_id)
        everyone = channel.guild.default_role
        return bool(everyone and channel.permissions_for(everyone).view_channel)

    async def _channel(self, channel_id: int) -> Any:
        if not (channel := self._client.get_channel(channel_id)):
            await self.turn()
            return await self._client.fetch_channel(channel_id)
        return channel

    # Scheduled events

    async def events(self, guild_id: int) -> list[Any]:
        await self.turn()
        return await compat.bare_calls(self._client).get_scheduled_events(guild_id, False)

    async def create_event(self, guild_id: int, channel_id: int, details: Json) -> Any:
        await self.turn()
        return await compat.bare_calls(self._client).create_guild_scheduled_event(
            guild_id,
            entity_type=discord.EntityType.external.value,
            privacy_level=discord.PrivacyLevel.guild_only.value,
            entity_metadata={"location": f"https://discord.com/channels/{guild_id}/{channel_id}"},
            **details,
        )

    async def edit_event(self, guild_id: int, event_id: int, changes: Json) -> None:
        await self.turn()
        await compat.bare_calls(self._client).edit_scheduled_event(guild_id, event_id, **changes)

    async def delete_event(self, guild_id: int, event_id: int) -> None:
        await self.turn()
        await compat.bare_calls(self._client).delete_scheduled_event(guild_id, event_id)

    async def interested(self, guild_id: int, event_id: int, limit: int) -> list[int]:
        user_ids: list[int] = []
        while len(user_ids) < limit:
            await self.turn()
            page = await compat.bare_calls(self._client).get_scheduled_event_users(
                guild_id, event_id, USERS_PER_PAGE, False, after=max(user_ids, default=0)
            )
            user_ids += [int(it["user"]["id"]) for it in page]
            if len(page) < USERS_PER_PAGE:
                break
        return list(dict.fromkeys(user_ids))


def event_details(name: str, description: str, starts_at: float, ends_at: float) -> Json:
    start, end = (datetime.fromtimestamp(round(it), UTC).isoformat() for it in (starts_at, ends_at))
    return {
        "name": name,
        "description": description,
        "scheduled_start_time": start,
        "scheduled_end_time": end,
    }
