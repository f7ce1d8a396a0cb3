"""A slow table in a thread, through a kill, a day's outage and the thread's archiving."""

from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage

DAY = 24 * 3600


async def test_one_tap_shows_a_card_and_play_goes_on_in_a_thread_archived_since_a_kill(tmp_path):
    async with open_stage(tmp_path) as stage:
        world, players, bot = stage.world, stage.players, await stage.start()
        players.pace(None)
        home = stage.channel()
        thread = world.add_channel(home.guild_id, home.id)
        await players.open_table(thread, 2, pace="slow")
        await until(lambda: world.pings and stage.sql("SELECT drawn FROM slots") == [(1,)])
        person = players.to_act(thread)
        await bot.kill()
        stage.ahead_s += DAY
        world.archive(thread)
        bot = await stage.start()
        redrawn = "SELECT drawn AND NOT owed_s FROM slots"
        await until(lambda: not thread.archived and stage.sql(redrawn) == [(1,)])
        assert len(world.pings) == 1
        await bot.kill()
        world.archive(thread)
        bot = await stage.start()
        await until(lambda: "caught up with 0 records" in bot.log)
        assert thread.archived

        assert "your card" in (await players.press(person, thread, "My card")).said[0].text
        await players.act(thread, "Call")
        await until(lambda: len(world.pings) == 2 and len(thread.public) == 2)
        assert players.to_act(thread)
        assert not stage.errors and not players.leaks

        world.begin_outage(home.guild_id)
        await until(lambda: "is unavailable" in bot.log)
        world.end_outage(home.guild_id)
        await until(lambda: stage.sql("SELECT 0 < owed_s AND owed_s < 60 FROM slots") == [(1,)])
