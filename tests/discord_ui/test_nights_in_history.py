import tomllib

from tests.books import files_of, rows_of
from tests.discord_ui.nights import evening
from tests.discord_ui.test_mydata import erase, everything_stored


async def test_a_night_at_two_tables_is_exported_whole_and_decides_the_season(room, quick_jobs):
    admin, alice = room.admin, room.alice
    await evening.schedule(room, name="Alice's night")
    await evening.until(room, evening.FRIDAY)
    await evening.sit(room, *room.players)
    await evening.play_round(room)
    await evening.play_round(room)
    await room.run(admin, "stud close")
    for channel in evening.channels(room):
        await room.play_out(channel=channel)
    ((deals, tables),) = room.sql("SELECT count(*), count(DISTINCT table_id) FROM deals")
    assert (tables, evening.night(room)) == (2, None)

    await room.run(alice, "stud hand")
    await room.click(alice, "Export night")
    (file,) = files_of(room).values()
    assert len(tomllib.loads(file.decode())) == deals
    await room.run(admin, "stud-admin export", deal=1)
    nets = dict.fromkeys((it.name for it in room.players), 0)
    for row in rows_of(files_of(room)["results.csv"]):
        nets[row["player_nickname"]] += int(row["net"])
    assert nets == {it.name: room.wallet(it) - 1000 for it in room.players}

    best = f"**+{max(nets.values())}** · 1 night"
    assert best in await room.run(alice, "chips top", season=True)
    assert best in await room.run(admin, "stud-admin season")
    assert not room.last.ephemeral
    assert "### Season 2\nNo night" in await room.run(alice, "chips top", season=True)

    await erase(room, alice)
    assert "alice" not in everything_stored(room)
    assert "The audit holds" in await room.run(admin, "stud-admin audit")
