"""Discord refuses, locks and loses things. One process with two shards meets it all."""

import asyncio

import pytest
import pytest_asyncio

from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage
from bot.core.record import Record
from loopback.model import ANNOUNCEMENT, ANNOUNCEMENT_THREAD
from tests.loopback.verbs import act, dealt, fail, titles

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("refusals")
    async with open_stage(folder, shards=2, deal_pause=0.05, computer_pause=0.05) as stage:
        bot = await stage.start()
        await until(lambda: stage.gateway.connected == {0, 1})
        stage.players.pace(None)
        yield stage
        assert await bot.terminate() == 0
        assert not stage.errors and not stage.players.leaks, stage.log
        assert (await stage.fivestud("audit"))[0] == 0


def table_in(stage, channel):
    sql = "SELECT state FROM records WHERE kind = 'table' AND channel_id = ?"
    return Record.load("table", stage.sql(sql, channel.id)[0][0])


def refusals(stage, channel):
    return [it for it in stage.rest.refused if f"/{channel.id}/" in it]


def pings(stage, channel):
    return [it for it in stage.world.pings if it.channel is channel]


async def test_a_turn_that_outlasts_an_outage_gets_a_new_clock_and_a_second_ping(stage):
    async def endure_an_outage():
        channel, _ = await dealt(stage, clock=10)
        await until(lambda: pings(stage, channel))
        stage.world.begin_outage(channel.guild_id)
        await asyncio.sleep(5.5)
        stage.world.end_outage(channel.guild_id)
        await until(lambda: len(pings(stage, channel)) == 2)
        assert table_in(stage, channel).deal.turn == 0 and not refusals(stage, channel)
        assert all("your turn" in it.text and not it.silent for it in pings(stage, channel))

    async def lose_a_ping():
        channel, _ = await dealt(stage, clock=10)
        blocked = fail(stage, f"POST /channels/{channel.id}/", 400, times=99, code=200000)
        await until(lambda: blocked.hits)
        await act(stage, channel, "Bring")
        assert blocked.hits == 1 and table_in(stage, channel).hidden_since is None
        stage.rest.faults.remove(blocked)

    await asyncio.gather(endure_an_outage(), lose_a_ping())


async def test_one_shards_new_connection_leaves_the_others_clocks_alone(stage):
    channels = sorted((stage.channel() for _ in range(2)), key=lambda it: it.guild_id >> 22 & 1)
    for channel in channels:
        await dealt(stage, channel)
    before = [table_in(stage, it).clock.deadline for it in channels]
    stage.gateway.cut(1, resumable=False)
    await until(lambda: table_in(stage, channels[1]).clock.deadline > before[1])
    await stage.world.command(stage.players.person(), channels[0], "stud sit")
    assert table_in(stage, channels[0]).clock.deadline == before[0]


async def test_a_locked_channel_is_left_in_peace_and_shows_the_next_deal_once_unlocked(stage):
    channel, _ = await dealt(stage)
    stage.world.deny(channel, "send_messages")
    await act(stage, channel, "Bring")
    await act(stage, channel, "Fold")
    await until(lambda: table_in(stage, channel).hidden_since)
    for _ in range(3):
        await stage.world.command(stage.players.person(), channel, "stud sit")
    assert len(refusals(stage, channel)) == 2  # with its picture, and without

    stage.world.allow(channel, "send_messages")
    await until(lambda: not table_in(stage, channel).hidden_since)
    assert titles(channel)[-1] == "### Hand 2"
    assert channel.public[-1].files and channel.public[-1].silent
    await act(stage, channel, "Bring")


@pytest.mark.parametrize("trouble", ["removal", "locked thread"])
async def test_a_table_that_is_shut_out_comes_back_without_a_restart(stage, trouble):
    world, parent = stage.world, stage.channel()
    thread, _ = await dealt(stage, world.add_channel(parent.guild_id, parent.id))
    if trouble == "removal":
        world.remove_bot(thread.guild_id)
    else:
        world.archive(thread, locked=True)
    await until(lambda: table_in(stage, thread).hidden_since)
    if trouble == "removal":
        world.invite_bot(thread.guild_id)
    else:
        world.reopen(thread)
    await until(lambda: not table_in(stage, thread).hidden_since)
    await act(stage, thread, "Bring")
    assert not refusals(stage, thread)


async def test_a_thread_fits_an_announcement_channel_and_is_archived_after_its_game(stage):
    channel, _ = await dealt(stage, stage.channel(ANNOUNCEMENT))
    learner = stage.players.person()
    await stage.world.command(
        learner, channel, "stud practice", opponents=1, level="easy", public=True
    )
    (thread,) = await until(lambda: channel.threads)
    await stage.players.wait_for(thread, "### Hand")
    assert thread.type == ANNOUNCEMENT_THREAD and not thread.archived
    await stage.world.command(learner, thread, "stud leave")
    await until(lambda: thread.archived)
    assert not refusals(stage, thread)


async def test_a_burst_of_edits_keeps_within_its_bucket(stage, monkeypatch):
    monkeypatch.setattr(stage.rest.route_buckets, "limit", 2)
    monkeypatch.setattr(stage.rest.route_buckets, "window_s", 0.5)
    channel, _ = await dealt(stage)
    for _ in range(6):
        await stage.world.command(last := stage.players.person(), channel, "stud sit")
        await stage.players.wait_for(channel, last["username"].title())
    assert not refusals(stage, channel)
