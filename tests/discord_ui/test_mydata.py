import json
import sqlite3
import tomllib
from contextlib import closing

import pytest

from bot.message import Message
from bot.render.messages import say
from tests.books import files_of, rows_of
from tests.discord_ui.test_chips import play_worked_deal
from tests.room import text_of

pytestmark = pytest.mark.usefixtures("quick_jobs")


async def erase(room, member):
    await room.run(member, "stud mydata")
    await room.click(member, "Erase my data")
    await room.click(member, "Confirm")
    assert "Your data is erased" in text_of(room.private(member)[-1])


def everything_stored(room):
    with closing(sqlite3.connect(room.settings.database)) as db:
        return "\n".join(db.iterdump()).lower()


async def test_a_member_downloads_their_own_data(room):
    assert "I keep no name" in await room.run(room.bob, "stud mydata")
    await play_worked_deal(room, room.alice, room.bob, length="1 deal")
    await room.press(room.bob, room.shown(), "ping:1")
    room.sql("INSERT INTO lessons SELECT id, 'bring-in' FROM members WHERE name = 'Bob'")
    room.sql("INSERT INTO quiet_hours SELECT id, 23, 7, 'UTC' FROM members WHERE name = 'Bob'")
    await room.run(room.admin, "stud-admin ban", member=room.bob, reason="rude")
    await room.run(room.bob, "stud mydata")
    await room.click(room.bob, "Download")
    files = files_of(room)
    profile = json.loads(files["profile.json"])
    assert (profile["user_id"], profile["tips_shown"]) == (str(room.bob.id), ["bring-in"])
    assert profile["table_pings"] == [{"channel_id": str(room.channel.id), "last_pinged_at": None}]
    assert profile["quiet_hours"] == {"from": 23, "to": 7, "zone": "UTC"}
    assert profile["ban"] == {"until": None, "reason": "rude"}
    assert [row["balance"] for row in rows_of(files["wallet.csv"])] == ["993", "900", "1000"]
    assert [row["net"] for row in rows_of(files["results.csv"])] == ["-7"]
    assert list(tomllib.loads(files["deals.phhs"].decode())) == ["deal-1"]


async def test_erasing_leaves_no_name_or_id_and_the_books_balanced(room):
    alice, admin = room.alice, room.admin
    await room.run(alice, "stud practice", public=True, opponents=1)
    await room.run(alice, "stud leave")
    await play_worked_deal(room, alice, room.bob)
    await room.run(admin, "stud-admin grant", member=alice, amount="5", reason="for Ally")
    note = f"<@{alice.id}>'s birthday"
    await room.run(admin, "stud-admin grant", everyone=True, amount="5", reason=note)
    await room.run(admin, "session schedule", when="friday 8pm", timezone="UTC")
    await room.click(alice, "Going")
    await room.run(alice, "stud leave")
    await erase(room, alice)

    for trace in ("alice", "ally", str(alice.id)):
        assert trace not in everything_stored(room)
    assert room.records("night")[0].answered("going") == []
    assert "**Former player** wins 14" in room.text()
    assert "Former player's birthday" in await room.run(room.bob, "chips history")
    assert "Former player bets 2" in await room.run(room.bob, "stud hand")
    assert "Your card" not in await room.run(alice, "stud hand")
    assert "Former" not in await room.run(room.bob, "chips top")
    assert "no wallet here" in await room.run(room.bob, "chips give", member=alice, amount="1")
    await room.run(admin, "stud-admin undo")
    assert "The audit passes" in await room.run(admin, "stud-admin audit")


async def test_erasing_earns_neither_starting_chips_nor_a_second_refill(room):
    await room.run(room.alice, "chips give", member=room.bob, amount="1000")
    await room.run(room.alice, "chips daily")
    for _ in range(2):
        await erase(room, room.alice)
        assert await room.run(room.alice, "chips balance") == "Wallet: **0**"
        assert "had today's refill" in await room.run(room.alice, "chips daily")
    await room.wait(24 * 3600)
    assert "You get **200**" in await room.run(room.alice, "chips daily")


async def test_erasing_waits_for_a_seat_an_entry_or_a_hosted_game_and_can_be_declined(room):
    other = room.guild.create_text_channel("other")
    await room.run(room.alice, "stud open")
    await room.run(room.alice, "stud open", other, format="tournament")
    await room.run(room.carol, "stud sit", other)
    await room.run(room.bob, "chips balance")
    await room.run(room.bob, "stud mydata")
    await room.click(room.bob, "Erase my data")
    await room.run(room.bob, "stud sit")
    assert "You are at the table" in await room.click(room.bob, "Confirm")
    await room.click(room.bob, "Keep")
    for member, why in ((room.alice, "You are a host"), (room.carol, "in the tournament")):
        await room.run(member, "stud mydata")
        assert why in await room.click(member, "Erase my data")
    assert room.sql("SELECT * FROM erasures") == []


async def test_a_member_named_like_a_stored_word_is_erased_without_harm(room):
    cash, namesake = room.member("cash"), room.member("Cash")
    await play_worked_deal(room, namesake, cash)
    await room.run(cash, "stud leave")
    await erase(room, cash)
    table = room.table()
    assert table.kind == "cash"
    assert [it.name for it in table.deal.players] == ["Cash", "Former player"]


async def test_a_nickname_that_is_a_common_word_changes_nobody_elses_text(room):
    title, note = "Poker night for a Former player", "poker, says a former player"
    await room.run(room.admin, "session schedule", when="friday 8pm", timezone="UTC", name=title)
    await room.run(room.admin, "stud-admin grant", member=room.bob, amount="5", reason=note)
    for nickname in "Poker", "Former", "player":
        member = room.member(nickname)
        await room.click(member, "Going")
        await erase(room, member)
    assert [it.plan.name for it in (*room.records("night"), *room.records("session"))] == [
        title
    ] * 2
    assert room.sql("SELECT note FROM memos") == [(note,)]


async def test_a_kick_outlasts_erasure(room):
    await room.run(room.alice, "stud open")
    await room.run(room.bob, "stud sit")
    await room.run(room.alice, "stud kick", member=room.bob)
    await erase(room, room.bob)
    await room.run(room.bob, "chips daily")
    assert await room.run(room.bob, "stud sit") == say(Message("seat.barred"))
