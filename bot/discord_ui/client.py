"""The Discord client. It passes each gateway event on to the part that it concerns."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.discord_ui.commands.router import Router
from bot.discord_ui.commands.slash import Translator
from bot.discord_ui.commands.welcome import Welcomer
from bot.discord_ui.presenters.languages import Languages
from bot.discord_ui.presenters.publisher import Publisher
from bot.discord_ui.transport import compat, edits, errors
from bot.discord_ui.transport.command_mentions import CommandMentions
from bot.discord_ui.transport.gateway import Gateway
from bot.discord_ui.transport.rate_limiter import RateLimiter
from bot.runtime.clock import WallClock
from bot.runtime.retention import Retention
from bot.runtime.runner import Runner
from bot.runtime.strategy_process import StrategyProcess
from bot.runtime.tasks import Tasks
from bot.runtime.timers import Timers
from bot.runtime.uptime import Uptime

log = logging.getLogger(__name__)

REGISTER_RETRY_S = 60
ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


@dataclass(frozen=True)
class Parts:
    runner: Runner
    timers: Timers
    uptime: Uptime
    tasks: Tasks
    gateway: Gateway
    limiter: RateLimiter
    publisher: Publisher
    router: Router
    retention: Retention
    languages: Languages
    strategy: StrategyProcess
    mentions: CommandMentions
    clock: WallClock
    welcomer: Welcomer


class StudBot(discord.AutoShardedClient):
    def __init__(
        self,
        shard_count: int,
        shard_ids: Sequence[int] | None,
        build: Callable[[discord.AutoShardedClient], Parts],
    ) -> None:
        """``build`` makes the parts, some of which make their calls through this client."""
        super().__init__(
            # To notice a buried table, and a mention. Only a mention's text is sent to us.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=edits.tracing(),
            shard_count=shard_count,
            shard_ids=list(shard_ids) if shard_ids else None,  # type: ignore[arg-type]
        )
        compat.tune(self)
        self.parts = parts = build(self)
        self._uptime, self._timers, self._publisher = parts.uptime, parts.timers, parts.publisher
        self.tree = app_commands.CommandTree(self)
        for command in parts.router.commands:
            self.tree.add_command(command)
        self._lifetime: asyncio.Task[None] | None = None
        self._outages: set[int] = set()

    # Starting and stopping

    async def setup_hook(self) -> None:
        await self.parts.runner.open()
        self._lifetime = asyncio.create_task(self._keep_open())
        await self.parts.languages.load()
        await self.tree.set_translator(Translator())
        self._register_commands()

    def _register_commands(self) -> None:
        """Discord limits this hard, and tables in play must not wait for it after a restart.

        Only the process of shard 0 registers them. The others ask for their ids, until they exist.
        """
        first = not self.shard_ids or 0 in self.shard_ids

        async def register() -> None:
            try:
                commands = await (self.tree.sync() if first else self.tree.fetch_commands())
                self.parts.mentions.learn(commands)
                if not commands:
                    self.loop.call_later(REGISTER_RETRY_S, self._register_commands)
            except errors.FAILED as error:
                log.warning("the commands could not be registered: %s", errors.describe(error))
                if errors.is_passing(error):
                    self.loop.call_later(REGISTER_RETRY_S, self._register_commands)

        self.parts.tasks.start(register())

    async def close(self) -> None:
        """Stop the clocks, let answers on their way arrive, and only then hang up."""
        self._uptime.stop()
        await self.parts.tasks.finish()
        await super().close()
        if self._lifetime:
            self._lifetime.cancel()
            await asyncio.wait([self._lifetime])

    async def _keep_open(self) -> None:
        """The database closes with this task, however the bot is stopped."""
        try:
            while True:
                await asyncio.sleep(24 * 3600)
                self._purge()
        finally:
            self._uptime.stop()
            await self.parts.tasks.finish()
            await self._timers.outages.stop()
            self.parts.strategy.close()
            await self.parts.runner.close()
            self._timers.cancel()

    # Shards and servers

    async def on_shard_connect(self, shard_id: int) -> None:
        self._uptime.shard_connected(shard_id)
        for guild in self.guilds:
            if guild.unavailable and guild.shard_id == shard_id:
                self._uptime.server_lost(guild.id)
        self.parts.tasks.start(self._compare_servers(shard_id))
        await self._catch_up(shard_id)

    async def _compare_servers(self, shard_id: int) -> None:
        """A new connection lists the shard's servers, and so tells of removals that were missed."""
        listed = [guild.id for guild in self.guilds if guild.shard_id == shard_id]
        await self.parts.retention.listed(listed, lambda it: self._uptime.shard_of(it) == shard_id)
        self._purge()

    def _purge(self) -> None:
        def absent(guild_id: int) -> bool:
            return self._uptime.is_up(guild_id) and not self.get_guild(guild_id)

        self.parts.tasks.start(self.parts.retention.purge(absent))

    async def on_shard_resumed(self, shard_id: int) -> None:
        if self._uptime.shard_resumed(shard_id):
            await self._catch_up(shard_id)
        else:
            self._timers.fire_overdue()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._uptime.shard_lost(shard_id)

    async def _catch_up(self, shard_id: int) -> None:
        woken = await self._timers.catch_up(shard_id)
        log.info("shard=%s has caught up with %s records", shard_id, woken)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        log.warning("server=%s is unavailable, so its clocks stop", guild.id)
        self._outages.add(guild.id)
        self._uptime.server_lost(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.parts.tasks.start(self.parts.retention.joined(guild.id))
        await self._end_outage(guild.id)
        self._publisher.access_changed(guild.id)
        self._publisher.follow_language(guild.id)
        self.parts.welcomer.arrived(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        await self.parts.languages.load(guild.id)  # its settings may have been purged

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        self._publisher.follow_language(after.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.parts.tasks.start(self.parts.retention.removed(guild.id))
        await self._publisher.server_left(guild.id)
        await self._end_outage(guild.id)

    async def _end_outage(self, guild_id: int) -> None:
        self._uptime.server_back(guild_id)
        if guild_id in self._outages:
            self._outages.remove(guild_id)
            await self._timers.catch_up_server(guild_id)
        else:  # it has only now arrived on a new connection, whose catching up sets the pace
            self._timers.fire_overdue(guild_id)

    # Channels and permissions

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._publisher.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._publisher.channel_deleted(event.thread_id)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        if thread.is_private():
            compat.forget_thread(thread)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.overwrites != after.overwrites:
            self._publisher.access_changed(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            self._publisher.access_changed(after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Without the members intent, this is only ever the bot itself."""
        self._publisher.access_changed(after.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._publisher.thread_locked(event.thread_id)
        else:
            self._publisher.thread_unlocked(event.thread_id)

    # What members do

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in ROUTED:
            self.parts.router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self._publisher.chatted(message.channel.id)
            self.parts.welcomer.heard(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._publisher.messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._publisher.messages_deleted(event.channel_id, event.message_ids)
