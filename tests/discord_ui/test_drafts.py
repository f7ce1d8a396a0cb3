"""New tables, nights and leagues, made from screens alone."""

from dataclasses import replace

import pytest

from bot.core.terms import spelled_out
from tests.discord_ui.nights import evening
from tests.discord_ui.nights.evening import DAY, FRIDAY, HOUR, WEEK, said
from tests.discord_ui.test_league import QUICK, enter, play_night
from tests.screens import Host


def stored(room):
    return room.sql("SELECT kind FROM records WHERE kind != 'draft' UNION SELECT name FROM leagues")


async def test_a_weekly_league_takes_five_taps_and_fields_where_no_zone_is_known(room):
    host = Host(room, room.admin)
    await host.open("new:league")
    shown = await host.fill(name="Spring", timezone="London")
    assert "Every Friday at 20:00, Europe/London time" in shown and f"<t:{FRIDAY:.0f}:F>" in shown
    assert not stored(room)
    await room.restart()
    assert "is announced" in await host.tap("Confirm")
    assert host.taps == 5 and said(room, "Spring · Night 1")
    assert evening.night(room).starts_at == FRIDAY


async def test_a_table_opens_as_it_was_shown_and_once(room):
    host = Host(room, room.alice)
    await host.open("new:table")
    assert "Free entry" not in host.choices("Buy-in")
    await host.pick("Cash table or tournament", "Tournament")
    await host.pick("Buy-in", "Free entry")
    late = host.screen.components[0]["components"][-1]["components"][0]["custom_id"]
    await host.pick("Game", "Sökö")
    assert "Something has just changed" in await room.press(room.alice, host.screen, late)
    await host.tap("More settings")
    assert not {"Rake", "Rebuys", "Stakes", "Home or cardroom rules"} & set(host.offered)
    await host.tap("Stacks and prizes…")
    shown = await host.fill(stack="5000", payouts="lots")
    assert "Stacks of 5,000" in shown and "**Payouts, in percent**" in shown and not stored(room)
    screen, confirm = host.screen, host.screen.components[0]["components"][-1]["components"][0]
    await host.tap("Confirm")
    assert "has been used" in await room.press(room.alice, screen, confirm["custom_id"])
    (made,) = room.records("tournament")
    assert (made.terms.buy_in, made.terms.rules.game) == (0, "soko") and said(room, "5,000")
    assert "already has a table" in await host.open("new:table")
    assert "Confirm: open it" not in host.offered


@pytest.mark.parametrize("defaults", [{"stakes": "spread 1-5", "rake": True}, {"pace": "slow"}])
async def test_every_choice_on_offer_gives_a_table_that_can_open(room, defaults):
    await room.run(room.admin, "stud-admin settings", **defaults)
    host = Host(room, room.alice)
    await host.open("new:table")
    for _page in range(2):
        for at in range(7):
            pickers = [it for it in host.offered if not it.startswith(("Let only", "Confirm"))]
            if at < len(pickers) and not pickers[at].endswith(("settings", "…")):
                assert "⚠️" not in await host.pick(pickers[at], host.choices(pickers[at])[-1])
        await host.tap(next(it for it in host.offered if it.endswith("settings")))
    assert "It is open" in await host.tap("Confirm")


async def test_a_mistyped_form_comes_back_as_it_was_typed(room):
    host = Host(room, room.admin)
    await host.open("new:night")
    await host.fill(name="Big one", day="Saturday 10", hour="8", timezone="New York")
    assert host.offered == ["Try again…"] and "⚠️" in host.text
    await host.tap("Try again")
    assert "Big one" in await host.fill(hour="8-11pm") and "3 hours" in host.text
    assert "4 hours" in await host.pick("Length", "Play for 4 hours")
    await host.tap("More settings")
    everybody = room.guild.default_role
    assert "do not ping everybody" in await host.pick("Ping a role with the reminder", everybody)
    await host.tap("Confirm")
    assert evening.night(room).starts_at == FRIDAY + 8 * DAY + 5 * HOUR


async def test_a_draft_goes_after_an_hour(room):
    host = Host(room, room.alice)
    await host.open("new:table")
    await room.wait(HOUR + 1)
    assert not room.sql("SELECT 1 FROM records")
    assert "over an hour old" in await host.tap("Confirm")


