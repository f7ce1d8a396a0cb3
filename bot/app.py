"""Builds the bot from its settings."""

import secrets
from random import Random

import discord

from bot.core.transaction import Policy
from bot.discord_ui.client import StudBot
from bot.runtime.runner import Runner
from bot.settings import Settings, load_settings
from bot.storage.database import Database


def create_bot(settings: Settings | None = None, rng: Random | None = None) -> StudBot:
    """The unstarted client. It needs no token, and opens its database when it logs in."""
    settings = settings or load_settings()
    policy = Policy(
        settings.deal_pause, settings.run_out_pause, settings.computer_pause, settings.max_tables
    )
    runner = Runner(Database(settings.database), policy, rng or secrets.SystemRandom(), _now)
    return StudBot(runner, settings.shard_count or 1, settings.shard_ids)


def _now() -> float:
    return discord.utils.utcnow().timestamp()
