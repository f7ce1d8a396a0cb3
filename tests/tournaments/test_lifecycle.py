import pytest

from bot.actions import entering, hosting
from bot.actions.tables import seats
from bot.actions.upkeep import channel_changes
from bot.core.terms import Format, Options, resolve_terms
from bot.ledger import bank
from bot.render.posts import posts_of
from bot.tournaments import lifecycle
from tests.books import SERVER, actor, user_id

TOURNAMENT = Options(format=Format.TOURNAMENT, length="1h")


async def started(books, players):
    lobby = await books.run(hosting.open_game, actor("Alice"), TOURNAMENT)
    for at in range(players):
        await books.run(seats.sit, actor(f"P{at}"))
    return await books.run(entering.start, actor("Alice"), lobby.id)


@pytest.mark.parametrize("late", [False, True])
async def test_a_thread_that_discord_refuses_costs_only_those_who_do_not_fit(books, late):
    tournament = await started(books, 8 if late else 10)
    for at in (8, 9) if late else ():
        await books.run(seats.sit, actor(f"P{at}"))
    await books.run(channel_changes.lose_channel, max(books.record(tournament.id).tables))
    tournament = books.record(tournament.id)
    (table,) = map(books.record, tournament.tables)
    assert tournament.open and table.channel_id == 1 and len(table.seats) == 8
    assert [books.wallets()[f"P{at}"] for at in (7, 8, 9)] == [900, 1000, 1000]
    assert posts_of(tournament, pictures=False)[-1].screen.ping_users == (
        user_id("P8"),
        user_id("P9"),
    )


async def test_a_paused_tournament_warns_its_host_before_it_is_cancelled(books):
    tournament = await started(books, 2)
    await books.wait(6, *tournament.tables)
    paused = await books.run(hosting.pause, actor("Alice"), None)
    await books.play(*tournament.tables, 1)
    books.now = books.record(tournament.id).due_at
    await books.wait(0, tournament.id)
    warned = books.record(tournament.id)
    (alert,) = warned.alerts
    assert alert.value == paused.values["cancel_at"] == books.now + warned.terms.pace.warning_s
    assert posts_of(warned, pictures=False)[-1].screen.ping_users == (user_id("Alice"),)
    await books.run(hosting.pause, actor("Alice"), None)
    await books.wait(warned.terms.pace.warning_s, tournament.id)
    assert books.record(tournament.id).open and books.record(tournament.id).alerts == [alert]


async def test_closing_a_running_tournament_waits_for_a_confirmation(books):
    tournament = await started(books, 2)
    await books.run(hosting.close, actor("Alice"), None)
    assert not books.record(tournament.id).ending
    await books.run(entering.cancel, actor("Alice"), tournament.id)
    assert books.record(tournament.id).ending


@pytest.mark.parametrize("options", [Options(), TOURNAMENT])
async def test_a_scheduled_lobby_gets_a_thread_where_the_channel_has_a_game(books, options):
    def scheduled(tx):
        terms = resolve_terms(Options(format=Format.TOURNAMENT, buy_in="900"))
        return lifecycle.open_lobby(tx, SERVER, 1, terms, bank.enrol(tx, actor("Admin")))

    await books.run(hosting.open_game, actor("Alice"), options)
    lobby = await books.run(scheduled)
    assert (lobby.channel_id, lobby.home_id) == (0, 1)
    await books.run(channel_changes.place, lobby.id, 2)
    await books.run(seats.sit, actor("Bob", 1))
    await books.run(seats.sit, actor("Carol", 2))
    assert (books.wallets()["Bob"], books.wallets()["Carol"]) == (900, 100)
