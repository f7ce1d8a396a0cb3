import pytest

from bot.actions.ledger import grants, wallets
from bot.ledger import bank
from tests.books import actor, person
from tests.refusals import refused

ALICE, BOB = person("Alice"), person("Bob")


async def as_admin(books, command, *arguments):
    return await books.run(command, actor("Admin"), *arguments)


async def plan_for(books, entry):
    return await books.run(grants.plan_undo, actor("Admin"), entry)


async def undo(books, entry):
    return await as_admin(books, grants.undo, (await plan_for(books, entry)).run.first)


async def confirm(books, plan, name="Admin"):
    await books.run(grants.check_plan, actor(name), plan.run.first, plan.outstanding, plan.total)
    return await as_admin(books, grants.undo, plan.run.first)


async def test_a_grant_is_undone_by_a_new_entry_and_only_once(books):
    granted = await as_admin(books, grants.grant, ALICE, "50", "quiz")
    before = books.sql("SELECT * FROM entries")
    await undo(books, None)
    assert books.sql("SELECT * FROM entries")[:-1] == before
    assert books.wallets()["Alice"] == 1000
    with refused("undo.already"):
        await undo(books, granted.entry)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (None, "undo.nothing"),
        (1, "undo.wrong_kind"),
        (0, "undo.no_entry"),
        (2**53, "undo.no_entry"),
    ],
)
async def test_only_a_grant_take_or_gift_can_be_undone(books, entry, cause):
    await books.run(bank.enrol, actor("Admin"))
    with refused(cause):
        await undo(books, entry)


async def test_a_gift_can_be_undone(books):
    await books.run(wallets.give, actor("Alice"), BOB, "70")
    await undo(books, 3)
    assert set(books.wallets().values()) == {1000}


async def test_no_take_or_undo_goes_below_zero_or_touches_a_stack(books):
    await as_admin(books, grants.grant, ALICE, "500", "quiz")
    await books.open_table("Alice", buy_in="1200")
    with refused("take.short", held=30_000):
        await as_admin(books, grants.take, ALICE, "301", "fine")
    with refused("undo.spent"):
        await undo(books, None)
    taken = await as_admin(books, grants.take, None, "400", "tax")
    assert (taken.wallets, taken.total, taken.largest) == (2, 70_000, 40_000)
    assert books.wallets() == {"Admin": 600, "Alice": 0}
    await confirm(books, await plan_for(books, None))
    assert books.wallets() == {"Admin": 1000, "Alice": 300}


async def test_undoing_a_grant_to_everybody_collects_the_rest_later(books):
    await books.run(bank.enrol, actor("Alice"))
    await books.run(bank.enrol, actor("Carol", server=8))
    await as_admin(books, grants.grant, None, "100", "new year")
    await books.run(wallets.give, actor("Alice"), BOB, "1050")
    plan = await plan_for(books, None)
    undone = await confirm(books, plan)
    assert (undone.wallets, undone.short) == (1, 1)
    await books.run(wallets.give, actor("Bob"), ALICE, "1050")
    with refused("undo.changed"):
        await confirm(books, plan)
    assert (await confirm(books, await plan_for(books, plan.run.first))).short == 0
    assert set(books.wallets().values()) == {1000}
    assert (await books.run(bank.balance, actor("Carol", server=8))).wallet == 100_000


@pytest.mark.parametrize("note", [" ", "x" * 151])
async def test_a_reason_is_needed_and_must_be_short(books, note):
    with refused("grant.needs_reason"):
        await as_admin(books, grants.grant, ALICE, "5", note)


async def test_each_bare_undo_goes_one_further_back_and_names_its_admin(books):
    for command, amount in (grants.grant, "1k"), (grants.take, "$50"), (grants.grant, "7"):
        await as_admin(books, command, ALICE, amount, "quiz")
    for left in 1950, 2000, 1000:
        assert (await undo(books, None)).admin.name == "Admin"
        assert books.wallets()["Alice"] == left
    with refused("undo.nothing"):
        await undo(books, None)
    await books.run(wallets.give, actor("Alice"), BOB, "70")
    ((gift,),) = books.sql("SELECT number FROM entries WHERE reason = 'gift'")
    await undo(books, gift)
    alice = await books.run(bank.enrol, actor("Alice"))
    row = (await books.run(wallets.statement, actor("Alice"), alice.id, 0)).rows[0]
    assert (row.other, row.undoes) == ("Admin", gift)


@pytest.mark.parametrize("others", [[], ["Alice", "Bob"]])
async def test_undoing_for_everyone_waits_for_one_confirmation(books, others):
    for name in others:
        await books.run(bank.enrol, actor(name))
    granted = await as_admin(books, grants.grant, None, "100", "new year")
    plan = await plan_for(books, granted.entry + len(others))
    assert (plan.run.everyone, set(books.wallets().values())) == (True, {1100})
    with refused("admin.only"):
        await confirm(books, plan, "Al")
    await confirm(books, plan)
    with refused("undo.already"):
        await confirm(books, plan)
    assert set(books.wallets().values()) == {1000}


async def test_a_share_is_taken_from_each_wallet_but_never_granted(books):
    await as_admin(books, grants.take, ALICE, "all", "fine")
    await as_admin(books, grants.grant, BOB, "200", "quiz")
    await as_admin(books, grants.take, None, "half", "tax")
    assert books.wallets() == {"Admin": 500, "Alice": 0, "Bob": 600}
    with refused("take.short"):
        await as_admin(books, grants.take, ALICE, "all", "fine")
    with refused("amount.zero"):
        await as_admin(books, grants.take, None, "0", "tax")
    with refused("amount.no_whole"):
        await as_admin(books, grants.grant, BOB, "all", "quiz")
