import discord

from tests.discord_ui.nights.evening import FRIDAY, schedule, sit, until


def organiser(room):
    right = discord.Permissions(create_events=True)
    return room.member("Olive", roles=[room.guild.create_role("Events", permissions=right)])


async def test_whoever_scheduled_a_night_keeps_their_rights_when_it_is_handed_over(room):
    await schedule(room, host=(olive := organiser(room)))
    await until(room, FRIDAY + 1)
    await sit(room, olive, room.alice)
    await room.run(olive, "stud host", member=room.alice)
    assert "Alice is now the host" in room.text()
    assert "opened this game" in await room.run(room.alice, "stud kick", member=olive)
    assert "pauses" in await room.run(olive, "stud pause")


async def test_between_nights_the_series_is_handed_over(room):
    await schedule(room, host=(olive := organiser(room)), repeat="weekly")
    assert "every night" in await room.run(olive, "stud host", member=room.alice)
    assert "Host: Alice" in room.text()
    assert "is skipped" in await room.run(room.alice, "session skip")
