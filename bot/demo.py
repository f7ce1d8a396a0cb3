"""``fivestud demo``: the real bot on the loopback Discord, in a browser on this machine."""

import asyncio
import logging
import os
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord

from bot.app import create_bot
from bot.errors import OperatorError
from bot.settings import Settings
from loopback import payloads
from loopback.model import EVERYTHING, Channel, Json
from loopback.page.site import Site
from loopback.rest import TOKEN, Rest
from loopback.server import HOST, discord_at, listen, serve
from loopback.world import World

MEMBERS = ("Guest", "Friend", "Rival")
"""The first is the server's admin."""
MAX_PORT = 65535
MAX_START_S = 30


@dataclass
class Demo:
    url: str
    site: Site
    rest: Rest
    world: World
    channel: Channel
    users: list[Json]

    async def welcome(self) -> None:
        """Deal the first visitor in. Any sooner, and their clock would run without them."""
        await self.site.visited.wait()
        self.world.command(self.users[0], self.channel, "stud practice")


def demo(port: int | None) -> None:
    if not 0 <= (port or 0) <= MAX_PORT:
        raise OperatorError(f"A port is a number from 1 to {MAX_PORT}.")
    logging.basicConfig(level=logging.ERROR)
    with TemporaryDirectory() as folder:
        # The operator's own settings, and so their database, are left out of it.
        asyncio.run(_play(Settings.model_construct(database=Path(folder) / "demo.db"), port or 0))


async def _play(settings: Settings, port: int) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with open_demo(settings, port) as demo:
        print(f"Play at {demo.url}\nPress Ctrl+C to stop.", flush=True)
        welcome = asyncio.create_task(demo.welcome())
        await stop.wait()
        welcome.cancel()


@asynccontextmanager
async def open_demo(
    settings: Settings, port: int = 0, rng: Random | None = None
) -> AsyncIterator[Demo]:
    """A server with its members and the bot, and the page that shows it."""
    world = World()
    guild_id = world.add_guild("fivestud demo")
    channel = world.add_channel(guild_id, name="poker")
    world.add_channel(guild_id, name="lounge")
    role = world.add_role(guild_id, "Players")
    members = [world.member(payloads.user(world.new_id(), name), guild_id) for name in MEMBERS]
    members[0].permissions = EVERYTHING
    for member in members:
        member.roles.append(role)
    rest, site = Rest(world), Site(world, channel.guild)
    async with AsyncExitStack() as stack:
        try:
            port = await stack.enter_async_context(listen(site.app, port))
        except OSError as error:
            why = os.strerror(error.errno or 0)
            raise OperatorError(f"Port {port} cannot be used: {why}. Choose another.") from None
        stack.enter_context(discord_at(await stack.enter_async_context(serve(rest))))
        await stack.enter_async_context(_running(create_bot(settings, rng), world))
        users = [member.user for member in members]
        yield Demo(f"http://{HOST}:{port}/", site, rest, world, channel, users)


@asynccontextmanager
async def _running(bot: discord.Client, world: World) -> AsyncIterator[None]:
    async with bot:
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        async with asyncio.timeout(MAX_START_S):
            while not (bot.guilds and world.commands.registered):
                await asyncio.sleep(0.02)
        yield
    await connection
