"""The Discord client: gateway events in, the club and the publisher behind it."""

import asyncio
import logging
from collections.abc import Sequence

import discord
from discord import app_commands

from bot.discord_ui.commands import features
from bot.discord_ui.commands.boundary import Boundary
from bot.discord_ui.commands.router import Router
from bot.discord_ui.presenters.publisher import Publisher
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.rate_limiter import RateLimiter
from bot.runtime.runner import Runner
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

ROUTINE_S = 3
"""A resume this quick replays every click in time, so it is no downtime."""


class StudBot(discord.AutoShardedClient):
    def __init__(self, runner: Runner, shard_count: int, shard_ids: Sequence[int] | None) -> None:
        super().__init__(
            # Messages are only counted, to notice a buried table. Their text is not sent to us.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=list(shard_ids) if shard_ids else None,  # type: ignore[arg-type]
        )
        self.runner = runner
        self.tasks = Tasks()
        self.pacer = RateLimiter(runner.clock, len(shard_ids) / shard_count if shard_ids else 1)
        self.publisher = Publisher(self)
        self.router = Router(Boundary(runner, self.publisher, self.tasks))
        features.setup(self.router)
        self.shards_up: set[int] = set()
        self._down_since: dict[int, float] = {}
        self.tree = app_commands.CommandTree(self)
        for group in self.router.groups.values():
            self.tree.add_command(group)
        runner.on_change = self.publisher.show
        runner.shown_at = self.publisher.shown_at
        # Discord echoes each of our edits, and discord.py would build a message from every one.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda data: None
        runner.reachable = lambda guild_id: self.shard_of(guild_id) in self.shards_up
        self._keeper: asyncio.Task[None] | None = None

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.shard_count or 1)

    async def setup_hook(self) -> None:
        await self.runner.database.open()
        self._keeper = asyncio.create_task(self._keep_open())
        if not self.shard_ids or 0 in self.shard_ids:
            self.tasks.start(self._register_commands())

    async def _register_commands(self) -> None:
        """Discord limits this hard, and tables in play must not wait for it after a restart."""
        try:
            await self.tree.sync()
        except errors.FAILED as error:
            log.warning("the commands could not be registered: %s", errors.describe(error))
            if errors.is_passing(error):
                self.loop.call_later(60, lambda: self.tasks.start(self._register_commands()))

    async def close(self) -> None:
        """Stop the clocks, let answers on their way arrive, and only then hang up."""
        self.shards_up.clear()
        await self.tasks.finish()
        await super().close()
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])

    async def _keep_open(self) -> None:
        """The database closes with this task, however the bot is stopped."""
        try:
            while True:
                await asyncio.sleep(24 * 3600)
        finally:
            await self.runner.close()

    async def on_shard_connect(self, shard_id: int) -> None:
        self.shards_up.add(shard_id)
        woken = await self.runner.catch_up(lambda guild_id: self.shard_of(guild_id) == shard_id)
        log.info("shard=%s has caught up with %s records", shard_id, woken)

    async def on_shard_resumed(self, shard_id: int) -> None:
        if self.runner.clock() < self._down_since.get(shard_id, 0) + ROUTINE_S:
            self.shards_up.add(shard_id)
        else:
            await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.lose_shard(shard_id)

    def lose_shard(self, shard_id: int, silent_s: float = 0) -> None:
        if shard_id in self.shards_up:
            self.shards_up.remove(shard_id)
            self._down_since[shard_id] = self.runner.clock() - silent_s

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.publisher.server_left(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.publisher.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.publisher.channel_deleted(event.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        ):
            self.router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user and (board := self.publisher.table_in(message.channel.id)):
            board.chatter += 1

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for board in self.publisher.boards_in(event.channel_id):
            board.deleted({event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for board in self.publisher.boards_in(event.channel_id):
            board.deleted(event.message_ids)
