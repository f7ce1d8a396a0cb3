"""`Manage…` on a game, an announcement and the standings."""

import pytest

from tests.discord_ui.nights import evening
from tests.discord_ui.nights.evening import DAY, FRIDAY, HOUR, MINUTE, WEEK, said, until
from tests.discord_ui.test_league import QUICK, enter, play_night
from tests.room import buttons
from tests.screens import Host

pytestmark = pytest.mark.usefixtures("quick_jobs")


async def test_a_table_is_run_from_its_controls(room):
    await room.start(room.alice, room.bob, room.carol)
    host, manage = Host(room, room.alice), f"manage:{room.table().id}"
    assert "Only the host" in await Host(room, room.bob).open(manage)
    await host.open(manage)
    assert host.offered == [
        *("Pause", "Close table…", "Play on for longer", "Kick a player", "Add a co-host")
    ]
    pause = buttons(host.screen)[0]["custom_id"]
    for _tap in range(2):
        await room.wait(2)
        await room.press(room.alice, host.screen, pause)
        assert room.table().orders.paused
    await host.tap("Play on")
    ends_at = room.table().orders.ends_at
    await host.pick("Play on for longer", "+ 30 minutes")
    assert room.table().orders.ends_at == ends_at + 30 * MINUTE and not room.table().orders.paused

    await host.pick("Add a co-host", room.bob)
    cohost = Host(room, room.bob)
    await cohost.open(manage)
    assert cohost.choices("Kick a player") == ["Carol"]
    assert "cashed out" in await cohost.pick("Kick a player", "Carol")
    assert not room.table().orders.barred
    await cohost.tap("Confirm")
    assert room.table().orders.barred and "Kick a player" not in cohost.offered
    await cohost.pick("Let a kicked player back", "Carol")
    assert not room.table().orders.barred
    await host.pick("Remove a co-host", "Bob")
    assert "Only the host" in await cohost.tap("Pause") and not room.table().orders.paused

    assert "cannot be undone" in await host.tap("Close table…") and not room.table().closing
    await host.tap("Confirm")
    assert room.table().closing


async def test_a_series_is_run_from_its_announcement(room):
    await evening.schedule(room, room.alice, room.bob, repeat="weekly", format="tournament")
    host = Host(room, room.admin)
    await host.manage("Poker night")
    assert "Delay the start" not in host.offered
    assert "is skipped" in await host.pick("Skip a night", "Friday 9 January")
    assert "is back on" in await host.pick("Bring a night back", "Friday 9 January")

    await host.tap("Move…")
    assert "cancels no answers" in await host.fill(night="Friday 9 January", day="Saturday 10")
    assert f"<t:{FRIDAY + WEEK + DAY:.0f}:F>" in await host.tap("Confirm")
    await host.tap("Move…")
    assert "2 players have entered" in await host.fill(hour="7pm")
    await host.tap("Back")

    await host.tap("Edit…")
    assert "Confirm: change it" not in host.offered
    await host.tap("Name and time…")
    assert "have entered" not in await host.fill(name="Late", hour="9pm")
    await room.click(room.carol, "Enter")
    assert "3 players have entered" in await host.pick("Game", "Lowball")
    await room.click(room.dave, "Enter")
    assert "4 players have entered" in await host.tap("Confirm")
    assert len(evening.night(room).entered) == 4
    await host.tap("Confirm")
    night = evening.night(room)
    assert (night.plan.name, night.starts_at, night.entered) == ("Late", FRIDAY + HOUR, {})

    await until(room, FRIDAY)
    await host.manage("Late")
    await host.pick("Delay the start", "+ 30")
    assert evening.night(room).starts_at == FRIDAY + 90 * MINUTE
    assert "+ 30 minutes" not in host.choices("Delay the start")
    assert "cannot be undone" in await host.tap("Cancel series…") and room.records("session")
    await host.tap("Confirm")
    assert not room.records("session")


