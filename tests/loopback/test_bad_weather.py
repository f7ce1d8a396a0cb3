"""Faults that simcord cannot make. One process meets them all, each at a table of its own."""

import asyncio

import pytest
import pytest_asyncio

from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage
from loopback.model import DEFERRED, EPHEMERAL, MESSAGE, THINKING, UPDATE
from loopback.rest import LOST, SLOW, SLOW_UPLOAD
from tests.loopback.verbs import act, dealt, fail, titles, turns_taken

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def weather(tmp_path_factory):
    async with open_stage(tmp_path_factory.mktemp("weather"), deal_pause=0.05) as stage:
        stage.bot = await stage.start()
        stage.players.pace(None)
        yield stage
        assert await stage.bot.terminate() == 0
        assert not stage.errors and not stage.players.leaks, stage.log
        assert (await stage.fivestud("audit"))[0] == 0


@pytest.fixture
def stage(weather):
    weather.rest.faults.clear()
    return weather


async def test_each_kind_of_call_may_fail_in_each_way_and_nothing_is_posted_twice(stage):
    async def endure(what):
        channel = stage.channel()
        faults = [fail(stage, f"POST /channels/{channel.id}/messages", what)]
        await dealt(stage, channel)
        await act(stage, channel, "Bring")
        faults.append(fail(stage, f"POST /interactions/.*-{channel.id}-", what))
        await act(stage, channel, "Fold")
        await until(lambda: titles(channel)[1:] == ["Hand 1", "### Hand 2"])
        return [fault.hits for fault in faults]

    hits = await asyncio.gather(*map(endure, (429, 500, 503, LOST)))
    assert hits == [[1, 1]] * 4


async def test_a_lobby_whose_reply_is_lost_is_not_posted_again(stage):
    lost = fail(stage, "POST /interactions", LOST)
    channel, _ = await dealt(stage)
    assert lost.hits and titles(channel) == ["## Five-Card Stud", "### Hand 1"]


async def test_a_deal_played_on_while_its_posting_is_in_doubt_is_brought_up_to_date(stage):
    channel = stage.channel()
    fail(stage, f"POST /channels/{channel.id}/", LOST)
    await dealt(stage, channel)
    await act(stage, channel, "Bring")
    assert titles(channel) == ["## Five-Card Stud", "### Hand 1"]


async def test_a_hole_card_whose_reply_is_lost_still_arrives(stage):
    channel = stage.channel()
    people = await stage.players.open_table(channel, 2, deal=False, clock=300)
    *_, guest_sitting_down = stage.world.interactions.values()
    lost = fail(stage, f"POST /webhooks/.*{guest_sitting_down.token}", LOST)
    await stage.players.press(people[0], channel, "Deal")
    cards = [stage.players.cards[person["id"], 1] for person in people]
    await until(lambda: list(map(len, cards)) == [1, 2])
    assert lost.hits and all(len({it.text for it in told}) == 1 for told in cards)


async def test_replayed_and_simultaneous_clicks_are_one_action(stage):
    channel, _ = await dealt(stage)
    clicks = [stage.players.act(channel) for _ in range(5)]
    stage.world.deliver(clicks[0])
    answers = [(await click).answer for click in clicks]
    assert answers.count(UPDATE) == 1 and all(answers)
    assert turns_taken(stage, channel) == 1


async def test_tokens_that_discord_takes_for_expired_do_not_stop_the_game(stage, monkeypatch):
    channel, _ = await dealt(stage)
    monkeypatch.setattr(stage.world, "token_life_s", 0)
    await act(stage, channel, "Bring")
    await act(stage, channel, "Fold")
    await until(lambda: titles(channel)[1:] == ["Hand 1", "### Hand 2"])
    assert stage.world.rejections[50027]


async def test_a_stuck_call_holds_up_neither_a_click_nor_another_table(stage):
    channel, (host, _) = await dealt(stage)
    stuck = fail(stage, f"DELETE /channels/{channel.id}/", SLOW, seconds=8)
    await stage.world.command(host, channel, "stud table")
    await until(lambda: stuck.hits)
    assert (await act(stage, channel)).answer == UPDATE
    other, _ = await dealt(stage)
    assert (await act(stage, other)).answer == UPDATE


