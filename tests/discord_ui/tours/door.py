"""Uses everything on the welcome, the home screen and `Set up` once."""

from bot.core.server import MAX_GAME_CHANNELS


async def tour(room):
    admin, guild = room.admin, room.guild
    here, *others = (guild.create_text_channel(f"door-{at}") for at in range(MAX_GAME_CHANNELS))
    newcomer, role = room.member("*" * 32), guild.create_role("_" * 100)

    async def press(member, custom_id):
        await room.press(member, room.public(here)[0], custom_id)

    async def pick(picker, *values):
        await room.wait(2)
        return await admin.select(screen, values, custom_id=f"setup-{picker}")

    await newcomer.send(here, room.env.bot.user.mention)
    await room.run(admin, "stud open", here, buy_in="400")
    for custom_id in "home", "learn", "rules", "help:leagues", "refill", "play":
        if ":" in custom_id:
            await room.press(newcomer, room.private(newcomer, here)[-1], custom_id)
        else:
            await press(newcomer, custom_id)
    offer = room.private(newcomer, here)[-1]
    await room.press(newcomer, offer, f"play-for:{room.table(here).id}:40000")
    await room.run(newcomer, "poker", here)
    await press(newcomer, "practice")
    await press(admin, "lesson")

    await press(admin, "setup")
    screen = room.last.response
    await pick("language", "discord")
    await admin.submit_modal(await pick("zone", "other"), {"zone": "Buenos Aires"})
    for picker, values in ("channels", [here, *others]), ("hosts", [role]), ("planners", [role]):
        await pick(picker, *values)
        await pick(picker)
    await room.press(admin, room.private(admin, here)[-1], "setup-check")
    await room.run(admin, "stud-admin settings", clear="zone")
