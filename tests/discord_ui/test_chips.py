import discord
import pytest

from bot.history import archives
from bot.runtime import jobs
from tests.books import files_of, rows_of
from tests.discord_ui.test_whole_game import WORKED_DEAL
from tests.room import text_of

pytestmark = pytest.mark.usefixtures("quick_jobs")

WORKED_PLAY = ("Bet 2", "Call 2", "Check", "Check", "Bet 4", "Call 4", "Check", "Check")


async def play_worked_deal(room, first, second, **options):
    await room.start(first, second, decks=[WORKED_DEAL], **options)
    await room.act(*WORKED_PLAY)


async def test_a_gift_is_announced_and_both_wallets_list_it_page_by_page(room):
    for amount in range(1, 10):
        said = await room.run(room.alice, "chips give", member=room.bob, amount=str(amount))
    assert (said, room.last.ephemeral) == ("**Alice** gives **Bob** **9**.", False)
    assert "**+9** Gift from Alice → 1,045" in await room.run(room.bob, "chips history")
    first = await room.run(room.alice, "chips history")
    assert "**-9** Gift to Bob → 955" in first
    assert "Starting" not in first
    await room.click(room.alice, "Older")
    assert "**+1,000** Starting chips → 1,000" in text_of(room.private(room.alice)[-1])
    assert "Manage Server" in await room.run(room.bob, "chips history", member=room.alice)
    assert first == await room.run(room.admin, "chips history", member=room.alice)


async def test_an_admin_grants_takes_and_undoes_with_a_reason_that_stays_text(room):
    admin, alice = room.admin, room.alice
    assert "Choose either" in await room.run(admin, "stud-admin grant", amount="5", reason="x")
    await room.run(admin, "stud-admin grant", member=alice, amount="50", reason="**@everyone**")
    told = await room.run(alice, "chips history")
    assert "**+50** Granted by Admin → 1,050" in told
    assert "@everyone" not in told
    said = await room.run(admin, "stud-admin take", everyone=True, amount="2000", reason="reset")
    assert "Took **2,050** from 2 players: up to 1,050 each." in said
    assert "You get **200**" in await room.run(alice, "chips daily")
    assert "gives **2,050** back to 2 players" in await room.run(admin, "stud-admin undo")
    assert room.wallet(alice) == 200
    await room.click(admin, "Confirm")
    assert "**Admin** undid transaction 4, which took chips: **2,050**" in text_of(
        room.private(admin)[-1]
    )
    assert "Undone by Admin → 1,250\n" in await room.run(alice, "chips history")
    assert room.wallet(alice) == 1250


async def test_every_admin_command_checks_manage_server_itself(room):
    chips = {"member": room.bob, "amount": "5", "reason": "x"}
    group = room.env.bot.tree.get_command("stud-admin")
    group.default_permissions = None  # as when a server opens the command to everybody
    try:
        await room.env.bot.tree.sync()
        for command in group.commands:
            options = {it.name: chips[it.name] for it in command.parameters if it.required}
            said = await room.run(room.alice, f"stud-admin {command.name}", **options)
            assert "Manage Server" in said, command.name
    finally:
        group.default_permissions = discord.Permissions(manage_guild=True)
    assert room.sql("SELECT * FROM entries") == []


async def test_settings_are_shown_changed_checked_and_cleared(room):
    async def settings(**options):
        return await room.run(room.admin, "stud-admin settings", **options)

    usual, hosts = await settings(), room.guild.create_role("Hosts")
    changes = {"starting_chips": "500", "daily_floor": "0", "gifts": False, "zone": "new york"}
    changes |= {"host_role": hosts, "schedule_role": hosts, "stakes": "1-2", "clock": 45}
    changes |= {"director_role": hosts}
    changed = await settings(**changes)
    assert changed.count(f"<@&{hosts.id}>") == 3
    for words in ("**500**", "refill: **off**", "Gifts: **off**", "New\\_York", "45 s", "1 and 2"):
        assert words in changed
    assert await room.run(room.alice, "chips balance") == "Wallet: **500**"
    assert f"<@&{hosts.id}>" in await room.run(room.alice, "stud open")

    assert "at least 20" in await settings(buy_in="5", gifts=True)
    assert "Try" in await settings(zone="Middle Earth")
    assert "both set and cleared" in await settings(zone="UTC", clear="zone")
    assert await settings() == changed
    for name in changes:
        cleared = await settings(clear=name)
    assert cleared == usual
    assert "Tournament · entry fee 100" in await settings(format="tournament")
    assert await settings(clear="table_terms") == usual


