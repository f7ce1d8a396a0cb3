import discord

from tests.discord_ui.nights.evening import FRIDAY, schedule, sit, until


def organiser(room):
    right = discord.Permissions(create_events=True)
    return room.member("Olive", roles=[room.guild.create_role("Events", permissions=right)])


async def test_a_co_host_runs_a_night_but_cannot_kick_its_creator(room):
    await schedule(room, host=(olive := organiser(room)))
    await until(room, FRIDAY + 1)
    await sit(room, olive, room.alice)
    assert "co-host" in await room.run(olive, "stud host", member=room.alice)
    assert "is the original host" in await room.run(room.alice, "stud kick", member=olive)
    assert "pauses" in await room.run(room.alice, "stud pause")


async def test_between_nights_a_co_host_shares_the_series_until_its_creator_takes_them_off(room):
    await schedule(room, host=(olive := organiser(room)), repeat="weekly")
    assert "every night" in await room.run(olive, "stud host", member=room.alice)
    for host in room.alice, olive:
        assert "is skipped" in await room.run(host, "session skip")
    assert "Only the original host" in await room.run(
        room.alice, "stud host", member=olive, undo=True
    )
    assert "no longer" in await room.run(olive, "stud host", member=room.alice, undo=True)
    assert "Only the host" in await room.run(room.alice, "session skip")


async def test_a_co_host_of_a_leagues_series_corrects_the_league_and_hosts_its_final(room):
    await room.run(olive := organiser(room), "league create", name="Spring", nights=4)
    await schedule(room, host=olive, repeat="weekly", league="Spring")
    await room.run(olive, "league final", when="1 june 8pm")
    assert "its final" in await room.run(olive, "stud host", member=room.alice)
    adjust = {"member": room.bob, "points": 5, "reason": "late"}
    assert "Bob gets +5" in await room.run(room.alice, "league adjust", **adjust)
    assert "Only" not in await room.run(
        room.alice, "session move", session="Spring final", when="9pm"
    )
    await room.run(olive, "stud host", member=room.alice, undo=True)
    assert "Only the league's host" in await room.run(room.alice, "league adjust", **adjust)
