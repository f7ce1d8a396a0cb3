"""``fivestud demo``: the real bot in a simulated Discord, in a browser on this machine."""

import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import create_bot
from bot.settings import Settings
from engine.refusal import Refusal

try:
    import simcord
except ImportError:
    raise Refusal('The demo needs its extra. In the checkout: pip install ".[demo]"') from None

PLAYERS = ("Guest", "Friend", "Rival")
REFRESH_S = 0.1


def demo(port: int | None) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(_demo(Settings.model_construct(database=Path(folder) / "demo.db"), port))


async def _demo(settings: Settings, port: int | None) -> None:
    async with simcord.run(create_bot(settings), settle_timeout=1.2) as env:
        users = [env.create_user(name) for name in PLAYERS]
        guild = env.create_guild("fivestud demo", owner=users[0])
        channel = guild.create_text_channel("poker")
        players = [guild.add_member(user) for user in users]
        await players[0].slash(channel, "stud practice")
        async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
            print(f"Play at {preview.url}\nPress Ctrl+C to stop.", flush=True)
            shown = 0
            while True:
                await asyncio.sleep(REFRESH_S)
                if (calls := len(env.http_requests)) != shown:
                    # It is busy while a click is served, or while computer players hurry.
                    with suppress(simcord.SetupError, TimeoutError):
                        await preview.refresh()
                        shown = calls
