"""What holds for every movement of chips, whoever asks for it."""

import pytest

from bot.actions import erasure, server_settings
from bot.actions.ledger import grants, wallets
from bot.actions.server_settings import Changes
from bot.erase import erase_user
from bot.ledger import bank
from bot.ledger.bank import Person, Purpose
from bot.storage.ledger import Account, AccountKind
from tests.books import DAY, SERVER, actor, person, user_id
from tests.refusals import refused

BANK = Account(SERVER, AccountKind.BANK)


async def wallet_of(books, name):
    return bank.wallet(SERVER, await books.run(bank.enrol, actor(name)))


async def erase(books, name):
    member = await books.run(bank.enrol, actor(name))
    await books.run(erasure.erase, actor(name), member.id)


async def test_a_new_name_opens_no_second_wallet(books):
    first = await books.run(bank.enrol, actor("Alice"))
    for name, username in ("Alicia", "alice"), ("Alicia", "alicia"):
        renamed = await books.run(bank.enrol_other, SERVER, Person(first.user_id, name, username))
        assert (renamed.id, renamed.name, renamed.username) == (first.id, name, username)
    assert books.wallets() == {"Alicia": 1000}


async def test_a_newcomer_gets_the_servers_starting_chips(books):
    await books.run(server_settings.change_settings, actor("Admin"), Changes(starting_chips="30"))
    assert await books.run(bank.balance, actor("Alice")) == (3000, 0)


async def test_whoever_was_erased_comes_back_only_by_themselves_and_with_nothing(books):
    await erase(books, "Bob")
    with refused("wallet.erased"):
        await books.run(wallets.give, actor("Alice"), person("Bob"), "5")
    assert await books.run(bank.balance, actor("Bob")) == (0, 0)
    await books.run(wallets.give, actor("Alice"), person("Bob"), "5")
    assert books.wallets()["Bob"] == 5


async def test_being_erased_earns_no_second_refill_on_the_same_day(books):
    await books.run(grants.take, actor("Admin"), person("Bob"), "all", "a fine")
    await books.run(wallets.daily, actor("Bob"))
    await erase(books, "Bob")
    with refused("refill.taken"):
        await books.run(wallets.daily, actor("Bob"))
    books.now += DAY
    await books.run(wallets.daily, actor("Bob"))
    assert books.wallets()["Bob"] == 200


async def test_each_member_has_a_refill_of_their_own(books):
    await erase(books, "Alice")
    await erase(books, "Bob")
    for name in "Alice", "Bob":
        await books.run(wallets.daily, actor(name))
        assert books.wallets()[name] == 200


async def test_chips_that_reach_an_erased_members_wallet_go_back_to_the_bank(books):
    wallet = await wallet_of(books, "Bob")
    erase_user(books.path, user_id("Bob"))
    for key in "one", "two":
        await books.run(bank.move, key, BANK, wallet, 500, Purpose.DAILY)
    assert books.sql("SELECT sum(abs(balance)) FROM accounts") == [(0,)]


async def test_a_request_that_is_delivered_twice_moves_chips_once(books):
    wallet = await wallet_of(books, "Bob")
    for request in (
        (bank.move, "once", BANK, wallet, 100, Purpose.DAILY),
        (wallets.give, actor("Alice"), person("Bob"), "10"),
        (grants.grant, actor("Admin"), person("Bob"), "100", "a quiz"),
    ):
        await books.run(*request)
        with refused("wallet.repeated"):
            await books.run(*request)
    assert books.wallets()["Bob"] == 1111


@pytest.mark.parametrize(("held", "cause"), [(50, "wallet.short"), (49, "wallet.short_try_daily")])
async def test_a_short_wallet_is_told_of_the_refill_only_below_the_floor(books, held, cause):
    changes = Changes(starting_chips=str(held), daily_floor="50")
    await books.run(server_settings.change_settings, actor("Admin"), changes)
    with refused(cause, amount=6000, held=100 * held):
        await books.run(bank.move, "k", await wallet_of(books, "Bob"), BANK, 6000, Purpose.ERASURE)
