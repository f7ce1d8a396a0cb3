"""Leagues as their members meet them in Discord."""

import json
from random import Random

import pytest

from bot.audit import audit
from tests.books import files_of, rows_of
from tests.discord_ui.nights import evening
from tests.discord_ui.nights.evening import DAY, FRIDAY, MINUTE, WEEK, pings, said, until
from tests.discord_ui.test_tournament import channels, take_seats, tournament
from tests.room import buttons, text_of

pytestmark = pytest.mark.usefixtures("quick_jobs")

QUICK = {"format": "tournament", "limit": "none", "length": "12 deals", "buy_in": "10"}


async def enter(room, players):
    for player in players:
        await room.click(player, "Enter")


async def play_night(room):
    """Everybody goes all-in, from the start until the next night is announced."""
    await until(room, evening.night(room).starts_at + 1)
    while tournament(room):
        await take_seats(room)
        for channel in channels(room):
            while (table := room.table(channel)) and table.to_act:
                deal, member = table.deal, room.members[table.to_act.member.user_id]
                verb, to = deal.game.view().options[-1].action
                call = f"act:{deal.number}:{deal.turn}:{verb}:{to}"
                await room.press(member, room.shown(channel), call)
                if room.last.ephemeral:
                    await room.click(member, "Confirm all-in", channel)
        await room.wait(10)
    await room.wait(2 * MINUTE)


def points_by_hand(room, best):
    """From the places alone, as a host's spreadsheet would."""
    rows = room.sql(
        """SELECT members.name, place, count(*) OVER (PARTITION BY night_id),
                  count(*) OVER (PARTITION BY night_id, place)
           FROM places JOIN members ON members.id = member_id"""
    )
    nights = {}
    for name, place, players, tied in rows:
        worth = sum(10 * (players / (place + at)) ** 0.5 for at in range(tied)) / tied
        nights.setdefault(name, []).append(int(worth + 0.5))
    return {name: sum(sorted(it)[-best:]) for name, it in nights.items()}


async def test_a_whole_league_runs_itself_from_two_commands(room):
    host, rng, players = room.admin, Random(3), evening.crowd(room, 25)
    await room.run(host, "league create", name="Spring", nights=8, best=6)
    await evening.schedule(room, when="every friday 8pm", league="Spring", **QUICK)
    troublemaker, attended = players[-1], []

    for week in range(1, 9):
        assert f"Spring · Night {week} of 8" in text_of(said(room, "I remind you")[-1])
        if week == 3:
            await room.run(host, "stud-admin ban", member=troublemaker, reason="abuse")
            assert "abuse" in await room.click(troublemaker, "Enter")
            players.remove(troublemaker)
        coming = players if week == 1 else rng.sample(players, 20 if week == 8 else 9)
        if week == 4:
            await room.run(host, "session move", when="saturday")
        await enter(room, coming)
        await room.click(next((it for it in players if it not in coming), host), "Maybe")
        if week == 6:
            await room.restart(down_for=DAY)
        assert evening.night(room).starts_at == FRIDAY + (week - 1) * WEEK + (week == 4) * DAY
        await play_night(room)
        attended += coming
        if week == 1:
            await room.run(players[0], "league standings")
            await room.click(players[0], "Post to channel")

    assert room.records("session") == [] and "Night 9" not in room.text()
    due = points_by_hand(room, best=6)
    del due[troublemaker.name]  # off the standings while banned
    attended = [it for it in attended if it is not troublemaker]
    leaders = [it for it in players if due[it.name] == max(due.values())]
    assert pings(room, "🏆 **" + leaders[0].name + "** is the champion") == [leaders[0].id]
    (scoreboard,) = said(room, "updates itself")
    assert "Ended after 8 nights" in text_of(scoreboard) and scoreboard.attachments
    assert all(f" {name} **{points}**" in text_of(scoreboard) for name, points in due.items())

    await room.run(players[0], "league standings")
    await room.click(players[0], "Download CSV")
    sheet = rows_of(files_of(room)["standings.csv"])
    assert {it["player"]: int(it["score"]) for it in sheet} == due and len(due) == 24
    assert sum(bool(cell) for it in sheet for at, cell in it.items() if "_place" in at) == len(
        attended
    )

    await room.run(
        host, "league final", when="friday 8pm", top=6, stacks=True, limit="none", length="12 deals"
    )
    finalists = [it for it in players if due[it.name] >= sorted(due.values())[-6]]
    assert set(pings(room, "You have qualified")) == {it.id for it in finalists}
    assert "qualified" in await room.click(min(players, key=lambda it: due[it.name]), "Enter")
    await enter(room, finalists)
    await play_night(room)
    (scoreboard,) = said(room, "updates itself")
    assert "won the final" in text_of(scoreboard) and "after 8 nights" in text_of(scoreboard)
    assert room.records("session") == []
    assert "No night has been played" in await room.run(host, "chips top", season=True)
    assert audit(room.settings.database) == 0


