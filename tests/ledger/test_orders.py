"""Grants, takes and undos for more wallets than one step reaches."""

import pytest

from bot.actions.ledger import grants, wallets
from bot.audit import audit
from bot.erase import erase_user
from bot.ledger import bank, orders
from tests.books import actor, person, user_id
from tests.refusals import refused
from tests.room import text_of

NAMES = [f"P{number}" for number in range(7)]


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(orders, "STEP", 2)


@pytest.fixture
async def books(books):
    for name in NAMES:
        await books.run(bank.enrol, actor(name))
    return books


async def finish(books, order):
    for _ in range(20):
        if not order.open:
            return order
        assert books.faults() == []
        await books.wait(1, order.id)
        order = books.record(order.id)
    pytest.fail("the order never ends")


async def test_a_grant_reaches_each_wallet_once_among_other_entries_and_is_undone_whole(books):
    order = await books.run(grants.grant, actor("Admin"), None, "100", "new year")
    await books.wait(0, order.id)
    assert sorted(books.wallets().values()) == [1000] * 6 + [1100] * 2
    await books.run(wallets.give, actor("P0"), person("P6"), "5")
    await books.run(grants.grant, actor("Admin"), person("P5"), "7", "quiz")
    await books.run(bank.enrol, actor("Late"))
    order = await finish(books, order)
    assert (order.wallets, order.total) == (8, 80_000)
    others = {"P0": 995, "P5": 1007, "P6": 1005}
    before = dict.fromkeys([*NAMES, "Admin"], 1000) | others
    assert books.wallets() == {name: it + 100 for name, it in before.items()} | {"Late": 1000}

    plan = await books.run(grants.plan_undo, actor("Admin"), order.entry)
    assert (plan.wallets, plan.total, plan.short) == (8, 80_000, 0)
    undone = await finish(books, await books.run(grants.undo, actor("Admin"), order.entry))
    assert (undone.wallets, books.wallets()) == (8, before | {"Late": 1000})
    with refused("undo.already"):
        await books.run(grants.plan_undo, actor("Admin"), order.entry)


async def test_no_other_order_for_everyone_begins_meanwhile(books):
    order = await books.run(grants.take, actor("Admin"), None, "half", "tax")
    with refused("grant.under_way"):
        await books.run(grants.grant, actor("Admin"), None, "1", "bonus")
    with refused("grant.under_way"):
        await books.run(grants.undo, actor("Admin"), order.entry)
    with refused("grant.under_way"):
        await books.run(grants.plan_undo, actor("Admin"), None)
    await finish(books, order)
    assert set(books.wallets().values()) == {500}


async def test_a_full_wallet_far_down_the_list_refuses_the_whole_grant(books):
    await books.run(grants.grant, actor("Admin"), person("P6"), "999,999,000", "the most")
    before = books.wallets()
    with refused("wallet.full"):
        await books.run(grants.grant, actor("Admin"), None, "1", "bonus")
    assert books.wallets() == before


async def test_erasing_and_coming_back_in_the_middle_earns_no_second_grant(books):
    order = await books.run(grants.grant, actor("Admin"), None, "100", "new year")
    for name in "P1", "P4", "Admin":
        erase_user(books.path, user_id(name))
    await books.run(bank.enrol, actor("P1"))
    assert (await finish(books, order)).admin.user_id is None
    assert (await books.run(bank.balance, actor("P1"))).wallet == 0
    assert books.sql("SELECT count(*) FROM entries WHERE reason = 'grant'") == [(6,)]


async def test_the_admin_is_answered_at_the_end_and_a_restart_finishes_the_rest(room, monkeypatch):
    for player in room.players:
        await room.run(player, "chips balance")
    await room.admin.slash(room.channel, "stud-admin grant", amount="5", reason="x", everyone=True)
    await room.wait(1)
    assert "Granted **50** to 10 players" in text_of(room.private(room.admin)[-1])

    monkeypatch.setattr(orders, "PAUSE_S", 60)
    await room.admin.slash(room.channel, "stud-admin take", amount="1", reason="x", everyone=True)
    assert (room.wallet(room.alice), room.wallet(room.admin)) == (1004, 1005)
    await room.restart(down_for=10)
    assert audit(room.settings.database) == 0
    for _ in range(5):
        await room.wait(60)
    assert {room.wallet(it) for it in (*room.players, room.admin)} == {1004}
    assert room.public() == []


async def test_each_step_waits_its_turn_and_the_last_tells_the_largest_amount_of_all(books):
    await books.run(grants.grant, actor("Admin"), person("P0"), "1000", "quiz")
    order = await books.run(grants.take, actor("Admin"), None, "half", "tax")
    assert (order.wallets, order.due_at) == (2, books.now + orders.PAUSE_S)
    await books.wait(orders.PAUSE_S, order.id)
    assert (await books.run(grants.progress, actor("Admin"), order.id)).wallets == 4
    order = await finish(books, order)
    assert (order.total, order.largest) == (450_000, 100_000)
    with refused("request.failed"):
        await books.run(grants.progress, actor("Admin"), order.id + 1)


async def test_a_wallet_that_fills_up_in_the_middle_is_granted_only_what_fits(books):
    order = await books.run(grants.grant, actor("Admin"), None, "100", "new year")
    await books.run(grants.grant, actor("Admin"), person("P5"), "999,999,000", "the most")
    await books.run(grants.grant, actor("Admin"), person("P6"), "999,998,999", "nearly")
    assert (await finish(books, order)).wallets == 7
    assert books.wallets()["P5"] == books.wallets()["P6"] == 1_000_000_000


async def test_an_undo_counts_the_wallets_that_it_must_leave_alone_in_every_step(books):
    order = await finish(books, await books.run(grants.grant, actor("Admin"), None, "9", "bonus"))
    for name in "P0", "P6":
        await books.run(wallets.give, actor(name), person("P3"), "all")
    undone = await finish(books, await books.run(grants.undo, actor("Admin"), order.entry))
    assert (undone.wallets, undone.short) == (6, 2)
