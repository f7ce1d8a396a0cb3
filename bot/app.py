"""Builds the bot from its settings. No other file joins its parts together."""

import gc
import secrets
from functools import partial
from random import Random

import discord

from bot.core.record import Record
from bot.core.transaction import Policy
from bot.discord_ui.client import Parts, StudBot
from bot.discord_ui.commands import features
from bot.discord_ui.commands.boundary import Boundary
from bot.discord_ui.commands.router import Router
from bot.discord_ui.commands.welcome import Welcomer
from bot.discord_ui.presenters.languages import Languages
from bot.discord_ui.presenters.publisher import Publisher
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport.api import Api
from bot.discord_ui.transport.command_mentions import CommandMentions
from bot.discord_ui.transport.gateway import Gateway
from bot.discord_ui.transport.layout import Layout
from bot.discord_ui.transport.rate_limiter import RateLimiter
from bot.runtime.clock import Time, WallClock
from bot.runtime.jobs import Jobs
from bot.runtime.retention import Retention
from bot.runtime.runner import Runner
from bot.runtime.strategy_process import StrategyProcess
from bot.runtime.tasks import Tasks
from bot.runtime.timers import Timers
from bot.runtime.uptime import Uptime
from bot.settings import Settings, load_settings
from bot.storage.database import Database


def create_bot(
    settings: Settings | None = None, rng: Random | None = None, time: Time | None = None
) -> StudBot:
    """The unstarted client. It needs no token, and opens its database when it logs in."""
    settings = settings or load_settings()
    # At the default of 700, looking for cycles makes a click cost 9% more (benchmarks/tricks.py).
    gc.set_threshold(20_000)
    build = partial(_build, settings, rng or secrets.SystemRandom(), time or Time(_wall_time))
    return StudBot(settings.shard_count or 1, settings.shard_ids, build)


def _build(settings: Settings, rng: Random, time: Time, client: discord.AutoShardedClient) -> Parts:
    def on_change(record: Record) -> None:
        """Timers and presenters run commands too, so this is where the circle closes."""
        timers.follow(record)
        publisher.show(record)

    def on_idle(record_id: int, guild_id: int, channel_id: int) -> None:
        publisher.note_idle(record_id, guild_id, channel_id)

    tasks, strategy = Tasks(), StrategyProcess()
    clock = WallClock(time, on_step=lambda step_s: timers.clock_stepped(step_s))
    uptime = Uptime(clock.now, lambda guild_id: (guild_id >> 22) % (client.shard_count or 1))
    runner = Runner(
        Database(settings.database),
        Policy(
            settings.deal_pause,
            settings.run_out_pause,
            settings.computer_pause,
            settings.max_tables,
            settings.privacy_url,
            settings.tap_pause,
        ),
        rng,
        clock.now,
        awake_since=uptime.awake_since,
        shown_at=lambda table: publisher.shown_at(table),
        on_change=on_change,
    )
    gateway = Gateway(client, uptime)
    timers: Timers = Timers(
        runner, strategy, uptime, tasks, gateway.clicks_arrived, on_idle, time.call_later
    )
    shard_ids = settings.shard_ids
    limiter = RateLimiter(share=len(shard_ids) / (settings.shard_count or 1) if shard_ids else 1)
    languages = Languages(client, runner)
    mentions = CommandMentions()
    services = Services(Api(client, limiter), Layout(mentions), runner, tasks, languages, strategy)
    publisher: Publisher = Publisher(services)
    router = Router(Boundary(services, publisher, Jobs(settings.database)))
    features.setup(router)
    retention = Retention(runner.database, clock.now, lambda: client.application_id or 0)
    return Parts(
        runner,
        timers,
        uptime,
        tasks,
        gateway,
        limiter,
        publisher,
        router,
        retention,
        languages,
        strategy,
        mentions,
        clock,
        Welcomer(services),
    )


def _wall_time() -> float:
    return discord.utils.utcnow().timestamp()
