"""Where each fee goes."""

import pytest

from bot.actions import bans, entering, hosting
from bot.core.terms import Format, Options
from bot.ledger import bank
from bot.tournaments import prizes
from bot.tournaments.seats import stacks_of
from bot.tournaments.tournament import Tournament
from tests.books import NOON, SERVER, actor, user_id
from tests.tournaments.rigged import places, restack, win
from tests.tournaments.test_structure import lobby, started

EVEN = {f"P{at}": 5000 for at in range(8)}


def nets(books):
    return [held - 1000 for name, held in sorted(books.wallets().items()) if name[0] == "P"]


def sittings(books):
    """Each player's fees and prizes, as the results have them."""
    sql = """SELECT bought / 100, cashed / 100, started_at, ended_at
             FROM sittings JOIN members ON id = member_id ORDER BY name"""
    return books.sql(sql)


async def kick(books, name):
    await books.run(hosting.kick, actor("Alice"), None, user_id(name), confirmed=True)


async def ban(books, name):
    await books.run(bans.ban, actor("Admin"), user_id(name), "collusion", None)


async def test_each_place_is_paid_its_prize_at_the_end(books):
    made, table_id = await started(books, 3, payouts="70/30")
    await win(books, table_id, "P2", P0=1)
    await win(books, table_id, "P2", P1=1)
    assert not books.record(made).open and nets(books) == [-100, -10, 110]
    assert sittings(books) == [(100, prize, NOON, NOON) for prize in (0, 90, 210)]


async def test_whoever_withdraws_is_refunded_and_may_enter_again(books):
    made = await lobby(books, 2)
    await books.run(entering.withdraw, actor("P0"), made)
    assert nets(books) == [0, -100] and len(sittings(books)) == 1
    await books.run(entering.enter, actor("P0"), made)
    assert nets(books) == [-100, -100]


async def test_a_reentry_adds_a_fee_to_the_prizes(books):
    made, table_id = await started(books, 3, reentries="2")
    for _ in range(2):
        await win(books, table_id, "P2", P0=1)
        await books.run(entering.enter, actor("P0"), made)
    assert (books.record(made).prizes, places(books, made)) == ((500_00,), {})
    await win(books, table_id, "P2", P0=1)
    await win(books, table_id, "P2", P1=1)
    assert nets(books) == [-300, -100, 400]


async def test_a_refund_returns_the_fee_of_every_entry_and_leaves_no_gap_in_the_places(books):
    made, table_id = await started(books, 4, reentries="1")
    await win(books, table_id, "P3", P0=1)
    await books.run(entering.enter, actor("P0"), made)
    for name in "P0", "P1":
        await win(books, table_id, "P3", **{name: 1})

    def refund_first(tx):
        tournament = tx.get(Tournament, made)
        prizes.refund(tx, tournament, tournament.entrants[0])

    await books.run(refund_first)
    assert (nets(books), places(books, made)) == ([0, -100, -100, -100], {"P1": 3})


async def test_a_cancelled_tournament_pays_those_out_by_place_and_the_rest_by_stack(books):
    made, table_id = await started(books, 3, payouts="50/30/20")
    await win(books, table_id, "P2", P0=1)
    await restack(books, table_id, P1=1000, P2=3000)
    await books.run(entering.cancel, actor("Alice"), made)
    assert nets(books) == [-40, 5, 35]
    assert [it.last_stack for it in books.record(made).entrants] == [0, 1000_00, 3000_00]


async def test_a_cash_out_settles_what_was_won_and_is_paid_only_once(books):
    made, table_id = await started(books, 4, payouts="40/30/20/10")
    await win(books, table_id, "P3", P0=1)
    await restack(books, table_id, **EVEN)
    await kick(books, "P1")
    assert (nets(books), places(books, made)) == ([-100, 20, -100, -100], {"P0": 4, "P1": 3})
    assert books.record(made).prizes == (147_00, 93_00)  # of 160, 120 and 80
    assert books.record(made).places(books.record(made).entrants[1]) == range(3, 4)
    await win(books, table_id, "P3", P2=1)
    assert nets(books) == [-60, 20, -7, 47]


