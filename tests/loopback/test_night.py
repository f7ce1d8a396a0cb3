"""A whole night of a weekly series, played by the real process on the strict Discord."""

from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage
from loopback.model import bits
from tests.loopback.verbs import titles

MINUTE = 60


async def test_nine_friends_play_a_night_through_a_crash(tmp_path):
    async with open_stage(tmp_path, 0.02, deal_pause=0.3, run_out_pause=0.05) as stage:
        world, players, channel = stage.world, stage.players, stage.channel()
        host, *_ = friends = [players.person() for _ in range(9)]
        world.member(host, channel.guild_id).permissions |= bits("create_events")
        players.pace(None)
        bot = await stage.start()

        async def restart(minutes_later):
            await bot.kill()
            stage.ahead_s += minutes_later * MINUTE
            return await stage.start()

        plan = {"when": "in 2 hours", "timezone": "UTC", "repeat": "weekly", "length": "4 deals"}
        await world.command(host, channel, "session schedule", **plan)
        for friend in friends:
            await players.press(friend, channel, "Going")
        await until(lambda: channel.guild.events)

        bot = await restart(119)
        (reminder,) = await until(lambda: world.pings)
        assert reminder.users == {int(it["id"]) for it in friends}

        bot = await restart(2)
        await players.wait_for(channel, "is open")
        (thread,) = await until(lambda: channel.threads)
        players.pace(0.03)
        call = next(it for it in channel.public if "is open" in it.text)
        for friend in friends:
            assert (await world.click(friend, call, call.buttons["Sit down"])).answer
        await players.wait_for(thread, "### Hand")
        await until(lambda: stage.sql("SELECT * FROM deals"))

        bot = await restart(0)
        players.pace(0.03)
        await until(lambda: stage.sql("SELECT * FROM nights"), patience_s=90)
        await players.wait_for(channel, "has ended")
        await players.wait_for(channel, "results")
        await until(lambda: thread.archived)
        assert await bot.terminate() == 0

        assert not stage.errors and not players.leaks, stage.log
        # A new process cannot know what the one before it left of a bucket.
        assert set(world.rejections) <= {429, 30046} and world.rejections.total() <= 4, (
            stage.rest.refused
        )
        assert all(it.text and not it.silent for it in world.pings)
        posts = [*channel.public, *thread.public]
        assert all(it.silent or it.notification in world.pings for it in posts)
        dealt = [
            it for it in (*titles(channel), *titles(thread)) if it.lstrip("# ").startswith("Hand ")
        ]
        assert len(dealt) == len(stage.sql("SELECT * FROM deals")) >= 6
        assert stage.sql("SELECT kind FROM records WHERE open AND kind != 'night'") == [
            ("session",)
        ]
        wallets = "SELECT count(*), sum(balance) FROM accounts WHERE kind = 'wallet'"
        assert stage.sql(wallets) == [(9, 9 * 1000_00)]
        assert (await stage.fivestud("audit"))[0] == 0
