import pytest

from bot.actions import hosting, structures
from bot.actions.tables import buy_ins, play, seats
from bot.core.structure import Structure
from bot.core.terms import Format, Options
from bot.message import Message
from bot.tables.live_deal import PreAction
from engine.events import FOLD, Action, Verb
from tests.books import ENGLISH_ONLY, actor
from tests.refusals import refused


def players(books, table_id):
    """Whose turn it is, and the other of the two."""
    table = books.record(table_id)
    return sorted((it.member.name for it in table.seats), key=table.to_act.member.name.__ne__)


async def act(books, table_id, action):
    table = books.record(table_id)
    who = actor(table.to_act.member.name)
    await books.run(play.act, who, table.deal.number, table.deal.turn, action)


@pytest.mark.parametrize("command", [seats.leave, seats.away])
@pytest.mark.parametrize("returns", [False, True])
async def test_leaving_or_sitting_out_drops_call_any(books, command, returns):
    table_id = await books.deal("Alice", "Bob")
    _, second = players(books, table_id)
    await books.run(play.choose_ahead, actor(second), 1, PreAction.CALL_ANY)
    await books.run(command, actor(second))
    if returns:
        await books.run(seats.sit, actor(second))
    await act(books, table_id, Action(Verb.RAISE, 200))
    assert books.record(table_id).deal.actions[1:] == ([] if returns else [FOLD])


async def test_a_player_who_is_leaving_cannot_choose_to_call(books):
    table_id = await books.deal("Alice", "Bob")
    _, second = players(books, table_id)
    await books.run(seats.leave, actor(second))
    with refused("ahead.leaving"):
        await books.run(play.choose_ahead, actor(second), 1, PreAction.CALL_ANY)


async def test_top_ups_in_one_deal_add_up_within_the_wallet(books):
    table_id = await books.deal("Alice", "Bob", stakes="2-4", length="2 deals")
    await books.run(buy_ins.top_up, actor("Alice"), "50")
    assert await books.run(buy_ins.top_up, actor("Alice"), "$30") == Message(
        "buy_in.due", amount=80_00
    )
    assert await books.run(buy_ins.top_up, actor("Alice"), "half") == Message(
        "buy_in.due", amount=490_00
    )
    with refused("wallet.short"):
        await books.run(buy_ins.top_up, actor("Alice"), "411")
    await books.play(table_id, 1)
    assert books.wallets()["Alice"] == 410


async def test_home_top_ups_stop_at_the_buy_in_together(books):
    await books.deal("Alice", "Bob")
    await books.run(buy_ins.top_up, actor("Alice"), "1")
    with refused("buy_in.capped"):
        await books.run(buy_ins.top_up, actor("Alice"), "1")


async def test_a_cardroom_winner_brings_the_winnings_back_for_an_hour(books):
    table_id = await books.deal("Alice", "Bob", stakes="2-4")
    winner, loser = players(books, table_id)
    await act(books, table_id, Action(Verb.RAISE, 200))
    await act(books, table_id, FOLD)
    await books.run(hosting.pause, actor("Alice"), None)
    for name in winner, loser:
        await books.run(seats.leave, actor(name))
    with refused("buy_in.bring_back", amount=100_25):
        await books.run(seats.sit, actor(winner), "20")
    assert (await books.run(seats.sit, actor(loser), "20")).values == {"stack": 20_00}
    assert (await books.run(seats.sit, actor(winner))).values == {"stack": 100_25}
    await books.run(seats.leave, actor(winner))
    await books.run(hosting.pause, actor("Alice"), None)
    books.now += buy_ins.RETURN_S
    assert (await books.run(seats.sit, actor(winner), "20")).values == {"stack": 20_00}


async def test_an_old_button_never_reaches_the_game_that_opened_since(books):
    table_id = await books.open_table("Alice")
    await books.run(hosting.close, actor("Alice"), None)
    await books.run(hosting.open_game, actor("Bob"), Options(format=Format.TOURNAMENT))
    for command in seats.sit_at, seats.come_back, buy_ins.rebuy, hosting.deal:
        with refused("table.closed"):
            await books.run(command, actor("Alice"), table_id)
    assert books.wallets()["Alice"] == 1000


async def test_a_cap_on_rebuys_counts_top_ups_and_returns(books):
    await books.open_table("Alice", "Bob", stakes="2-4", structure=Structure(rebuys=1))
    await books.run(buy_ins.top_up, actor("Bob"), "60")
    with refused("buy_in.over_cap", left=40_00):
        await books.run(buy_ins.top_up, actor("Bob"), "41")
    await books.run(seats.leave, actor("Bob"))
    with refused("buy_in.over_cap", left=200_00):
        await books.run(seats.sit, actor("Bob"), "201")


async def test_a_cap_on_rebuys_lets_a_loser_bring_their_stack_back_and_no_more(books):
    table_id = await books.open_table("Alice", "Bob", "Carol")
    await books.run(
        structures.set_structure, actor("Alice"), table_id, {"rebuys": "0"}, ENGLISH_ONLY
    )
    await books.play(table_id, 1)
    loser = min(books.record(table_id).seats, key=lambda seat: seat.stack)
    for step in seats.leave, seats.sit:
        await books.run(step, actor(loser.member.name))
    assert books.record(table_id).seat_of(loser.member.user_id).stack == loser.stack < 100_00
    with refused("buy_in.over_cap"):
        await books.run(buy_ins.top_up, actor(loser.member.name))
