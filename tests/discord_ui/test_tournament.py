from random import Random

from engine.tournament import STARTING_STACK
from tests.room import text_of


async def enter(room, count, **options):
    players = [room.member(f"Player{number}") for number in range(count)]
    await room.run(players[0], "stud open", format="tournament", **options)
    for player in players:
        await room.click(player, "Sit down")
    return players


def tournament(room):
    return next(iter(room.records("tournament")), None)


def channels(room):
    by_id = {channel.id: channel for channel in [room.channel, *room.channel.threads]}
    return [by_id[table.channel_id] for table in room.records("table")]


async def take_seats(room):
    for channel in channels(room):
        for seat in room.table(channel).seats:
            if seat.expected_by:
                await room.click(room.members[seat.member.user_id], "Take seat", channel)


async def test_twenty_entrants_play_down_to_a_winner_across_restarts(room):
    rng, restarts = Random(7), set()
    players = await enter(room, 20, length="12 deals", buy_in="50")
    assert "1st 440 · 2nd 270 · 3rd 170 · 4th 120" in room.text()
    await room.click(players[0], "Deal")
    assert sorted(len(table.seats) for table in room.records("table")) == [6, 7, 7]
    await take_seats(room)
    # The prizes will be paid, but the results stuck until after a restart.
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", times=None)

    while tournament(room):
        await room.wait(6)
        tables = room.records("table")
        sizes = [len(table.seats) for table in tables]
        assert max(sizes) - min(sizes) <= 1
        assert sum(seat.stack for table in tables for seat in table.seats) == 20 * STARTING_STACK
        for channel in channels(room):
            await room.play_out(lambda offered: rng.choice(offered[-2:]), channel)
        if any(seat.expected_by for table in room.records("table") for seat in table.seats):
            if "move" not in restarts:
                restarts.add("move")
                await room.restart(down_for=300)
            await take_seats(room)

    assert "results" not in room.text()
    room.env.backend.faults.clear()
    await room.restart()
    await room.restart()
    assert restarts == {"move"}
    assert room.text().count("tournament: results") == 1
    assert any("Your seat is now in <#" in room.text(it) for it in room.channel.threads)
    wallets = sorted((room.wallet(player) for player in players), reverse=True)
    assert sum(wallets) == 20_000
    assert (wallets[0], wallets[-1]) == (950 + 440, 950)
    assert not room.records("table")


async def test_a_small_tournament_plays_in_the_channel_and_its_levels_rise(room):
    players = await enter(room, 3, length="1h", clock=300)
    assert "Only the host" in await room.click(players[1], "Deal")
    await room.click(players[0], "Deal")
    await room.wait(6)
    assert "Level 1 · rises <t:" in text_of(room.shown())
    assert "your card" in text_of(room.private(players[1])[-1])
    first = room.table().deal.rules
    await room.wait(296)
    assert room.table().deal.rules == first
    await room.next_deal()
    assert room.table().deal.rules.ante > first.ante


async def test_a_restart_stops_the_level_clock(room):
    players = await enter(room, 3, length="1h", clock=300)
    await room.click(players[0], "Deal")
    await room.wait(60)
    rises_at = tournament(room).status.rises_at
    await room.restart(down_for=3000)
    assert tournament(room).status.rises_at == rises_at + 3000


async def test_withdrawing_or_cancelling_before_the_start_refunds_the_fee(room):
    players = await enter(room, 3)
    assert room.wallet(players[1]) == 900
    await room.click(players[1], "Withdraw")
    assert room.wallet(players[1]) == 1000
    await room.run(players[0], "stud close")
    assert [room.wallet(player) for player in players] == [1000] * 3
    assert "Every fee is refunded" in room.text()


