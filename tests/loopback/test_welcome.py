"""Each server is welcomed once, whenever it invites the bot and whatever happens afterwards."""

import sqlite3
from contextlib import closing

from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage
from bot.discord_ui.commands.welcome import NEW_FOR_S
from bot.storage import members


async def test_only_a_new_server_is_welcomed_and_only_once(tmp_path):
    async with open_stage(tmp_path) as stage:
        world = stage.world

        def invite():
            """Returns the first channel in which the bot may post."""
            guild_id = world.add_guild(with_bot=False)
            shut, chat, _ = (world.add_channel(guild_id) for _ in range(3))
            world.deny(shut, "send_messages")
            world.invite_bot(guild_id)
            return chat

        async def welcomed(channel):
            await until(lambda: channel.public)
            return channel

        invite()
        stage.ahead_s += NEW_FOR_S + 1
        while_down = invite()
        bot = await stage.start()
        await welcomed(while_down)
        while_up = await welcomed(invite())
        await bot.kill()

        played = invite()  # as if it had the bot before there was a welcome
        with closing(sqlite3.connect(stage.database)) as db, db:
            members.save(db, played.guild_id, 1, "Ann", "ann")
        await stage.start()
        after_restart = await welcomed(invite())
        world.begin_outage(while_up.guild_id)
        world.end_outage(while_up.guild_id)
        last = await welcomed(invite())

        posts = [it.id for it in world.channels.values() for _ in it.public]
        assert posts == [it.id for it in (while_down, while_up, after_restart, last)]
        assert not stage.errors and not world.rejections, stage.log