async def test_a_cash_out_adds_no_place_that_pays_nothing(books):
    made, table_id = await started(books, 4)
    await win(books, table_id, "P3")
    await restack(books, table_id, **EVEN)
    await kick(books, "P1")
    assert books.record(made).prizes == (300_00,)


async def test_if_everybody_is_banned_the_fees_go_back(books):
    made, table_id = await started(books, 3, payouts="70/30")
    await win(books, table_id, "P2", P0=1)
    await books.wait(6, table_id)
    for name in "P0", "P1", "P2":
        await ban(books, name)
    await books.play(table_id, 1)
    assert not books.record(made).open and nets(books) == [0, 0, 0]


@pytest.mark.parametrize(("leaver", "refundable"), [(1000, True), (10_000, False)])
async def test_after_a_cash_out_a_fee_is_refunded_only_if_it_is_still_there(
    books, leaver, refundable
):
    made, table_id = await started(books, 3)
    await win(books, table_id, "P2")
    await restack(books, table_id, P0=leaver, P1=250, P2=250)
    await kick(books, "P0")
    tournament = books.record(made)
    assert prizes.can_refund(tournament, tournament.entrants[1]) == refundable


async def test_a_refund_after_a_cash_out_needs_all_of_the_players_fees_to_be_there(books):
    made, table_id = await started(books, 3, reentries="1")
    await win(books, table_id, "P2", P1=1)
    await books.run(entering.enter, actor("P1"), made)
    await restack(books, table_id, P0=5000, P1=1000, P2=2000)
    await kick(books, "P0")  # of 400, it leaves 150
    tournament = books.record(made)
    assert [prizes.can_refund(tournament, it) for it in tournament.entrants[1:]] == [False, True]


async def moved_by_entry(books, made):
    def ask(tx):
        tournament, newcomer = tx.get(Tournament, made), bank.enrol(tx, actor("Bob"))
        return prizes.moved_by_entry(tournament, stacks_of(tx, tournament), newcomer)

    return pytest.approx(await books.run(ask), abs=1e-6)


async def free_tournament(books):
    made = await books.run(
        hosting.open_game, actor("P0"), Options(format=Format.TOURNAMENT, buy_in="0")
    )
    for name in "P0", "P1":
        await books.run(entering.enter, actor(name), made.id)
    return made.id, *(await books.run(entering.start, actor("P0"), made.id)).tables


@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize(("stack", "moved"), [(10_000, 0), (5000, 0.5), (20_000, 0.4)])
async def test_a_late_entry_moves_chips_unless_its_stack_is_worth_its_fee(
    books, stack, moved, free
):
    made, table_id = await (free_tournament(books) if free else started(books, 2))
    await restack(books, table_id, P0=stack, P1=stack)
    assert await moved_by_entry(books, made) == moved


async def test_what_an_entry_moves_counts_the_fees_of_reentries_and_the_places_then_paid(books):
    made, table_id = await started(books, 3, reentries="1")
    await win(books, table_id, "P2", P0=1)
    await books.run(entering.enter, actor("P0"), made)
    await restack(books, table_id, P0=5000, P1=5000, P2=5000)
    assert await moved_by_entry(books, made) == 1  # it has 2/5 of the chips, and 5 fees are paid


async def test_a_free_tournament_that_is_lost_leaves_no_trace(books):
    made, _ = await free_tournament(books)
    await books.run(prizes.return_fees, SERVER, made)
    assert (nets(books), sittings(books)) == ([0, 0], [])


@pytest.mark.parametrize("cashed_out", [False, True])
async def test_a_tournament_that_is_lost_returns_what_is_left_of_its_fees(books, cashed_out):
    made, table_id = await started(books, 3, reentries="1")
    await win(books, table_id, "P2", P0=1)
    await books.run(entering.enter, actor("P0"), made)
    if cashed_out:
        await restack(books, table_id, P0=1000, P1=5000, P2=2000)
        await kick(books, "P1")

    def lose(tx):
        prizes.return_fees(tx, SERVER, made)
        tx.db.execute("DELETE FROM records")

    await books.run(lose)
    assert nets(books) == ([-100, 150, -50] if cashed_out else [0, 0, 0])
    assert [ended_at for *_, ended_at in sittings(books)] == [NOON] * 3 * cashed_out
