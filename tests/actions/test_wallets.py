import asyncio
from contextlib import suppress
from random import Random

import pytest

from bot.actions import hosting, server_settings
from bot.actions.ledger import grants, wallets
from bot.actions.server_settings import Changes
from bot.actions.tables import seats
from bot.core.terms import Format, Options
from bot.ledger import bank
from bot.ledger.bank import Person
from bot.message import Message, Refusal
from tests.books import DAY, actor, person
from tests.refusals import refused

ALICE, BOB = person("Alice"), person("Bob")


async def give(books, giver, receiver, amount):
    return await books.run(wallets.give, actor(giver), receiver, amount)


async def daily(books, name="Alice"):
    return await books.run(wallets.daily, actor(name))


async def leave_with(books, chips):
    await books.run(grants.take, actor("Admin"), ALICE, str(1000 - chips), "test")


@pytest.mark.parametrize(
    ("receiver", "amount", "cause"),
    [
        (BOB, "-5", "amount.negative"),
        (BOB, "0", "amount.zero"),
        (BOB, "0.001", "amount.too_fine"),
        (BOB, "1e18", "amount.unreadable"),
        (BOB, "NaN", "amount.unreadable"),
        (BOB, "1001", "wallet.short"),
        (ALICE, "5", "gift.to_self"),
        (Person(5, "Robot", "robot", bot=True), "5", "wallet.bot"),
    ],
)
async def test_a_bad_gift_names_its_cause_and_moves_nothing(books, receiver, amount, cause):
    await books.run(bank.enrol, actor("Alice"))
    with refused(cause):
        await give(books, "Alice", receiver, amount)
    assert books.wallets() == {"Alice": 1000}


async def test_all_and_half_are_shares_of_what_may_be_given(books):
    assert (await give(books, "Alice", BOB, "half")).amount == 50_000
    assert (await give(books, "Alice", BOB, "all")).amount == 50_000
    await daily(books)
    await give(books, "Bob", ALICE, "0.1k")
    assert (await give(books, "Alice", BOB, "all")).amount == 10_000
    with refused("gift.only_reserve"):
        await give(books, "Alice", BOB, "all")


async def test_of_two_gifts_of_the_same_chips_one_succeeds(books):
    gifts = (give(books, "Alice", person(name), "600") for name in ("Bob", "Carol"))
    outcomes = await asyncio.gather(*gifts, return_exceptions=True)
    assert [isinstance(it, Refusal) for it in outcomes] == [False, True]
    assert books.wallets() == {"Alice": 400, "Bob": 1600}


async def test_of_a_gift_and_a_buy_in_of_the_same_chips_one_succeeds(books):
    await books.open_table("Bob", buy_in="600")
    both = books.run(seats.sit, actor("Alice")), give(books, "Alice", BOB, "600")
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert sum(isinstance(it, Refusal) for it in outcomes) == 1
    assert books.wallets()["Alice"] == 400


async def test_the_sender_keeps_chips_that_the_receiver_cannot_take(books):
    await books.run(bank.enrol, actor("Alice"))
    await books.run(grants.grant, actor("Admin"), BOB, "999,999,000", "the most")
    with refused("wallet.full"):
        await give(books, "Alice", BOB, "1")
    assert books.wallets()["Alice"] == 1000


async def test_each_server_has_its_own_chips(books):
    await give(books, "Alice", BOB, "300")
    assert await books.run(bank.balance, actor("Alice", server=8)) == (100_000, 0)
    assert books.faults(8) == []


async def test_gifts_and_refills_can_be_turned_off(books):
    changes = Changes(gifts=False, daily_floor="0")
    await books.run(server_settings.change_settings, actor("Admin"), changes)
    with refused("gift.off"):
        await give(books, "Alice", BOB, "1")
    with refused("refill.off"):
        await daily(books)


async def test_a_refill_counts_stacks_and_open_tournament_fees(books):
    await leave_with(books, 170)
    await books.open_table("Alice")
    await books.open_table("Alice", channel=2, format=Format.TOURNAMENT, buy_in="50")
    assert await books.run(bank.balance, actor("Alice")) == (2000, 15_000)
    assert await daily(books) == Message("refill.done", added=3000, held=20_000)
    await books.run(seats.leave, actor("Alice", 2))
    await books.run(seats.leave, actor("Alice"))
    assert books.wallets()["Alice"] == 200


async def test_a_refill_comes_once_a_day_in_the_servers_zone(books):
    await books.run(server_settings.change_settings, actor("Admin"), Changes(zone="Tokyo"))
    with refused("refill.enough"):
        await daily(books)
    await leave_with(books, 0)
    await daily(books)
    await books.run(grants.take, actor("Admin"), ALICE, "50", "test")
    books.now += 3 * 3600 - 1  # noon in UTC is three hours before Tokyo's midnight
    with refused("refill.taken", next_at=books.now + 1):
        await daily(books)
    books.now += 1
    assert await daily(books) == Message("refill.done", added=5000, held=20_000)


async def test_refills_cannot_be_handed_on_day_after_day(books):
    await give(books, "Alice", BOB, "801")
    for _ in range(30):
        with suppress(Refusal):
            await daily(books)
        for amount in (128, 64, 32, 16, 8, 4, 2, 1):
            with suppress(Refusal):
                await give(books, "Alice", BOB, str(amount))
        books.now += DAY
    assert books.wallets() == {"Alice": 200, "Bob": 2000}
    with refused("gift.only_reserve", reserve=20_000):
        await give(books, "Alice", BOB, "1")


async def test_the_audit_holds_after_thousands_of_concurrent_and_repeated_requests(books):
    rng, names = Random(4), [f"P{number}" for number in range(12)]
    for channel in (1, 2, 3):
        await books.run(hosting.open_game, actor("Admin", channel), Options(buy_in="300"))
    requests = []
    for _ in range(2000):
        name, other = rng.sample(names, 2)
        who, amount = actor(name, rng.randint(1, 3)), str(rng.randint(1, 900))
        request = rng.choice(
            [
                (wallets.give, who, person(other), amount),
                (grants.grant, actor("Admin"), person(other), amount, "why not"),
                (grants.take, actor("Admin"), person(other), amount, "why not"),
                (seats.sit, who),
                (seats.leave, who),
            ]
        )
        requests += [request] * rng.choice((1, 1, 2, 3))
    rng.shuffle(requests)
    outcomes = await asyncio.gather(*(books.run(*it) for it in requests), return_exceptions=True)

    assert all(isinstance(it, Refusal) for it in outcomes if isinstance(it, Exception))
    done = [it for it, got in zip(requests, outcomes, strict=True) if not isinstance(got, Refusal)]
    keyed = [it for it in done if len(it) > 2]
    assert len({it[1].request for it in keyed}) == len(keyed) > 800
    assert sum("wallet.repeated" in str(it) for it in outcomes) > 500
    assert sum(it[0] is seats.leave for it in done) > 100
    due = dict.fromkeys(["Admin", *names], 1000)
    for command, who, whom, amount, *_ in keyed:
        due[whom.name] += int(amount) * (-1 if command is grants.take else 1)
        due[who.name] -= int(amount) * (command is wallets.give)
    assert {it: sum(await books.run(bank.balance, actor(it))) / 100 for it in due} == due
    assert books.faults() == []
