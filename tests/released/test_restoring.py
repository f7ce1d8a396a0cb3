"""Restores of the released database, whose games have gone on since it was copied."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from tests.released.saved import SAVED, old_button, rebuild_server, stop, write_database
from tests.released.test_v5 import PLAYING
from tests.released.verbs import offered, play_to_the_end
from tests.room import buttons

LIVE_DEALS = """SELECT state ->> '$.deal.number', state ->> '$.deal.seal' FROM records
                WHERE kind = 'table' AND state ->> '$.deal.seal' NOT IN (SELECT seal FROM deals)"""
LATEST = """SELECT (SELECT seq FROM sqlite_sequence WHERE name = 'records'),
                   (SELECT max(deals) FROM servers)"""


@pytest.fixture
async def playing(room, monkeypatch):
    monkeypatch.setenv("FIVESTUD_DATABASE", str(room.settings.database))
    room.rng.seed(2)  # the released database was dealt with the usual seed
    await rebuild_server(room)
    write_database(room.settings.database)
    await room.restart()
    await room.wait(2)
    yield room
    assert main(["audit"]) == 0


async def lose_the_database(room):
    await stop(room)
    for suffix in ("", "-wal", "-shm"):
        Path(f"{room.settings.database}{suffix}").unlink(missing_ok=True)


def seals(deals):
    return {seal for _, seal in deals}


def add_litestreams_table(room):
    room.sql("CREATE TABLE _litestream_seq (id INTEGER PRIMARY KEY, seq INTEGER)")


async def open_a_table(room, name):
    channel = room.guild.create_text_channel(name)
    await room.run(room.who["Frank"], "stud open", channel)
    return room.sql("SELECT id FROM records WHERE channel_id = ?", channel.id)[0][0]


async def test_a_released_backup_finishes_no_seen_deal_and_reuses_no_number(playing):
    room, seen = playing, playing.sql(LIVE_DEALS)
    assert len(seen) == 5
    write_database(Path("backup.db"))
    for round in range(2):  # the same backup, twice
        await play_to_the_end(room, "cash")
        await open_a_table(room, f"lost-{round}")
        ((last_id, last_deal),) = room.sql(LATEST)
        said = {name: await room.who["Sam"].send(it, "hello?") for name, it in room.where.items()}
        await lose_the_database(room)
        assert main(["restore", "backup.db"]) == 0
        await room.restart()
        await room.wait(10)

        dealt = room.sql(LIVE_DEALS)
        assert len(dealt) == 5
        assert all(last_deal < number < 10_000 for number, _ in dealt)
        assert last_id < await open_a_table(room, f"new-{round}") < 10**15
        for name in *SAVED["to_act"], "lobby", "tournament-lobby", "paused":
            below = [it for it in room.public(room.where[name]) if it.id > said[name].id]
            assert any(map(buttons, below)), name

    for channel in PLAYING:
        await play_to_the_end(room, channel)
    assert not seals(seen) & seals(room.sql("SELECT number, seal FROM deals"))
    assert room.sql("SELECT count(*) FROM deals WHERE table_id = 20") == [(4,)]  # its whole length


async def test_a_backup_is_as_safe_when_it_is_only_copied_into_place(playing):
    room, seen = playing, playing.sql(LIVE_DEALS)
    assert main(["backup", "backup.db"]) == 0
    await lose_the_database(room)
    shutil.copyfile("backup.db", room.settings.database)
    await room.restart()
    await room.wait(10)
    dealt = room.sql(LIVE_DEALS)
    assert offered(room, "cash")
    void, old_id = old_button(room, "cash", "Complete")
    assert void not in room.messages(room.where["cash"])
    await room.press(room.who["Carol"], room.shown(room.where["cash"]), old_id)
    assert room.last.ephemeral
    assert not seals(seen) & seals(dealt)

    await room.restart()
    assert room.sql(LIVE_DEALS) == dealt  # only the first start after it voids


@pytest.mark.skipif(sys.platform != "linux", reason="it takes extended attributes")
async def test_under_litestream_a_restart_keeps_the_deals_and_a_restore_voids_them(playing):
    room, seen = playing, playing.sql(LIVE_DEALS)
    add_litestreams_table(room)
    await room.restart()
    assert room.sql(LIVE_DEALS) == seen

    with (
        closing(sqlite3.connect(room.settings.database)) as live,
        closing(sqlite3.connect("replica.db")) as replica,
    ):
        live.backup(replica)
    await lose_the_database(room)
    shutil.copyfile("replica.db", room.settings.database)
    await room.restart()
    assert not seals(seen) & seals(room.sql(LIVE_DEALS))
    assert room.settings.database.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("lost", "skipped"), [(False, 0), (True, 500)])
async def test_deal_numbers_stay_small_after_a_restore_of_yesterdays_backup(
    room, monkeypatch, lost, skipped
):
    monkeypatch.setenv("FIVESTUD_DATABASE", str(room.settings.database))
    await room.start(room.alice, room.bob)
    assert main(["backup", "backup.db"]) == 0
    await room.next_deal()
    await room.next_deal()
    await (lose_the_database(room) if lost else stop(room))
    for _ in range(2):  # the second replaces a copy that was never served
        assert main(["restore", "backup.db"]) == 0
    await room.restart(down_for=23 * 3600)
    await room.wait(10)
    await room.start(room.carol, room.dave)
    assert room.table().deal.number == (1 if lost else 3) + skipped + 1


async def test_a_button_whose_number_comes_again_plays_only_its_pressers_own_turn(room):
    await room.start(room.alice, room.bob)
    other = room.guild.create_text_channel("other")
    await room.run(room.carol, "stud open", other)
    deal, player = room.table().deal, room.to_act()
    waiting = room.bob if player is room.alice else room.alice
    for who, message, button in (
        (player, room.shown(other), f"act:{deal.number}:0:pb:0"),
        (player, room.shown(), f"act:{deal.number}:3:cc:0"),
        (player, room.shown(), f"act:{deal.number}:0:cbr:5000"),
        (waiting, room.shown(), f"act:{deal.number}:0:pb:0"),
        *((waiting, room.shown(), f"{it}:{deal.number}") for it in ("hand", "phh", "post-deal")),
    ):
        await room.press(who, message, button)
        assert room.last.ephemeral
        assert not room.last.response.attachments
        assert room.table().deal.turn == 0