async def test_a_routine_resume_redraws_nothing(stage):
    channel, _ = await dealt(stage)
    before, resumes = stage.players.turns[channel].text, stage.gateway.resumes
    stage.gateway.ask_to_reconnect()
    await until(lambda: stage.gateway.resumes > resumes)
    other, _ = await dealt(stage)
    await act(stage, other)
    assert stage.log.count("caught up") == 1 and stage.players.turns[channel].text == before


async def test_a_full_disk_refuses_the_click_and_then_the_game_goes_on(stage):
    channel, _ = await dealt(stage)
    await stage.bot.order("disk", "full")
    click = await stage.players.act(channel)
    await until(lambda: click.said)
    await stage.bot.order("disk", "fine")
    assert "cannot save anything" in click.said[0].text and turns_taken(stage, channel) == 0
    assert f"server={channel.guild_id}" in stage.log.partition("could not use")[0][-100:]
    await act(stage, channel)


async def test_a_slow_commit_defers_an_answer_in_private_and_holds_up_no_card(stage):
    channel, (host, _) = await dealt(stage)
    await stage.bot.order("commit_s", 2)
    slow = stage.world.command(stage.players.person(), channel, "chips balance")
    card = await stage.world.command(host, channel, "stud card")
    assert card.answer == MESSAGE and not slow.answer
    assert (await slow).answer == THINKING
    await stage.bot.order("commit_s", 0)
    await until(lambda: "Wallet" in slow.original.text)
    assert slow.original.flags & card.original.flags & EPHEMERAL


async def test_a_slow_upload_never_costs_an_acknowledgement(stage):
    channel, (host, _) = await dealt(stage)
    before = stage.players.turns[channel].files
    assert (await act(stage, channel, "Bring")).answer == UPDATE
    fail(stage, f".*-{channel.id}-", SLOW_UPLOAD, times=2, seconds=3.1)
    helped = stage.world.command(host, channel, "stud help")
    assert (await act(stage, channel, "Call")).answer == DEFERRED
    assert stage.players.turns[channel].files not in (before, set())
    assert (await helped).answer == THINKING
    await until(lambda: helped.original.files)
    assert helped.original.flags & EPHEMERAL


async def test_a_picture_is_kept_and_uploaded_again_if_discord_refuses_that(stage):
    channel, _ = await dealt(stage)
    message = stage.players.turns[channel]
    (picture,) = message.attachments
    await act(stage, channel, "Bring")
    assert message.attachments == [picture]

    channel, _ = await dealt(stage)
    message = stage.players.turns[channel]
    picture = message.attachments.pop()
    assert (await act(stage, channel, "Bring")).answer == UPDATE
    assert message.files == {picture.filename} and stage.world.rejections[50035] == 1


async def test_a_click_overtakes_an_edit_that_a_rate_limit_holds_up(stage):
    channel, _ = await dealt(stage)
    limited = fail(stage, f"PATCH /channels/{channel.id}/", 429, seconds=2.5)
    await stage.world.command(stage.players.person(), channel, "stud sit")
    await until(lambda: limited.hits)
    assert (await act(stage, channel, "Bring")).answer == UPDATE
    message = stage.players.turns[channel]
    edited_at = message.edited_at
    await asyncio.sleep(limited.seconds + 0.3)
    assert message.edited_at == edited_at


async def test_a_post_that_uses_up_its_bucket_can_be_clicked_at_once(stage, monkeypatch):
    monkeypatch.setattr(stage.rest.route_buckets, "limit", 1)
    channel, _ = await dealt(stage)
    assert (await act(stage, channel, "Bring")).answer == UPDATE


async def test_word_of_a_deleted_place_returns_the_stacks_at_once(stage):
    world, parent = stage.world, stage.channel()
    places = [stage.channel(), world.add_channel(parent.guild_id, parent.id)]
    for place in (*places, parent):
        await stage.players.open_table(place, 2, deal=False)
    world.delete_channel(places[0])
    world.delete_channel(places[1])

    def seated():
        sql = """SELECT DISTINCT channel_id FROM accounts JOIN records ON holder_id = records.id
                 WHERE accounts.kind = 'stack' AND balance AND channel_id IN (?, ?, ?)"""
        return stage.sql(sql, parent.id, *(place.id for place in places))

    await until(lambda: seated() == [(parent.id,)])
