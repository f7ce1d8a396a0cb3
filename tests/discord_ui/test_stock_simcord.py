"""The bot as it is built runs in simcord as it comes, with its own timers running."""

import simcord

from bot.app import create_bot
from bot.settings import Settings


async def test_bursts_of_calls_settle(tmp_path):
    async with simcord.run(create_bot(Settings(database=tmp_path / "stock.db"))) as env:
        user = env.create_user("Alice")
        guild = env.create_guild(owner=user)
        channel, host = guild.create_text_channel("poker"), guild.add_member(user)
        await host.slash(
            channel, "session schedule", when="friday 8pm", timezone="London", repeat="weekly"
        )
        for _ in range(2):
            assert (await host.slash(channel, "session skip")).acknowledged
        await env.advance_time(16 * 24 * 3600)
        assert (await host.slash(channel, "session list")).acknowledged
        assert env.bot.parts.limiter.waiting == 0 and len(channel.history()) > 5