async def test_corrections_are_public_and_members_text_stays_text(room):
    host, sly = room.admin, room.member("=1+1")
    await room.run(host, "league create", name="**@everyone**")
    offered = await host.autocomplete(room.channel, "session schedule", "league", "")
    assert [it["value"] for it in offered] == ["**@everyone**", "season", "none"]
    await evening.schedule(room, league="every", **QUICK)
    await enter(room, [room.alice, sly])
    await play_night(room)
    await room.run(host, "league standings")
    await room.click(host, "Post to channel")
    await room.click(host, "Download CSV")
    assert "'=1+1" in [it["player"] for it in rows_of(files_of(room)["standings.csv"])]

    await room.run(host, "league adjust", member=room.bob, points=99, reason="@everyone <@&5>")
    assert "Bob gets +99" in room.text() and "@everyone" not in room.text()
    assert "Only the league's host" in await room.click(room.alice, "Undo")
    (choice,) = await host.autocomplete(room.channel, "league remove", "player", "1+")
    await room.run(host, "league remove", player=choice["value"])
    await room.restart()
    assert "=1+1" not in text_of(said(room, "updates itself")[0])
    await room.click(host, "Put back")
    (scoreboard,) = said(room, "updates itself")
    assert "=1+1" in text_of(scoreboard) and "1\\. Bob **99**" in text_of(scoreboard)
    labels = [it["label"] for it in buttons(scoreboard)]
    assert labels == ["Full standings", "Corrections (2)", "Manage…"]
    assert "Reason: @\u200beveryone" in await room.click(room.carol, "Corrections")
    for command, option, value in ("void", "night", "week 1"), ("undo", "correction", 1):
        offered = await host.autocomplete(room.channel, f"league {command}", option, "")
        assert [it["value"] for it in offered] == [value]

    await room.run(room.bob, "stud mydata")
    await room.click(room.bob, "Download")
    (own,) = json.loads(files_of(room)["profile.json"])["leagues"]
    assert [it["amount"] for it in own["corrections"]] == [99]
    (choice,) = await host.autocomplete(room.channel, "league final", "when", "1 july 8pm")
    assert "London" in choice["name"]

    await room.run(host, "league end")
    assert "**Bob** is the champion" in await room.click(host, "Confirm")


async def test_a_league_night_with_a_no_show_a_kick_a_ban_and_a_host_who_closes_it(room):
    host, (*present, absent) = room.admin, room.players[:5]
    kicked, banned, *last_two = present
    await room.run(host, "league create", name="Spring", nights=2)
    await evening.schedule(
        room, repeat="weekly", league="Spring", format="tournament", length="12 deals"
    )
    await enter(room, room.players[:5])
    await until(room, FRIDAY + 7)
    for _ in range(200):
        if len(tournament(room).entrants) == 4:
            break
        if room.table().to_act and room.to_act() is not absent:
            await room.act(
                next(it for it in room.offered() if it.startswith(("Check", "Call", "Bring")))
            )
        else:
            await room.wait(10)
    assert pings(room, "You didn't come") == [absent.id] and room.wallet(absent) == 1000

    await room.run(host, "stud kick", member=kicked)
    await room.click(host, "Confirm")
    await room.next_deal()
    assert pings(room, "Your stack was worth") == [kicked.id] and 950 < room.wallet(kicked) < 1050
    await room.run(host, "stud-admin ban", member=banned, reason="abuse", length="5m")
    await room.run(host, "stud close")
    await room.click(host, "Confirm")
    await room.play_out()
    await room.wait(10 * MINUTE)

    assert room.wallet(banned) == 900 and sum(map(room.wallet, present)) == 4000
    standings = await room.run(absent, "league standings")
    assert [it for it in room.players[:5] if it.name in standings] == [kicked, *last_two]
    assert f"3\\. {kicked.name}" in standings and "After night 1" in standings
    listed = await room.click(absent, "Corrections")
    assert f"kicked {kicked.name}" in listed and "ended the night early" in listed
    assert audit(room.settings.database) == 0


@pytest.mark.parametrize(("length", "told"), [("2 deals", False), ("40 deals", True)])
async def test_a_cash_night_too_short_to_score_says_so(room, length, told):
    await room.run(room.admin, "league create", name="Spring")
    await evening.schedule(room, room.alice, room.bob, league="Spring", length=length)
    await until(room, FRIDAY)
    await evening.sit(room, room.alice, room.bob)
    await evening.play_round(room)
    await room.run(room.admin, "stud close")
    await room.wait(MINUTE)
    (results,) = said(room, ": results")
    for text in text_of(results), await room.run(room.alice, "league standings"):
        assert ("a third of the full night" in text) == told
