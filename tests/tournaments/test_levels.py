"""How a tournament's levels rise, and how those who go out are placed."""

import pytest

from bot.actions import bans, entering, hosting
from bot.actions.tables import seats
from bot.actions.upkeep import channel_changes
from bot.storage import slots
from bot.storage.slots import Pool
from bot.tables import dealing
from bot.tables.table import NoticeKind, Table
from bot.tournaments.phase import Phase
from bot.tournaments.tournament import Milestone
from tests.books import NOON, SERVER, actor, user_id
from tests.tournaments.rigged import places, play_out, win
from tests.tournaments.test_structure import lobby, started

NINE_PAID = "/".join(["20", *["10"] * 8])


async def two_tables(books, **details):
    """Five players at each. Returns the tournament, and each table with its players' names."""
    made, *table_ids = await started(books, 10, **details)
    for table_id in table_ids:
        await books.run(channel_changes.place, table_id, 100 + table_id)
    return made, *[(it, [seat.member.name for seat in books.record(it).seats]) for it in table_ids]


async def test_of_those_who_go_out_in_one_deal_the_bigger_stack_finishes_higher(books):
    made, table_id = await started(books, 6)
    await win(books, table_id, "P5", P0=2, P1=1, P2=3, P3=2)
    assert places(books, made) == {"P2": 3, "P0": 4, "P3": 4, "P1": 6}
    told = [it for it in books.record(table_id).notices if it.kind == NoticeKind.BUSTED]
    assert {it.member.name: it.number for it in told} == places(books, made)


async def test_a_length_in_deals_counts_the_deals_of_an_average_table(books):
    made, (one, here), (other, there) = await two_tables(books, length="60 deals")
    per_level = books.record(made).ladder.deals_per_level
    await win(books, one, here[0])
    await win(books, other, there[0])
    await books.wait(5, made)
    tournament = books.record(made)
    assert (tournament.played, tournament.deals) == (1, 2)
    assert tournament.status.rises_in_deals == pytest.approx(per_level - 1, abs=0.99)
    assert tournament.status.rises_at is None


async def test_a_length_in_time_counts_the_time_and_not_the_deals(books):
    made, table_id = await started(books, 3)
    tournament = books.record(made)
    level_s = tournament.ladder.deals_per_level * tournament.terms.deal_s
    await win(books, table_id, "P0")
    assert books.record(made).status.rises_at == round(NOON + level_s)
    await books.wait(level_s - 1, made)
    assert books.record(made).level == 0 and books.record(made).due_at < books.now + 2
    await books.wait(2, made)
    assert books.record(table_id).rules == tournament.ladder.rules(1)


async def test_the_level_clock_stops_for_just_as_long_as_a_pause_lasts(books):
    made, _ = await started(books, 3)
    rises_at = books.record(made).status.rises_at
    await books.wait(10)
    await books.run(hosting.pause, actor("Alice"), None)
    await books.wait(500, made)
    await books.run(hosting.pause, actor("Alice"), None)
    assert books.record(made).status.rises_at == rises_at + 500


async def test_on_the_bubble_every_tables_deal_counts_as_the_same_one(books):
    made, (one, here), (other, there) = await two_tables(books, payouts=NINE_PAID, late="0")
    await win(books, one, here[0], **{here[1]: 2})
    assert places(books, made) == {} and books.record(one).orders.held
    await win(books, other, there[0], **{there[1]: 1})
    assert places(books, made) == {here[1]: 9, there[1]: 10}
    assert Milestone.IN_THE_MONEY in books.record(made).milestones


async def test_off_the_bubble_a_table_waits_for_no_other(books):
    made, (one, here), _ = await two_tables(books)
    await win(books, one, here[0], **{here[1]: 1})
    assert places(books, made) == {here[1]: 10} and not books.record(one).orders.held


async def test_a_tournament_that_is_cancelled_before_a_deal_is_over_refunds_every_fee(books):
    made = await lobby(books, 3, payouts="70/30")
    await books.run(entering.cancel, actor("Alice"), made)
    assert books.record(made).phase == Phase.OVER
    assert set(books.wallets().values()) == {1000} and books.sql("SELECT * FROM sittings") == []


