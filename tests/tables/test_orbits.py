import pytest

from bot.actions import entering, hosting
from bot.actions.tables import play, seats
from bot.core.terms import Format, Options
from bot.tables import orbits
from bot.tables.table import Table
from engine.games import Game
from engine.rules import Limit
from tests.books import SERVER, actor
from tests.refusals import refused

NAMES = "Ann", "Bo", "Cy"


async def games_of(books, table_id, deals):
    played = []
    for _ in range(deals):
        await books.play(table_id, 1)
        played.append(books.record(table_id).deal.rules.game)
    return played


async def test_mixed_changes_the_game_after_each_orbit_and_comes_round(books):
    table_id = await books.open_table(*NAMES, game="mixed", buy_in="900")
    assert await games_of(books, table_id, 19) == [
        *(it for it in Game for _ in NAMES),
        Game.CLASSIC,
    ]


async def test_the_next_dealer_picks_and_the_choice_then_passes_left(books):
    table_id = await books.open_table(*NAMES, game="choice", buy_in="900")
    await books.play(table_id, 1)
    picker = orbits.chooser(books.record(table_id))
    other = next(name for name in NAMES if name != picker.member.name)
    with refused("choice.not_yours"):
        await books.run(play.pick_game, actor(other), table_id, 1, Game.SOKO)
    for game in Game.SOKO, Game.LOWBALL:  # a change of mind
        await books.run(play.pick_game, actor(picker.member.name), table_id, 1, game)
    assert await games_of(books, table_id, 1) == [Game.LOWBALL]
    assert books.record(table_id).dealer == picker.place
    with refused("choice.too_late"):
        await books.run(play.pick_game, actor(picker.member.name), table_id, 1, Game.SOKO)
    assert await games_of(books, table_id, 3) == [Game.LOWBALL] * 3
    assert orbits.chooser(books.record(table_id)).place == (picker.place + 1) % 3


async def test_the_table_never_waits_for_a_pick_and_asks_the_next_dealer(books):
    table_id = await books.open_table(*NAMES, game="choice", buy_in="900")
    await books.play(table_id, 1)
    first = orbits.chooser(books.record(table_id))
    await books.wait(6, table_id)
    assert books.record(table_id).in_progress.rules.game == Game.CLASSIC
    await books.play(table_id, 1)
    assert orbits.chooser(books.record(table_id)).place == (first.place + 1) % 3


@pytest.mark.parametrize("game", ["mixed", "lowball"])
async def test_a_tournament_table_has_the_ladders_stakes_and_its_own_game(books, game):
    options = Options(format=Format.TOURNAMENT, game=game, limit=Limit.POT)
    lobby = await books.run(hosting.open_game, actor("Ann"), options)
    for name in NAMES:
        await books.run(seats.sit, actor(name))
    await books.run(entering.start, actor("Ann"), lobby.id)
    table = await books.run(lambda tx: tx.in_channel(Table, SERVER, 1))
    await books.wait(60, table.id)
    rules = books.record(table.id).deal.rules
    assert (rules.game, rules.limit) == ("classic" if game == "mixed" else game, Limit.POT)
    assert rules.small_bet == books.record(lobby.id).rules.small_bet
