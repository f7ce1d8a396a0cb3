"""`Set up`, and what its settings do to buttons and commands."""

import discord

from tests.discord_ui.test_home import home, mention
from tests.room import text_of


async def open_set_up(room):
    await mention(room)
    await room.click(room.admin, "Set up")
    return room.last.response


async def pick(room, screen, picker, *values, member=None):
    await room.wait(2)
    answer = await (member or room.admin).select(screen, values, custom_id=f"setup-{picker}")
    await room.settle()
    return answer


async def test_the_channels_hold_for_buttons_and_commands_and_can_be_cleared(room):
    allowed = room.guild.create_text_channel("cards")
    screen = await open_set_up(room)
    assert "do not reach buttons" in text_of(screen)
    await pick(room, screen, "channels", allowed)
    refusal = f"poker is played in <#{allowed.id}>"
    assert refusal in await room.click(room.alice, "Play")
    assert refusal in await room.run(room.admin, "stud open")
    assert refusal in await room.run(room.admin, "session schedule", when="friday 8pm London")
    assert refusal in await room.run(room.admin, "league create", name="Spring")
    said, labels = await home(room, room.admin)
    assert refusal in said and "New table…" not in labels and "Play" not in labels

    assert f"for poker: <#{allowed.id}>" in await room.run(room.admin, "stud-admin settings")
    parent = room.env.bot.get_channel(allowed.id)
    made = await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    thread = type(allowed)(room.env, room.guild, room.env.backend.get_channel(made.id))
    for channel in allowed, thread:
        await room.run(room.alice, "stud open", channel)
        assert room.table(channel)
    assert "for poker: **all**" in await room.run(
        room.admin, "stud-admin settings", clear="channels"
    )
    await room.run(room.alice, "stud open")
    assert room.table()


async def test_each_picker_sets_its_setting_and_an_empty_one_clears_it(room):
    role, screen = room.guild.create_role("Hosts"), await open_set_up(room)
    before = await room.run(room.admin, "stud-admin settings")
    await pick(room, screen, "language", "de")
    for picker in "hosts", "planners":
        await pick(room, screen, picker, role)
    said = await room.run(room.admin, "stud-admin settings")
    assert "Deutsch" in said and said.count(f"<@&{role.id}>") == 2
    assert f"<@&{role.id}>" in await room.click(room.alice, "Play")
    await pick(room, screen, "language", "discord")
    for picker in "hosts", "planners":
        await pick(room, screen, picker)
    assert await room.run(room.admin, "stud-admin settings") == before


async def test_the_zone_is_picked_or_typed(room):
    screen = await open_set_up(room)
    await pick(room, screen, "zone", "America/New_York")
    assert "America/New" in await room.run(room.admin, "stud-admin settings")
    await room.admin.submit_modal(await pick(room, screen, "zone", "other"), {"zone": "Reykjavik"})
    assert "Reykjavik" in str(room.private(room.admin)[0].components)


async def test_it_names_a_channel_that_is_shut_and_ends_with_the_check(room):
    overwrites = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    shut = room.guild.create_text_channel("shut", overwrites=overwrites)
    answer = await pick(room, await open_set_up(room), "channels", shut, room.channel)
    assert f"I cannot post in <#{shut.id}>." in text_of(answer.response)
    await room.click(room.admin, "Run the check")
    assert any("permission" in text_of(it) for it in room.private(room.admin)[1:])


async def test_a_channel_that_was_deleted_is_not_shown_as_any_channel(room):
    gone = room.guild.create_text_channel("gone")
    await pick(room, await open_set_up(room), "channels", gone)
    await room.env.bot.get_channel(gone.id).delete()
    await room.click(room.admin, "Set up")
    shown = str(room.private(room.admin)[-1].components)
    assert "Pick again" in shown and str(gone.id) not in shown


async def test_it_is_for_admins(room):
    await mention(room)
    assert "Manage Server" in await room.click(room.alice, "Set up")