async def test_a_cancelled_tournament_plays_out_its_deal_and_starts_no_other(books):
    made, table_id = await started(books, 3)
    await books.wait(6, table_id)
    await books.run(entering.cancel, actor("Alice"), made)
    assert books.record(made).open and books.record(table_id).in_progress
    await books.play(table_id, 1)
    assert not books.record(made).open and books.record(table_id).deals == 1


async def test_a_pause_that_lasts_too_long_cancels_the_tournament(books):
    made, table_id = await started(books, 3)
    await win(books, table_id, "P0")
    await books.run(hosting.pause, actor("Alice"), None)
    await books.wait(books.record(made).terms.pace.pause_limit_s - 1, made)
    assert books.record(made).open
    await books.wait(1, made)
    assert not books.record(made).open


async def test_a_table_that_will_deal_no_more_holds_up_no_bubble(books):
    made, (one, here), _ = await two_tables(books, payouts=NINE_PAID, late="0")
    await win(books, one, here[0], **{here[1]: 1})
    await books.run(entering.cancel, actor("Alice"), made)
    assert places(books, made) == {here[1]: 10} and books.wallets()[here[1]] == 900


@pytest.mark.parametrize("out", [1, 2])
@pytest.mark.parametrize("late", ["0", "30"])
async def test_the_bubble_and_the_money_are_announced_only_once_entry_has_closed(books, late, out):
    eight_paid = "/".join(["30", *["10"] * 7])
    made, (one, here), _ = await two_tables(books, payouts=eight_paid, late=late)
    await win(books, one, here[0], **dict.fromkeys(here[1 : 1 + out], 1))
    told = set(books.record(made).milestones) - {Milestone.FINAL_TABLE}
    reached = Milestone.BUBBLE if out == 1 else Milestone.IN_THE_MONEY
    assert told == ({reached} if late == "0" else set())


async def test_a_banned_player_who_loses_their_last_chip_finishes_last(books):
    made, table_id = await started(books, 4)
    await win(books, table_id, "P3", P0=1)
    await books.wait(6, table_id)
    await books.run(bans.ban, actor("Admin"), user_id("P1"), "collusion", None)

    def lose_everything(tx):
        table = tx.get(Table, table_id)
        dealing.void_deal(tx, table)
        table.seat_of(user_id("P1")).stack = 100
        play_out(tx, table, "P3")

    await books.run(lose_everything)
    assert places(books, made) == {"P0": 3, "P1": 4}


async def test_the_winner_is_told_their_prize(books):
    _, table_id = await started(books, 2)
    await win(books, table_id, "P1", P0=1)
    notice = books.record(table_id).notices[-1]
    assert (notice.kind, notice.member.name, notice.number) == (NoticeKind.WON, "P1", 200_00)


async def test_a_tournament_stands_still_while_everybody_is_sitting_out(books):
    made, table_id = await started(books, 2)
    await win(books, table_id, "P0")
    for name in "P0", "P1":
        await books.run(seats.away, actor(name))
    await books.wait(600, table_id, made)
    assert (books.record(made).played, books.record(table_id).deals) == (0, 1)


async def test_a_no_show_is_refunded_also_when_the_tournament_is_cancelled_early(books):
    made, table_id = await started(books, 3)
    await win(books, table_id, "P2", P0=10_001)
    await books.run(
        lambda tx: setattr(tx.get(Table, table_id).seat_of(user_id("P0")), "timeouts", 1)
    )
    await books.run(entering.cancel, actor("Alice"), made)
    assert [it.member.name for it in books.record(made).entrants] == ["P1", "P2"]
    assert books.wallets()["P0"] == 1000


async def test_tables_in_threads_wait_for_their_players_when_a_host_starts_the_game(books):
    _, (table_id, _), _ = await two_tables(books)
    await books.wait(books.record(table_id).terms.pace.arrival_s - 1, table_id)
    assert not books.record(table_id).deal
    await books.wait(1, table_id)
    assert books.record(table_id).deal


async def test_a_tournament_counts_toward_its_hosts_limit_on_open_games(books):
    await lobby(books, 0)
    assert (await books.read(slots.in_use, Pool.REAL, SERVER, user_id("Alice"))).by_user == 1
