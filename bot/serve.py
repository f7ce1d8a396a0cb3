"""``fivestud run``: the bot on Discord."""

import asyncio
import logging

import aiohttp
import discord

from bot.app import create_bot
from bot.discord_ui.permissions import INVITE
from bot.settings import Settings
from engine.refusal import Refusal

WHERE_TO_GET_ONE = "Copy one from the Bot page of your application in Discord's developer portal."


def serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise Refusal(
            f"DISCORD_TOKEN is not set, in the environment or in .env. {WHERE_TO_GET_ONE}"
        )
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.basicConfig(
        level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s %(message)s"
    )
    asyncio.run(_serve(settings, token))


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as bot:
        try:
            await bot.login(token)
        except discord.LoginFailure:
            raise Refusal(f"Discord refused DISCORD_TOKEN. {WHERE_TO_GET_ONE}") from None
        except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
            raise Refusal(f"Discord cannot be reached: {error}") from None
        link = discord.utils.oauth_url(bot.application_id or 0, permissions=INVITE)
        print(f"Invite the bot to a server: {link}", flush=True)
        await bot.connect()
