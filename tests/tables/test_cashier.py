"""What a table's chips do to wallets, the ledger and the results."""

from bot.actions import hosting
from bot.actions.ledger import grants
from bot.actions.tables import practice, seats
from bot.core.terms import Options
from bot.ledger import bank
from bot.tables.cashier import cashier_of
from engine.players import Level
from tests.books import NOON, actor, person


async def funds(books, table_id, name):
    table = books.record(table_id)
    member = await books.run(bank.enrol, actor(name))
    return await books.run(cashier_of(table).funds, table, member)


async def test_a_buy_in_leaves_the_wallet_and_the_stack_goes_back_to_it(books):
    await books.open_table("Ann", "Bob")
    assert books.wallets() == {"Ann": 900, "Bob": 900}
    await books.wait(60)
    await books.run(seats.leave, actor("Bob"))
    assert books.wallets() == {"Ann": 900, "Bob": 1000}
    sql = "SELECT bought, cashed, started_at, ended_at FROM sittings ORDER BY member_id"
    assert books.sql(sql) == [(100_00, 0, NOON, None), (100_00, 100_00, NOON, NOON + 60)]


async def test_only_whole_chips_of_the_tables_can_be_brought_to_it(books):
    await books.run(grants.take, actor("Admin"), person("Cat"), "0.25", "a fine")
    assert await funds(books, await books.open_table("Ann"), "Cat") == 999_00
    assert (
        await funds(books, await books.open_table("Bob", channel=2, stakes="2-4"), "Cat") == 999_75
    )


async def test_the_results_are_what_the_wallets_gained_and_the_rest_is_rake(books):
    table_id = await books.deal("Ann", "Bob", "Cat", stakes="10-20", buy_in="900", rake=True)
    await books.play(table_id, 4)
    await books.run(hosting.close, actor("Ann"), None)
    results = books.record(table_id).results
    nets = {it.member.name: it.net / 100 for it in results.sittings}
    assert nets == {name: held - 1000 for name, held in books.wallets().items()}
    ((rake,),) = books.sql("SELECT balance / 100.0 FROM accounts WHERE kind = 'rake'")
    assert rake == -sum(nets.values()) > 0
    assert [len(it) for it in results.curves] == [4] * 3


async def test_practice_chips_never_touch_a_wallet(books):
    table = await books.run(practice.open_table, actor("Ann"), Options(), 1, Level.EASY)
    assert await funds(books, table.id, "Ann") > 1000_00
    await books.run(seats.leave, actor("Ann"))
    assert books.sql("SELECT reason FROM entries") in ([], [("starting chips",)])
    assert books.sql("SELECT * FROM sittings") == []