async def test_a_losing_host_gains_nothing_by_cancelling(room):
    players = await enter(room, 2, length="5 deals")
    await room.click(players[0], "Deal")
    await room.wait(6)
    await room.run(players[0], "stud close")
    await room.click(players[0], "Confirm")
    assert tournament(room), "the deal is played to its end first"
    while room.table():
        mine = room.to_act() is players[0]
        await room.act(room.offered()[0 if mine else -1])
    assert 900 < room.wallet(players[0]) < 1000
    assert room.wallet(players[0]) + room.wallet(players[1]) == 2000


async def test_late_entry_adds_to_the_prizes_until_it_closes(room):
    players = await enter(room, 8, length="1h", clock=300)
    await room.click(players[0], "Deal")
    await room.wait(6)
    await room.click(room.alice, "Sit down")
    assert room.last.response.id == room.shown().id
    await room.play_out()
    assert sorted(len(table.seats) for table in room.records("table")) == [4, 5]
    assert sum(tournament(room).prizes) == 900_00
    await room.wait(16 * 60)
    assert "Late entry has closed" in await room.run(room.bob, "stud sit")


async def test_absent_players_keep_anteing_and_hold_nobody_up(room):
    players = await enter(room, 4, length="5 deals", buy_in="free")
    await room.click(players[0], "Deal")
    for player in players[1:]:
        await room.run(player, "stud away")
    while room.table():
        assert not room.table().to_act or room.to_act() is players[0]
        await room.play_out(lambda offered: offered[-1])
        await room.wait(6)
    assert "wins the tournament" in room.text()
    assert {room.wallet(player) for player in players} == {1000}


async def test_a_deserted_tournament_waits_and_is_then_shared_out(room):
    players = await enter(room, 3, clock=10)
    await room.click(players[0], "Deal")
    await room.wait(1800)
    assert "Everybody is sitting out" in text_of(room.shown())
    deals = room.table().deals
    await room.click(players[1], "I'm back")
    await room.click(players[2], "I'm back")
    await room.wait(6)
    assert (room.table().deals, tournament(room).level) == (deals + 1, 0)
    await room.wait(2 * 3600)
    assert not tournament(room)
    assert sum(room.wallet(player) for player in players) == 3000


async def test_a_deleted_thread_is_replaced_and_play_goes_on(room):
    players = await enter(room, 10, clock=10)
    await room.click(players[0], "Deal")
    lost = channels(room)[0]
    room.env.backend.delete_channel(lost.id)
    await room.wait(200)
    assert lost.id not in [table.channel_id for table in room.records("table")]
    assert sum(len(table.seats) for table in room.records("table")) == 10


async def test_a_pause_stops_deals_and_levels(room):
    players = await enter(room, 2, length="1h")
    await room.click(players[0], "Deal")
    await room.run(players[0], "stud pause")
    await room.play_out()
    await room.wait(1200)
    assert (room.table().deals, tournament(room).level) == (1, 0)
    await room.run(players[0], "stud pause")
    await room.wait(6)
    assert (room.table().deals, tournament(room).level) == (2, 0)


async def test_on_the_bubble_tables_play_deal_for_deal(room, monkeypatch):
    monkeypatch.setattr("bot.tournaments.tournament.Tournament.on_the_bubble", True)
    players = await enter(room, 10, clock=300)
    await room.click(players[0], "Deal")
    await take_seats(room)
    quick, slow = channels(room)
    await room.play_out(channel=quick)
    await room.wait(60)
    assert "Waiting for the other tables" in text_of(room.shown(quick))
    await room.play_out(channel=slow)
    await room.wait(6)
    assert [table.deals for table in room.records("table")] == [2, 2]


async def test_players_who_bust_together_on_equal_stacks_share_the_prizes(room):
    players = await enter(room, 5, length="5 deals")
    room.rng.decks.append("As2c3c4c5c Ah7d8d9dTd AdJh6h2h3h Ac4s2s3s8s KsQc9cTcQh")
    await room.click(players[0], "Deal")
    await room.play_out(lambda offered: offered[-1])
    assert room.text().count("=2nd") == 4
    assert sorted(room.wallet(player) for player in players) == [943, 944, 944, 944, 1225]
