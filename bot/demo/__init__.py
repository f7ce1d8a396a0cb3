"""``fivestud demo``: the real bot on the loopback Discord, in a browser on this machine."""

import asyncio
import logging
import os
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.app import create_bot
from bot.demo.controls import Controls
from bot.errors import OperatorError
from bot.settings import Settings
from loopback.model import EVERYTHING, Channel, Json
from loopback.page.site import Site
from loopback.rest import Rest
from loopback.server import HOST, discord_at, listen, serve
from loopback.world import World

MEMBERS = 3
"""At the start. The first is the server's admin."""
MAX_PORT = 65535


@dataclass
class Demo:
    url: str
    controls: Controls
    rest: Rest
    world: World
    channel: Channel
    users: list[Json]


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
        await stop.wait()


@asynccontextmanager
async def open_demo(
    settings: Settings, port: int = 0, rng: Random | None = None, world: World | None = None
) -> AsyncIterator[Demo]:
    """A server that the bot has just joined, and the page that shows it."""
    world = world or World()
    guild_id = world.add_guild("fivestud demo", with_bot=False)
    channel = world.add_channel(guild_id, name="poker")
    world.add_channel(guild_id, name="lounge")
    world.add_role(guild_id, "Players")
    rest = Rest(world)
    controls = Controls(rest, channel.guild, partial(create_bot, settings, rng))
    members = [controls.add_member() for _ in range(MEMBERS)]
    members[0].permissions = EVERYTHING
    site = Site(world, channel.guild, controls)
    async with AsyncExitStack() as stack:
        try:
            port = await stack.enter_async_context(listen(site.app, port))
        except OSError as error:
            why = os.strerror(error.errno or 0)
            raise OperatorError(f"Port {port} cannot be used: {why}. Choose another.") from None
        stack.enter_context(discord_at(await stack.enter_async_context(serve(rest))))
        await stack.enter_async_context(controls.running())
        users = [member.user for member in members]
        yield Demo(f"http://{HOST}:{port}/", controls, rest, world, channel, users)
