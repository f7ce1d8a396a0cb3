"""A table never dies in silence: it goes without pictures, or says that it cannot be shown."""

import logging
from types import SimpleNamespace

import discord
import pytest

from bot.discord_ui.transport import layout
from tests.room import text_of

DECK = "KhQc 9cQh 4dJs 2c3c 7d5s"


def refuse_uploads(monkeypatch, code, kind=""):
    """Returns the names of the files that were refused. simcord cannot refuse only uploads."""
    refused, upload = [], layout._upload

    async def refusing(file):
        if not file.name.startswith(kind):
            return await upload(file)
        refused.append(file.name)
        raise discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": code})

    monkeypatch.setattr(layout, "_upload", refusing)
    return refused


@pytest.mark.parametrize("code", [400001, 50035, 50013])
async def test_a_table_whose_uploads_are_refused_is_played_in_text(room, monkeypatch, code):
    refused = refuse_uploads(monkeypatch, code)
    await room.start(room.alice, room.bob, decks=[DECK])
    assert "Bob **99** `?? Q♥" in text_of(room.shown())
    assert "K♥" in text_of(room.private(room.alice)[-1])
    assert "K♥" in await room.click(room.alice, "My card")
    await room.play_out()
    assert "wins" in text_of(room.shown())
    assert len(refused) == 2  # the table's first, and that of `My card`


async def test_pictures_come_back_some_minutes_after_a_refusal_in_mid_deal(room, monkeypatch):
    await room.start(room.alice, room.bob, decks=[DECK], clock=300)
    with monkeypatch.context() as patch:
        refuse_uploads(patch, 50035)
        await room.act("Bring in", "Call")
    assert "Round 2 of 4" in text_of(room.shown())
    await room.wait(301)
    await room.act("Check")
    assert room.shown().attachments


async def test_a_hole_card_goes_without_its_picture_alone(room, monkeypatch):
    refuse_uploads(monkeypatch, 400001, "hole")
    await room.start(room.alice, room.bob, decks=[DECK], game="last-down")
    await room.act("Bring in", "Call", *["Check"] * 4)
    assert room.shown().attachments
    assert "K♥\ufe0e 7♦" in text_of(room.private(room.alice)[-1])


async def test_a_cards_failed_edit_is_logged(room, caplog):
    caplog.set_level(logging.INFO)
    await room.start(room.alice, room.bob, decks=[DECK])
    await room.click(room.bob, "Call any")
    room.env.inject_error("PATCH", "/webhooks/*", status=503, times=None)
    await room.act("Bring in")
    assert "could not edit a card: 503" in caplog.text


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (503, 0)])
async def test_the_last_to_click_is_told_once_that_a_game_cannot_be_shown(room, status, code):
    await room.run(room.alice, "stud open")
    for player in room.alice, room.bob:
        await room.click(player, "Sit down")
    room.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    await room.click(room.alice, "Deal")
    await room.wait(300)
    (told,) = room.private(room.alice)
    assert f"I cannot post the table in <#{room.channel.id}>" in text_of(told)
    assert not room.private(room.bob)


async def test_so_is_the_one_whose_table_cannot_get_its_thread(room):
    await room.start(room.alice, room.bob)
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50001, times=None)
    await room.run(room.carol, "stud practice", public=True)
    await room.wait(61)
    assert "I cannot post the table" in "".join(map(text_of, room.private(room.carol)))
