"""What an operator sees of the real process."""

import asyncio
import re
import time

import pytest

from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage
from bot.discord_ui.transport.permissions import INVITE
from bot.health import HEARTBEAT_S, STALE_S
from loopback.model import BOT_ID, UPDATE
from loopback.rest import SLOW, Fault


@pytest.fixture
async def stage(tmp_path):
    async with open_stage(tmp_path, shards=2, deal_pause=0.1, run_out_pause=0.1) as stage:
        yield stage


async def test_a_refused_token_gets_one_plain_sentence(stage):
    status, output = await stage.fivestud("run", token="a-wrong-token", log_level="warning")
    assert status == 1
    assert output.startswith("Discord refused DISCORD_TOKEN.") and output.count("\n") == 1


async def test_it_shards_as_advised_and_sigterm_lets_answers_arrive(stage):
    channels, players = [stage.channel(), stage.channel()], stage.players
    bot = await stage.start()
    await until(lambda: stage.gateway.connected == {0, 1})
    link = re.search(r"Invite the bot to a server: (\S+)", bot.log)[1]
    assert f"client_id={BOT_ID}" in link and f"permissions={INVITE.value}" in link
    assert "Public Bot is on" in bot.log

    players.pace(None)
    for channel in channels:
        await players.open_table(channel, 2)
    await until(lambda: all(map(players.to_act, channels)))
    stage.rest.faults.append(slow := Fault("POST /interactions", SLOW, seconds=0.5))
    clicks = [players.act(channel) for channel in channels]
    await until(lambda: slow.hits == 2)

    stopping = asyncio.create_task(bot.terminate())
    while not stopping.done():  # more keep coming, to the last moment
        stage.world.command(players.person(), channels[0], "chips balance")
        await asyncio.sleep(0.1)

    assert stopping.result() == 0
    assert any("restarting" in it.text for it in channels[0].messages.values())
    assert [click.answer for click in clicks] == [UPDATE, UPDATE]
    assert not re.search("Traceback|ERROR|WARNING", bot.log), bot.log
    assert bot.log.endswith("stopped\n")
    assert not stage.database.with_suffix(".db-wal").exists()
    (backup,) = (stage.folder / "backups").glob("*.db")
    assert (await stage.fivestud("audit", backup))[0] == 0


async def test_two_processes_share_a_database_and_a_third_is_refused(stage):
    channels = [stage.channel() for _ in range(4)]
    low, high = [await stage.launch(shard_count=4, shards=it) for it in ("0-1", "2-3")]
    await until(lambda: stage.gateway.connected == {0, 1, 2, 3})
    third = await stage.launch(shard_count=4, shards="1-2")
    stage.players.pace(0.02)
    await asyncio.gather(*(stage.players.open_table(it, 2, length="2 deals") for it in channels))
    for channel in channels:
        await stage.players.wait_for(channel, "Results")

    assert await third.ended() == 1
    assert "already serving shard 1" in third.log and stage.gateway.identifies == 4
    for process, own in ((low, channels[:2]), (high, channels[2:])):
        closed = re.findall(r"server=(\d+) table=\d+ deal=2 closed", process.log)
        assert sorted(closed) == [str(channel.guild_id) for channel in own]
    assert (await stage.fivestud("audit"))[0] == 0


async def test_a_gateway_that_dies_in_silence_fails_the_health_check_and_folds_nobody(stage):
    stage.world.shards = 1
    channel, players, gateway = stage.channel(), stage.players, stage.gateway
    bot = await stage.start()
    await until(lambda: stage.sql("SELECT * FROM pulses"))
    players.pace(None)
    await players.open_table(channel, 2, clock=10)
    await until(lambda: players.to_act(channel))
    gateway.down = True
    gateway.go_silent()
    assert await stage.fivestud("health") == (0, "The bot is well.\n")

    await until(lambda: "gone silent" in bot.log)
    ((pulse,),) = stage.sql("SELECT at FROM pulses")
    await asyncio.sleep(pulse + HEARTBEAT_S + 1 - time.time())
    stage.ahead_s = STALE_S - HEARTBEAT_S
    health = await stage.launch("health")
    assert await health.ended() == 1 and "cut off from Discord" in health.log

    gateway.down = False
    await until(lambda: gateway.connected)
    assert (await players.act(channel)).answer == UPDATE
    assert not players.timeouts
