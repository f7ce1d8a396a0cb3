from bot.actions.tables import play
from bot.tables import dealing
from bot.tables.table import Table
from bot.tables.view import view_of
from engine.events import BRING_IN, FOLD
from tests.books import actor


async def test_a_hand_that_may_still_be_shown_reaches_no_renderer_even_after_a_void_deal(books):
    table_id = await books.deal("Ann", "Bo")
    for turn, action in enumerate((BRING_IN, FOLD)):
        await books.run(play.act, actor(books.record(table_id).to_act.member.name), 1, turn, action)
    await books.wait(6, table_id)
    table = books.record(table_id)
    assert table.last_hands and not view_of(table).table.last_hands
    await books.run(lambda tx: dealing.void_deal(tx, tx.get(Table, table_id)))
    table = books.record(table_id)
    assert table.last_hands and not table.deal and not view_of(table).table.last_hands
