import tomllib

from tests.books import files_of, rows_of
from tests.discord_ui.nights import evening
from tests.discord_ui.test_mydata import erase, everything_stored


async def test_a_night_at_two_tables_is_exported_whole_and_decides_the_season(room, quick_jobs):
    admin, alice = room.admin, room.alice
    await evening.schedule(room)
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
    assert room.last.ephemeral
    assert best in await room.click(admin, "Confirm")
    assert not room.last.ephemeral
    assert "already closed" in await room.click(admin, "Confirm")
    assert "### Season 2\nNo night" in await room.run(alice, "chips top", season=True)

    await erase(room, alice)
    assert "alice" not in everything_stored(room)
    assert "The audit passes" in await room.run(admin, "stud-admin audit")


async def test_a_season_closed_during_a_night_leaves_all_of_it_to_the_next(room):
    admin, players = room.admin, room.players[:3]

    async def close_night():
        await room.run(admin, "stud close")
        await room.play_out()
        return {it.name: room.wallet(it) - 1000 for it in players}

    def nets(season):
        sql = """SELECT members.name, score / 100
                 FROM standings JOIN members ON members.id = member_id
                 JOIN leagues ON leagues.id = league_id WHERE season = ?"""
        return dict(room.sql(sql, season))

    await evening.schedule(room, repeat="weekly")
    await evening.until(room, evening.FRIDAY)
    await evening.sit(room, *players)
    await evening.play_round(room)
    await room.run(room.carol, "stud leave")
    await evening.play_round(room)
    assert "counts once it is over" in await room.run(admin, "stud-admin season")
    first = await close_night()

    await room.wait(7 * 24 * 3600 - 60)
    await room.wait(120)
    await evening.sit(room, *players)
    await evening.play_round(room)
    await room.run(room.carol, "stud leave")
    await evening.play_round(room)
    assert "will count in season 2" in await room.run(admin, "stud-admin season")
    assert f"with **+{max(first.values()):g}**" in await room.click(admin, "Confirm")
    await evening.sit(room, room.carol)
    await evening.play_round(room)
    both = await close_night()
    assert nets(1) == first
    assert nets(2) == {name: both[name] - first[name] for name in first}
    assert "The audit passes" in await room.run(admin, "stud-admin audit")