async def test_stats_and_the_leaderboard_count_a_cash_deal_and_no_practice(room):
    await room.run(room.carol, "stud practice", public=True, opponents=1)
    await room.play_out()
    await room.run(room.carol, "stud leave")
    await play_worked_deal(room, room.alice, room.bob)
    assert (await room.run(room.bob, "stud stats", member=room.alice)).splitlines()[1:] == [
        "Hands: **1**",
        "Net at cash tables: **+7**",
        "Showdowns won: **1 of 1**",
        "Best hand shown: **pair of kings**",
    ]
    assert "has not played a hand" in await room.run(room.carol, "stud stats")
    assert "has not played here" in await room.run(room.dave, "stud stats")
    assert "practice" in await room.run(room.carol, "stud history", member=room.carol)
    assert "1\\. Alice **+7**\n2\\. **Bob** **-7**\n-#" in await room.run(room.bob, "chips top")
    await room.click(room.bob, "Season")
    assert "No night has been played" in text_of(room.private(room.bob)[-1])
    assert "no results yet" in await room.run(room.admin, "stud-admin season")
    assert "The audit passes" in await room.run(room.admin, "stud-admin audit")
    room.sql("UPDATE totals SET net = 0")
    assert "The audit fails: 2 faults" in await room.run(room.admin, "stud-admin audit")


async def test_a_tournament_counts_by_its_fee_and_prize_and_not_by_its_chips(room):
    await room.run(room.alice, "stud open", format="tournament", length="20 deals")
    for player in (room.alice, room.bob):
        await room.run(player, "stud sit")
    await room.click(room.alice, "Deal")
    while room.table():
        await room.play_out(lambda offered: offered[-1])
        await room.wait(6)
    winner = max(room.alice, room.bob, key=room.wallet)
    stats = await room.run(winner, "stud stats")
    assert "Net in 1 tournament: **+100**" in stats
    assert "Net at cash tables" not in stats
    assert f"**{winner.name}** **+100**" in await room.run(winner, "chips top")
    assert "The audit passes" in await room.run(room.admin, "stud-admin audit")


async def test_an_export_opens_in_a_spreadsheet_with_names_as_text(room):
    formula, awkward = room.member("=1+1"), room.member('Zoë, "Z";@A1')
    await play_worked_deal(room, formula, awkward)
    await room.run(awkward, "stud leave")
    await room.run(
        room.admin, "stud-admin grant", member=room.member("007"), amount="1", reason="-1"
    )
    await room.run(room.admin, "stud-admin export")
    files = files_of(room)
    assert room.last.ephemeral
    assert files["results.csv"].decode().splitlines()[0] == (
        "\ufeffplayer_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
    )
    start = "2026-01-01T00:00:00.000Z"
    assert [list(row.values()) for row in rows_of(files["results.csv"])] == [
        ["'=1+1", "1", start, "", "100", "0", "107", "7"],
        ['Zoë, "Z";\'@A1', "2", start, start, "100", "93", "0", "-7"],
    ]
    ledger = rows_of(files["ledger.csv"])
    assert [int(row["entry"]) for row in ledger] == list(range(1, 11))
    last = [ledger[-1][it] for it in ("to_player", "to_balance", "ordered_by", "note")]
    assert last == ["'007", "1001", "Admin", "'-1"]
    await room.run(room.admin, "stud-admin export", deal=1)
    assert files_of(room) == {"results.csv": files["results.csv"]}


async def test_a_long_job_shows_its_progress_and_sends_its_parts_privately(room, monkeypatch):
    async def finish(self, worker, report):
        for share in (0.4, 0.8):
            await report(share)
            said.append([text_of(it) for it in room.private(room.admin)])
        return worker.run()

    said = []
    await room.run(room.alice, "chips balance")
    monkeypatch.setattr(jobs.Jobs, "_finish", finish)
    monkeypatch.setattr(archives, "MAX_UPLOAD", 200)
    await room.admin.slash(room.channel, "stud-admin export")
    assert said == [["Working: 40% done."], ["Working: 80% done."]]
    assert [text_of(it)[-12:] for it in room.private(room.admin)] == [
        "Part 1 of 2.",
        "Part 2 of 2.",
    ]
    assert list(files_of(room, *room.private(room.admin))) == ["ledger-1.zip", "results.csv"]
    assert room.public() == []
