"""What the bot says where it cannot play, at the start of a game and in ``/stud-admin check``."""

import pytest
import pytest_asyncio

from benchmarks.loopback.players import showing, until
from benchmarks.loopback.stage import open_stage
from loopback.model import BOT_ID, PRIVATE_THREAD, VOICE, Channel, bits
from tests.loopback.verbs import fail

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage(tmp_path_factory):
    async with open_stage(tmp_path_factory.mktemp("check")) as stage:
        await stage.start()
        stage.rest.token_buckets.window_s = stage.rest.route_buckets.window_s = 0.05
        yield stage
        assert not stage.errors, stage.log


async def check(stage, channel):
    """Returns the report, and what presses the button that follows it and returns its report."""
    admin = stage.players.person()
    stage.world.member(admin, channel.guild_id).permissions |= bits("manage_guild")
    asked = await stage.world.command(admin, channel, "stud-admin check")
    offer = await until(lambda: next((it for it in channel.seen_by(admin) if it.buttons), None))
    assert not channel.guild.events
    assert all(it.archived and not it.messages for it in channel.threads)

    async def click():
        await stage.world.click(admin, offer, offer.buttons["Try them"])
        await until(lambda: "I tried" in offer.text)
        return offer.text

    return asked.original.text, click


async def test_the_check_makes_each_call_and_leaves_nothing_behind(stage):
    report, click = await check(stage, channel := stage.channel())
    assert report.count(": works") == 10 and len(channel.threads) == 1
    assert (await click()).count(": works") == 5
    assert len(channel.messages) == 2 and not channel.public


async def test_the_check_gives_discords_code_for_each_call_that_fails(stage):
    channel = stage.channel()
    stage.world.deny(channel.guild_id, "create_events", "attach_files", "send_messages_in_threads")
    fail(stage, f"PATCH /webhooks/.*-{channel.id}-.*/messages/[0-9]", 400, code=50035)
    report, click = await check(stage, channel)
    for step in ("Post with a picture", "Thread", "Scheduled event"):
        assert f"{step}: **does not work**, error 50013" in report
    assert "Edit a private card: **does not work**, error 50035" in report
    assert "keeping the picture: not tried" in report and "Send a private card: works" in report

    fail(stage, "POST /interactions", 400, code=50035)
    report = await click()
    assert "to a click: **does not work**" in report and "Delete a private card: works" in report


async def test_a_voice_chat_without_connect_is_refused_at_the_start(stage):
    channel, person = stage.channel(VOICE), stage.players.person()
    stage.world.deny(channel.guild_id, "connect")
    assert (
        "I lack Connect" in (await stage.world.command(person, channel, "stud open")).original.text
    )
    report, _ = await check(stage, channel)
    assert "**Connect**" in report and "this channel can have none" in report


async def test_a_private_thread_is_refused_until_the_bot_is_added(stage):
    world, parent, person = stage.world, stage.channel(), stage.players.person()
    thread = Channel(world.new_id(), parent.guild, PRIVATE_THREAD, "secret", parent)
    world.channels[thread.id] = thread  # the bot is not told of it
    assert "@mention me" in (await world.command(person, thread, "stud open")).original.text
    assert not stage.sql("SELECT 1 FROM records WHERE channel_id = ?", thread.id)

    world.open(thread)
    await world.command(person, thread, "stud open")
    await until(lambda: showing(thread, "Sit down"))

    removal = {"id": str(thread.id), "guild_id": str(parent.guild_id), "member_count": 1}
    removal["removed_member_ids"] = [str(BOT_ID)]
    world.gateway.dispatch(parent.guild, "THREAD_MEMBERS_UPDATE", removal)
    assert "@mention me" in (await world.command(person, thread, "stud open")).original.text
