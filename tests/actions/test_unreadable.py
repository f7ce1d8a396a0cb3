"""One unreadable record is set aside, its chips come back, and everything else goes on."""

import sqlite3
from contextlib import closing

import pytest

from bot.audit import audit_server
from bot.storage.snapshot import snapshot
from tests.discord_ui.nights import evening

DAMAGE = {
    "no JSON": "'{'",
    "no text": "CAST(x'ff00fe' AS TEXT)",
    "an unknown key": "json_set(state, '$.surprise', 1)",
    "another id": "json_set(state, '$.id', 99)",
    "a deal that does not replay": "json_set(state, '$.deal.stacks', json('[1]'))",
}


def damage(room, record, how="no JSON"):
    with closing(sqlite3.connect(room.settings.database)) as db, db:
        db.execute(f"UPDATE records SET state = {DAMAGE[how]} WHERE id = ?", (record.id,))


@pytest.fixture
def set_aside(room, caplog):
    """Checks that this record alone was set aside, logged once, and that the audit holds."""

    async def check(record):
        await room.wait(30)
        assert room.sql("SELECT id, kind FROM set_aside") == [(record.id, record.KIND)]
        (error,) = [it for it in caplog.records if it.levelname == "ERROR"]
        assert f"{record.KIND}={record.id} cannot be read" in error.message and not error.exc_info
        caplog.clear()
        with snapshot(room.settings.database) as db:
            assert audit_server(db, room.guild.id).faults == []

    return check


@pytest.mark.parametrize("how", DAMAGE)
async def test_a_cash_table_returns_the_stacks_of_its_last_finished_deal(room, set_aside, how):
    await room.start(room.alice, room.bob)
    await room.next_deal()
    table, stacks = room.table(), [room.stack(it) for it in (room.alice, room.bob)]
    damage(room, table, how)
    await set_aside(table)
    assert [room.wallet(it) - 900 for it in (room.alice, room.bob)] == stacks != [100, 100]
    await room.start(room.alice, room.bob)
    await room.act("Bring in")


async def test_the_command_that_meets_one_still_works(room, set_aside):
    await room.start(room.alice, room.bob)
    damage(room, table := room.table())
    await room.run(room.carol, "stud open")
    assert room.table().host.user_id == room.carol.id
    await set_aside(table)


@pytest.mark.parametrize("kind", ["tournament", "table"])
async def test_a_tournament_that_loses_any_part_refunds_every_fee(room, set_aside, kind):
    await room.start(*room.players, format="tournament")
    await room.wait(35)
    await room.play_out()
    damage(room, record := room.records(kind)[-1])
    await room.restart()
    await set_aside(record)
    assert not room.records("table") and not room.records("tournament")
    assert {room.wallet(it) for it in room.players} == {1000}


async def test_a_session_leaves_the_list_to_the_others(room, set_aside):
    await evening.schedule(room, name="Broken", repeat="weekly")
    await evening.schedule(room, name="Sound", when="saturday 8pm", repeat="weekly")
    damage(room, session := room.records("session")[0])
    listed = await room.run(room.alice, "session list")
    assert "Sound" in listed and "Broken" not in listed
    await set_aside(session)


@pytest.mark.parametrize("kind", ["night", "table"])
async def test_a_series_outlasts_its_night_or_its_table(room, set_aside, kind):
    await evening.schedule(room, room.alice, room.bob, repeat="weekly", length="2 deals")
    await evening.until(room, evening.FRIDAY)
    await evening.sit(room, room.alice, room.bob)
    await evening.play_round(room)
    damage(room, record := room.records(kind)[0])
    await room.restart()
    await set_aside(record)
    await room.wait(evening.HOUR)
    assert room.wallet(room.alice) + room.wallet(room.bob) == 2000
    assert evening.night(room).starts_at == evening.FRIDAY + evening.WEEK
