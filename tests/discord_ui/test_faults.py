"""Faults that need time to pass. The others are in tests/loopback."""

from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.discord_ui.presenters import wanted_posts
from bot.runtime import overload
from bot.storage.connection import connect
from tests.discord_ui.nights import evening
from tests.room import buttons


def timeouts(room):
    return sum(seat.timeouts for seat in room.table().seats)


def dispatch(room, event):
    with room.env._bot_scope():  # outside it, the bot would see the real clock
        room.env.bot.dispatch(event, 0)


async def test_the_clock_waits_for_a_deal_that_discord_will_not_show(room):
    await room.start(room.alice, room.bob)
    await room.play_out()
    room.env.inject_error("*", "/channels/*", status=503, times=None)
    await room.wait(300)
    assert room.table().deal.number == 2 and not timeouts(room)

    room.env.backend.faults.clear()
    while "### Hand 2" not in room.text():
        await room.wait(1)
    await room.wait(27)
    assert not timeouts(room)
    await room.wait(34)
    assert timeouts(room)


async def test_a_table_that_cannot_be_drawn_finishes_its_deal_and_pays(room, monkeypatch, caplog):
    await room.start(room.alice, room.bob)
    monkeypatch.setattr(wanted_posts, "posts_of", lambda *args, **kwargs: 1 / 0)
    await room.wait(3900)
    assert not room.table() and room.wallet(room.alice) + room.wallet(room.bob) == 2000
    assert caplog.text.count("table=1 deal=1 failed to draw") == 1
    caplog.clear()


async def test_a_locked_database_refuses_a_click_and_gives_its_player_a_new_clock(
    room, monkeypatch
):
    monkeypatch.setattr("bot.storage.database.LOCK_WAIT_S", -1)
    await room.start(room.alice, room.bob)
    await room.wait(28)
    with closing(connect(room.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "cannot save" in await room.click(room.to_act(), "Bring in")
    await room.wait(20)
    assert room.table().deal.turn == 0
    await room.act("Bring in")


@pytest.mark.parametrize("resumed", [True, False])
async def test_nobody_is_folded_while_the_gateway_is_down(room, resumed):
    await room.start(room.alice, room.bob)
    dispatch(room, "shard_disconnect")
    await room.wait(120)
    dispatch(room, "shard_resumed" if resumed else "shard_connect")
    await room.wait(59)  # a clock and a time bank
    assert not timeouts(room)
    await room.wait(2)
    assert timeouts(room)


async def test_removal_from_the_server_finishes_the_deal_and_pays_everybody(room):
    await room.start(room.alice, room.bob)
    room.env.backend.remove_guild(room.guild.id)
    await room.wait(300)
    assert not room.table() and room.sql("SELECT count(*) FROM deals") == [(1,)]
    assert room.wallet(room.alice) + room.wallet(room.bob) == 2000


async def test_an_overloaded_bot_refuses_new_tables_and_deals_on(room, monkeypatch):
    elsewhere = room.guild.create_text_channel("more")
    await room.start(room.alice, room.bob)
    with monkeypatch.context() as patch, room.env._bot_scope():
        patch.setattr(overload, "SLOW_S", -1)
        for _ in range(overload.MAX_SLOW):
            await room.env.bot.parts.runner.run(lambda tx: None)
    assert "try again in a few minutes" in await room.run(room.carol, "stud open", elsewhere)
    await room.act("Bring in")
    await room.wait(overload.WINDOW_S + 1)
    await room.run(room.carol, "stud open", elsewhere)
    assert room.table(elsewhere)


async def test_a_refused_table_is_tried_each_minute_and_nobody_times_out_unseen(room):
    await room.start(room.alice, room.bob)
    await room.play_out()
    room.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    before = len(room.env.http_requests)
    await room.wait(600)
    assert len(room.env.http_requests) - before == 10 + 1  # and a word to the last who clicked
    assert room.table().hidden_since and not timeouts(room)
    room.env.backend.faults.clear()
    await room.wait(10)
    assert "### Hand 2" in room.text() and not room.table().hidden_since


async def test_a_night_that_not_everybody_can_see_gets_no_event(room):
    closed = {
        room.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        room.admin: discord.PermissionOverwrite(view_channel=True),
    }
    secret = room.guild.create_text_channel("secret", overwrites=closed)
    seeing = Overwrite(room.env.bot.user.id, 1, discord.Permissions(view_channel=True).value, 0)
    room.env.backend.get_channel(secret.id).overwrites.append(seeing)
    await room.run(room.admin, "session schedule", secret, when="friday 8pm", timezone="London")
    assert evening.night(room) and not evening.events(room)
    await evening.schedule(room, name="Open to all")
    assert [it.name for it in evening.events(room)] == ["Open to all"]


async def test_a_slow_tables_message_that_a_crash_left_unrecorded_goes_once_it_is_played(room):
    await room.start(room.alice, room.bob, pace="slow")
    first = room.shown()
    room.sql("DELETE FROM posts WHERE message_id = ?", first.id)
    await room.restart()
    call = next(it for it in buttons(first) if it["label"].startswith("Call"))
    await room.press(room.to_act(), first, call["custom_id"])
    await room.wait(1)
    assert room.text().count("### Hand") == 1
    assert room.shown().id != first.id
