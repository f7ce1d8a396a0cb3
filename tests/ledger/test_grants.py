import pytest

from bot.ledger import bank, grants, wallets
from engine.refusal import Refusal
from tests.books import actor, person

ALICE, BOB = person("Alice"), person("Bob")


async def as_admin(books, command, *arguments):
    return await books.run(command, actor("Admin"), *arguments)


async def test_a_grant_is_undone_by_a_new_entry_and_only_once(books):
    granted = await as_admin(books, grants.grant, ALICE, "50", "quiz")
    before = books.sql("SELECT * FROM entries")
    await as_admin(books, grants.undo, None)
    assert books.sql("SELECT * FROM entries")[:-1] == before
    assert books.wallets()["Alice"] == 1000
    with pytest.raises(Refusal, match="already been undone"):
        await as_admin(books, grants.undo, granted.entry)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [(None, "no grant or take"), (1, "Only those"), (0, "no entry"), (2**53, "no entry")],
)
async def test_only_a_grant_take_or_gift_can_be_undone(books, entry, cause):
    with pytest.raises(Refusal, match=cause):
        await as_admin(books, grants.undo, entry)


async def test_a_gift_can_be_undone(books):
    await books.run(wallets.give, actor("Alice"), BOB, "70")
    await as_admin(books, grants.undo, 3)
    assert set(books.wallets().values()) == {1000}


async def test_no_take_or_undo_goes_below_zero_or_touches_a_stack(books):
    await as_admin(books, grants.grant, ALICE, "500", "quiz")
    await books.open_table("Alice", buy_in="1200")
    with pytest.raises(Refusal, match="holds only 300"):
        await as_admin(books, grants.take, ALICE, "301", "fine")
    with pytest.raises(Refusal, match="below zero"):
        await as_admin(books, grants.undo, None)
    taken = await as_admin(books, grants.take, None, "400", "tax")
    assert (taken.wallets, taken.total) == (2, 70_000)
    assert books.wallets() == {"Admin": 600, "Alice": 0}
    await as_admin(books, grants.undo, None)
    assert books.wallets() == {"Admin": 1000, "Alice": 300}


async def test_undoing_a_grant_to_everybody_collects_the_rest_later(books):
    await books.run(bank.enrol, actor("Alice"))
    await books.run(bank.enrol, actor("Carol", server=8))
    await as_admin(books, grants.grant, None, "100", "new year")
    await books.run(wallets.give, actor("Alice"), BOB, "1050")
    undone = await as_admin(books, grants.undo, None)
    assert (undone.entries, undone.short) == (1, 1)
    await books.run(wallets.give, actor("Bob"), ALICE, "1050")
    assert (await as_admin(books, grants.undo, None)).short == 0
    assert set(books.wallets().values()) == {1000}
    assert (await books.run(bank.balance, actor("Carol", server=8))).wallet == 100_000


@pytest.mark.parametrize("note", [" ", "x" * 151])
async def test_a_reason_is_needed_and_must_be_short(books, note):
    with pytest.raises(Refusal, match="reason of up to 150"):
        await as_admin(books, grants.grant, ALICE, "5", note)
