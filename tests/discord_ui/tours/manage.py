"""Uses every control, draft and form of a host once, with the longest and most awkward names."""

from tests import pseudo
from tests.discord_ui.nights import evening
from tests.screens import Host

AWKWARD = "*_~|`@\\🂡"


async def tour(room):
    here, admin = room.guild.create_text_channel("manage"), room.admin
    host = Host(room, admin, here, read=pseudo.revealed)
    players = [room.member(f"{it * 30}{at:02}") for at, it in enumerate(AWKWARD[-3:])]
    role = room.guild.create_role("_" * 100, mentionable=True)

    async def kick_and_let_back():
        await host.pick("Kick a player", host.choices("Kick a player")[0])
        await host.tap("Confirm")
        await host.pick("Let a kicked player back", host.choices("Let a kicked player back")[0])

    await host.open("new:table")
    await host.tap("More settings")
    await host.pick("Home or cardroom rules", "Cardroom")
    await host.tap("Rebuy limit…")
    await host.fill(rebuys="99")
    await host.tap("Confirm")
    for player in players:
        await room.click(player, "Sit down", here)
    await room.click(admin, "Deal", here)
    await host.open(f"manage:{room.table(here).id}")
    await host.tap("Pause")
    await host.pick("Play on for longer", "+")
    await host.pick("Add a co-host", players[0])
    await host.pick("Remove a co-host", host.choices("Remove a co-host")[0])
    await kick_and_let_back()
    await host.tap("Close table…")
    await host.tap("Back")
    await host.tap("Close table…")
    await host.tap("Confirm")
    await room.play_out(channel=here)
    await room.wait(10)

    await host.open("new:league")
    await host.fill(name=AWKWARD * 4, hour="20:00", timezone="London")
    await host.tap("Name and time…")
    await host.fill(hour="2020-01-01 20:00")
    await host.tap("Try again…")
    await host.fill(hour="20:00")
    await host.pick("Cash table or tournament", "Tournament")
    await host.tap("More settings")
    await host.pick("Ping a role with the reminder", role)
    await host.tap("Confirm")
    await host.manage("Night 1")
    await host.tap("League…")
    await host.pick("Move, skip or edit its nights", AWKWARD)
    await host.tap("Move…")
    await host.fill(hour="21:00")
    await host.tap("Confirm")
    await host.tap("Edit…")
    await host.pick("Betting limit", "No limit")
    await host.tap("Confirm")
    for player in players:
        await room.click(player, "Enter", here)
    night = next(it for it in room.records("night") if it.channel_id == here.id)
    await host.open(f"manage:{night.id}")
    await host.pick("Skip a night", host.choices("Skip a night")[0])
    await evening.until(room, night.starts_at - 30 * evening.MINUTE)
    await host.open(f"manage:{night.session_id}")
    await host.pick("Bring a night back", host.choices("Bring a night back")[0])
    await host.tap("Confirm")
    await host.pick("Delay the start", "+")
    for player in players:
        await room.click(player, "Enter", here)
    await evening.until(room, night.starts_at + 6 * evening.MINUTE)
    await host.open(f"manage:{night.id}")
    await host.pick("Let somebody enter late", room.bob)
    await host.tap("End tournament…")
    await host.tap("Confirm")
    await room.play_out(channel=here)
    await room.wait(2 * evening.MINUTE)

    async def league(label, **entered):
        await host.open(f"manage-league:{night.plan.fixture.league.id}")
        await host.tap(label)
        if room.last.modal:
            await host.fill(**entered)

    reason = AWKWARD * 16
    await league("Adjust a score…", member=players[0], points="-1000000", reason=reason)
    await league("Void a night…", reason=reason)
    await league("Undo a correction…")
    await league("Remove a player…", player=AWKWARD[-1])
    await league("Edit…", nights="It ends after 52")
    await league("Plan a final…")
    await league("Add nights…", name=AWKWARD * 5)
    await host.tap("Name and time…")
    await host.open(f"night-again:{night.id}")
    await host.open(f"manage:{night.session_id}")
    await host.tap("Cancel series…")
    await league("End league…")
    await host.tap("Confirm")
    await host.tap("Run it again")
    await host.open("new:night")
