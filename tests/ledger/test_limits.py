"""Gifts, refills, grants and statements, at the edge of what each allows."""

import pytest

from bot.actions import erasure, server_settings
from bot.actions.ledger import grants, wallets
from bot.actions.server_settings import Changes
from bot.ledger import bank
from bot.message import Message
from tests.books import actor, person, user_id
from tests.leagues.club import add_night, create, scores
from tests.refusals import refused

ALICE, BOB = person("Alice"), person("Bob")


async def as_admin(books, command, *arguments):
    return await books.run(command, actor("Admin"), *arguments)


async def test_a_balance_names_the_chips_on_tables_only_if_there_are_any(books):
    told = await books.run(wallets.balance, actor("Alice"))
    assert told == Message("wallet.balance", wallet=100_000, on_tables=0)
    await books.open_table("Alice")
    told = await books.run(wallets.balance, actor("Alice"))
    assert told == Message("wallet.balance_and_tables", wallet=90_000, on_tables=10_000)


async def test_a_gift_may_fill_a_wallet_to_the_brim_and_is_undone_with_no_confirmation(books):
    await as_admin(books, grants.grant, BOB, "999,998,999", "nearly")
    gift = await books.run(wallets.give, actor("Alice"), BOB, "1")
    assert (gift.giver.name, gift.receiver.name, books.wallets()["Bob"]) == ("Alice", "Bob", 10**9)
    (row, *_) = (await books.run(wallets.statement, actor("Bob"), gift.receiver.id, 0)).rows
    assert (row.other, row.note) == ("Alice", "")
    assert not (await as_admin(books, grants.plan_undo, row.number)).run.everyone


async def test_a_gift_that_would_pass_on_a_refill_is_told_what_may_be_given(books):
    await as_admin(books, grants.take, ALICE, "all", "a fine")
    await books.run(wallets.daily, actor("Alice"))
    await as_admin(books, grants.grant, ALICE, "30", "a quiz")
    with refused("gift.reserve", reserve=20_000, most=3000):
        await books.run(wallets.give, actor("Alice"), BOB, "30.25")


async def test_there_is_no_refill_at_the_floor_itself(books):
    await as_admin(books, grants.take, ALICE, "800", "a fine")
    await books.open_table("Alice")
    with refused("refill.enough_with_tables", held=20_000, floor=20_000):
        await books.run(wallets.daily, actor("Alice"))


async def test_only_its_owner_and_admins_read_a_wallet(books):
    alice = await books.run(wallets.wallet_owner, actor("Alice"), user_id("Alice"))
    assert await as_admin(books, wallets.wallet_owner, user_id("Alice")) == alice
    assert (await as_admin(books, wallets.statement, alice.id, 0)).member == alice
    with refused("admin.only"):
        await books.run(wallets.wallet_owner, actor("Bob"), user_id("Alice"))
    with refused("admin.only"):
        await books.run(wallets.statement, actor("Bob"), alice.id, 0)


async def test_a_statements_pages_hold_every_change_once_the_latest_first(books):
    alice = await books.run(bank.enrol, actor("Alice"))
    for _ in range(2 * wallets.PAGE - 1):
        await books.run(wallets.give, actor("Alice"), BOB, "1")
    pages = [await books.run(wallets.statement, actor("Alice"), alice.id, at) for at in (0, 1)]
    assert [(it.page, it.more) for it in pages] == [(0, True), (1, False)]
    assert [row.after // 100 for it in pages for row in it.rows] == list(range(985, 1001))


async def test_a_grant_to_everyone_reaches_those_who_have_never_held_a_chip(books):
    await as_admin(books, server_settings.change_settings, Changes(starting_chips="0"))
    await books.run(bank.enrol, actor("Alice"))
    with refused("take.all_empty"):
        await as_admin(books, grants.take, None, "5", "a tax")
    await as_admin(books, grants.grant, None, "1,000,000,000", "all there is")
    assert books.wallets() == {"Admin": 10**9, "Alice": 10**9}


@pytest.mark.parametrize("note", ["x", "x" * 150])
async def test_a_grant_to_one_member_is_over_at_once_and_keeps_its_reason(books, note):
    order = await as_admin(books, grants.grant, ALICE, "5", note)
    assert not order.open and books.sql("SELECT * FROM records") == []
    assert books.sql("SELECT note, everyone FROM memos") == [(note, False)]


async def test_an_undo_that_comes_too_late_names_the_entry_and_the_cause(books):
    entry = (await as_admin(books, grants.grant, ALICE, "5", "a quiz")).entry
    await books.run(wallets.give, actor("Alice"), BOB, "all")
    for action in grants.plan_undo, grants.undo:
        with refused("undo.spent", entry=entry):
            await as_admin(books, action, entry)
    with refused("undo.changed", entry=entry):
        await as_admin(books, grants.check_plan, entry, 1, 500)
    await books.run(wallets.give, actor("Bob"), ALICE, "5")
    undo = (await as_admin(books, grants.undo, entry)).entry
    for action, *shown in [grants.plan_undo], [grants.undo], [grants.check_plan, 1, 500]:
        with refused("undo.already", entry=entry):
            await as_admin(books, action, entry, *shown)
    for cause, other in ("undo.wrong_kind", undo), ("undo.no_entry", undo + 1):
        with refused(cause, entry=other):
            await as_admin(books, grants.undo, other)


async def test_being_erased_gives_no_fresh_start_in_a_league(books):
    league = await create(books)
    await add_night(books, league, "Alice", "Bob")
    await books.run(erasure.erase, actor("Bob"), (await books.run(bank.enrol, actor("Bob"))).id)
    await add_night(books, league, "Bob", "Alice")
    assert "Bob" not in await scores(books, league)