async def test_nothing_costs_an_entry_unasked(room):
    await evening.schedule(room, room.alice, name="Friday game", format="tournament", buy_in="10")
    (announcement,), host = said(room, "## Friday game"), Host(room, room.admin)
    enter_for_10 = buttons(announcement)[0]["custom_id"]
    await host.manage("Friday game")
    await host.tap("Stacks and prizes…")
    asked = [
        await host.fill(payouts="100"),
        await room.run(room.admin, "session move", session="fri", when="7pm"),
        await room.run(room.admin, "session edit", session="fri", buy_in="50"),
    ]
    assert all("1 player has entered" in it for it in asked) and evening.night(room).entered
    await host.tap("Confirm")
    assert "fee is now 50" in await room.press(room.bob, announcement, enter_for_10)
    assert not evening.night(room).entered

    await room.click(room.bob, "Enter")
    await room.run(room.admin, "session move", session="fri", when="thursday 7pm")
    await host.tap("Confirm")
    assert evening.night(room).starts_at == FRIDAY - DAY - HOUR and not evening.night(room).entered


async def test_a_league_is_run_from_its_standings(room):
    await room.run(room.admin, "league create", name="Cup")
    host = Host(room, room.admin)
    await host.tap("Manage…")
    assert "no nights planned" in host.text
    assert not {"Void a night…", "Undo a correction…", "Plan a final…"} & set(host.offered)
    await evening.schedule(room, league="Cup", repeat="weekly", **QUICK)
    await enter(room, room.players[:3])
    await until(room, FRIDAY + 1)
    await host.manage("tournament chips")
    await host.tap("Pause")
    await host.tap("Play on")
    await play_night(room)

    await room.run(room.bob, "league standings")
    await room.click(room.bob, "Corrections")
    assert not Host(room, room.bob).offered
    await room.run(room.admin, "league standings")
    await host.tap("Corrections")
    await host.tap("Void night 1…")
    assert "Night 1 is void" in await host.fill(reason="Paused to help a friend")

    async def do(label, **entered):
        await host.manage("standings")
        await host.tap(label)
        return await host.fill(**entered)

    assert "correction 2 is undone" in await do("Undo a correction…")
    assert "Dave gets -5" in await do("Adjust", member=room.dave, points="\u22125", reason="Late")
    assert "at most" in await do("Adjust", member=room.dave, points="9" * 20, reason="Late")
    assert "Dave is taken off" in await do("Remove a player…", player="Dave")
    assert "It has 4 nights" in await do("Edit…", name="Cup", nights="It ends after 4")
    assert "Cup final" in await do("Plan a final…")
    assert f"<t:{FRIDAY + 4 * WEEK:.0f}:F>" in host.text  # the week after its last night
    await host.pick("Who plays", "The top 2")
    assert "after the league's last night" in await host.tap("Confirm")
    await host.manage("standings")
    assert host.choices("Move, skip or edit its nights") == ["Cup", "Cup final"]
    await host.tap("End league…")
    assert "is the champion" in await host.tap("Confirm")
    await room.wait(2 * MINUTE)
    assert evening.night(room).plan.final.top == 2


async def test_a_crowd_is_searched_for_whom_to_kick_and_an_empty_season_offers_little(room):
    crowd = evening.crowd(room, 26)
    await evening.schedule(room, *crowd)
    host = Host(room, room.admin)
    await host.manage("Poker night")
    assert "Their answer is dropped" in await host.pick("Kick a player", crowd[-1])
    await host.tap("Confirm")
    assert len(evening.night(room).expected) == len(host.choices("Kick a player")) == 25
    await room.run(room.admin, "league standings")
    await host.tap("Manage…")
    assert host.offered == ["Standings", "Adjust a score…"]


async def test_a_night_that_comes_back_at_short_notice_asks_first(room):
    await evening.schedule(room, room.alice, format="tournament", repeat="weekly")
    await room.run(room.admin, "session skip")
    await until(room, FRIDAY - 30 * MINUTE)
    warning = "1 player has entered"
    assert warning in await room.click(room.admin, "Undo")
    assert warning in await room.run(room.admin, "session unskip", session="poker")
    assert evening.night(room).starts_at == FRIDAY + WEEK
    assert "1 player had entered with the old settings" in await room.click(room.admin, "Confirm")
    assert evening.night(room).starts_at == FRIDAY
