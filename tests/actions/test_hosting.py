from dataclasses import replace

import pytest

from bot.actions import entering, erasure, hosting
from bot.actions.ledger import wallets
from bot.actions.tables import practice, seats
from bot.core.structure import Structure
from bot.core.terms import Format, Options
from bot.render.posts import posts_of
from engine.players import Level
from tests.books import actor, user_id
from tests.refusals import refused

TOURNAMENT = Options(format=Format.TOURNAMENT)


async def test_whoever_opened_a_game_keeps_their_rights_and_can_lift_a_kick(books):
    table_id = await books.open_table("Alice", "Bob", "Carol")
    await books.run(seats.leave, actor("Alice"))
    assert books.record(table_id).host.name == "Bob"
    await books.run(hosting.kick, actor("Bob"), None, user_id("Carol"))
    with refused("seat.barred"):
        await books.run(seats.sit, actor("Carol"))
    await books.run(hosting.lift_kick, actor("Alice"), None, user_id("Carol"))
    for name in "Carol", "Alice":
        await books.run(seats.sit, actor(name))
    with refused("kick.opener"):
        await books.run(hosting.kick, actor("Bob"), None, user_id("Alice"))
    with refused("kick.not_kicked"):
        await books.run(hosting.lift_kick, actor("Bob"), None, user_id("Carol"))


async def test_a_kick_outlasts_erasure(books):
    await books.open_table("Alice", "Bob")
    await books.run(hosting.kick, actor("Alice"), None, user_id("Bob"))
    await books.run(erasure.erase, actor("Bob"), 2)
    with refused("seat.barred"):
        await books.run(seats.sit, actor("Bob"))


async def test_a_lobby_whose_host_withdrew_alone_goes_to_the_next_to_enter(books):
    lobby = await books.run(hosting.open_game, actor("Alice"), TOURNAMENT)
    await books.run(seats.sit, actor("Alice"))
    await books.run(seats.leave, actor("Alice"))
    for name in "Bob", "Carol":
        await books.run(seats.sit, actor(name))
    assert (await books.run(entering.start, actor("Bob"), lobby.id)).started


async def test_a_member_can_fill_neither_the_bot_nor_a_server(books):
    for server in range(12):
        options = TOURNAMENT if server % 2 else Options()
        await books.run(
            hosting.open_game, actor("Alice", 100 + server, server=server + 10), options
        )
    with refused("limit.member"):
        await books.run(hosting.open_game, actor("Alice"), Options())
    await books.run(hosting.close, actor("Alice", 101, server=11), None)
    await books.run(hosting.open_game, actor("Alice"), Options())
    for channel in range(200, 299):
        await books.run(hosting.open_game, actor(f"P{channel}", channel), Options())
    with refused("limit.server"):
        await books.run(hosting.open_game, actor("Bob", 2), Options())
    await books.run(hosting.open_game, actor("Bob", 2, server=8), Options())


async def test_practice_is_limited_apart(books):
    def practise(name, channel, server):
        who = actor(name, channel, server=server)
        return books.run(practice.open_table, who, Options(), 1, Level.EASY)

    for server in 1, 2, 3:
        await practise("Alice", server, server)
    with refused("limit.member"):
        await practise("Alice", 4, 4)
    await books.run(hosting.open_game, actor("Alice", 4, server=4), Options())


async def test_without_threads_the_ninth_entrant_is_refused_before_and_after_the_start(books):
    lobby = await books.run(hosting.open_game, actor("Alice"), TOURNAMENT)
    *eight, ninth = (replace(actor(f"P{at}"), can_open_threads=False) for at in range(9))
    for player in eight:
        await books.run(seats.sit, player)
    with refused("tournament.needs_threads"):
        await books.run(seats.sit, ninth)
    await books.run(entering.start, actor("Alice"), lobby.id)
    with refused("tournament.needs_threads"):
        await books.run(seats.sit, ninth)
    assert books.record(lobby.id).open


@pytest.mark.parametrize("limit", [Options(rebuys=False), Options(structure=Structure(rebuys=0))])
async def test_erasure_gets_nobody_a_second_buy_in(books, limit):
    await books.open_table("Alice", "Bob", **vars(limit))
    await books.run(seats.leave, actor("Bob"))
    await books.run(erasure.erase, actor("Bob"), 2)
    await books.run(wallets.daily, actor("Bob"))
    with refused("game.erased"):
        await books.run(seats.sit, actor("Bob"))


async def test_whoever_is_kicked_or_let_back_is_told_once(books):
    table_id = await books.deal("Alice", "Bob", "Carol")
    for change in hosting.kick, hosting.kick, hosting.lift_kick:
        await books.run(change, actor("Alice"), None, user_id("Bob"))
    posts = posts_of(books.record(table_id), pictures=False)
    told = [it.screen.blocks[0] for it in posts if it.key.startswith("alert")]
    assert len(told) == 2 and "taken you off" in told[0] and "let you back" in told[1]
    assert all(it.startswith(f"<@{user_id('Bob')}>") for it in told)