async def test_a_league_and_a_night_are_run_again_long_after_with_every_setting(room):
    role = room.guild.create_role("Regulars", mentionable=True)
    await room.run(room.admin, "league create", name="Cup 2026", nights=1, best=1, scoring="chips")
    details = {"when": "last friday of the month night at 1", "role": role, "game": "lowball"}
    await evening.schedule(room, league="Cup", **details, **QUICK)
    await room.run(room.admin, "stud host", member=room.carol)
    host = Host(room, room.admin)
    await host.manage("Cup 2026")
    await host.tap("Stacks and prizes…")
    await host.fill(stack="2000")
    before = evening.night(room).plan
    await enter(room, room.players[:2])
    await play_night(room)
    await room.run(room.admin, "stud-admin settings", game="soko", clock=99, only=role)
    await room.wait(WEEK)
    assert not room.sql("SELECT 1 FROM records")

    def settings(plan):
        times = replace(plan.schedule, first=plan.schedule.first.time())
        return spelled_out(plan.options, plan.terms), times, plan.role_id

    assert "To plan a night, you need" in await room.click(room.bob, "Run it again")
    assert "Cup 2027" in await host.tap("Run it again") and "Carol" in host.text
    await host.tap("Confirm")
    plan = evening.night(room).plan
    league = plan.fixture.league
    assert (league.name, league.nights, league.best, league.scoring) == ("Cup 2027", 1, 1, "chips")
    assert settings(plan) == settings(before)
    assert "Cup 2027" in await Host(room, room.carol).manage("Cup 2027")

    ((night_id,),) = room.sql("SELECT id FROM nights")
    await host.open(f"night-again:{night_id}")
    await host.tap("Confirm")
    assert settings(room.records("session")[-1].plan) == settings(before)
    room.sql("DELETE FROM night_plans")
    assert "no longer have all of its settings" in await host.open(f"night-again:{night_id}")


async def test_a_league_of_two_series_is_run_again_with_both(room):
    await room.run(room.admin, "league create", name="Cup", nights=2)
    await evening.schedule(room, league="Cup", repeat="weekly", **QUICK)
    saturdays = {"when": "every saturday 9pm", "name": "Late", "game": "soko"}
    await evening.schedule(room, league="Cup", **saturdays, **QUICK)
    for night in room.records("night"):
        for player in room.players[:2]:
            await room.press(player, room.public()[0], f"register:{night.id}")
    for _night in range(2):
        await play_night(room)
    host = Host(room, room.admin)
    shown = await host.tap("Run it again")
    assert "Every Friday at 20:00" in shown and "Every Saturday at 21:00" in shown
    await host.tap("Confirm")
    plans = [it.plan for it in room.records("session")]
    assert [(it.name, it.terms.rules.game) for it in plans] == [
        ("Cup 2", "classic"),
        ("Late", "soko"),
    ]


async def test_an_edit_keeps_whatever_its_form_left_alone(room):
    await evening.schedule(room, when="last friday of the month night at 1")
    await room.run(room.admin, "session skip", date="27 february")
    host, (before,) = Host(room, room.admin), room.records("session")
    await host.manage("Poker night")
    await host.tap("Edit…")
    for entered in {"name": "Late"}, {"hour": "2am"}:
        await host.tap("Name and time…")
        await host.fill(**entered)
    await host.tap("Confirm")
    (after,), was = room.records("session"), before.plan.schedule
    assert after.plan.schedule == replace(was, first=was.first.replace(hour=2))
    assert after.plan.name == "Late" and "not on 27 February" in room.text()


@pytest.mark.parametrize("hour", ["21", "neun Uhr abends", "freitags 21 Uhr"])
async def test_the_hour_is_read_in_the_servers_language(room, hour):
    await room.run(room.admin, "stud-admin settings", language="de")
    host = Host(room, room.admin)
    await host.open("new:night")
    assert f"<t:{FRIDAY:.0f}:F>" in await host.fill(hour=hour, timezone="Wien")


async def test_a_night_of_a_series_that_goes_on_is_run_again_at_another_time(room):
    await evening.schedule(room, *room.players[:2], repeat="weekly", **QUICK)
    await play_night(room)
    host = Host(room, room.admin)
    assert "an extra night" in await host.tap("Run it again")
    assert "Confirm: announce it" not in host.offered
    await host.tap("Name and time…")
    await host.fill(day="Sunday")
    await host.tap("Confirm")
    weekly, extra = (it.plan for it in room.records("session"))
    assert (extra.name, extra.schedule.repeat) == ("Poker night 2", "once")
    assert replace(extra.terms, only=None) == weekly.terms
