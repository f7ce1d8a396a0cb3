import sqlite3
from contextlib import closing

import pytest

from bot.actions.tables import play
from bot.core import copying
from bot.core.record import Record
from bot.tables.table import Table
from engine.events import BRING_IN
from tests.books import actor


def loaded(books, table_id):
    return books.run(lambda tx: tx.get(Table, table_id))


@pytest.mark.parametrize("kind", Record.KINDS.values())
def test_every_kind_of_record_can_be_copied(kind):
    assert copying._copier(kind)


async def test_a_kept_record_is_what_its_row_would_give_and_is_not_parsed(books, monkeypatch):
    table_id = await books.deal("Alice", "Bob", "Carol")
    for _ in range(3):
        stored = books.record(table_id)
        with monkeypatch.context() as patch:
            patch.setattr(Record, "load", None)
            kept = await loaded(books, table_id)
        assert kept == stored
        assert kept.deal.game.view(0) == stored.deal.game.view(0)
        await books.play(table_id, 1)


async def test_a_command_that_fails_halfway_leaves_no_trace(books):
    table_id = await books.deal("Alice", "Bob")
    before = books.record(table_id)

    def fail(tx):
        table = tx.get(Table, table_id)
        play.act(tx, actor(table.to_act.member.name), 1, 0, BRING_IN)
        tx.save()
        raise OSError

    with pytest.raises(OSError):
        await books.run(fail)
    after = await loaded(books, table_id)
    assert after == before
    assert after.deal.game.view() == before.deal.game.view()


async def test_what_another_process_wrote_is_read(books):
    table_id = await books.deal("Alice", "Bob")
    with closing(sqlite3.connect(books.path)) as db, db:
        db.execute("UPDATE records SET state = json_set(state, '$.name', 'Theirs')")
    assert (await loaded(books, table_id)).name == "Theirs"


async def test_a_record_that_was_handed_out_shares_nothing_with_the_next(books):
    table_id = await books.deal("Alice", "Bob")
    handed = await loaded(books, table_id)
    handed.deal.act(BRING_IN)
    handed.seats[0].stack = handed.clock.deadline = 1
    handed.orders.barred.append(7)
    handed.deal.pre_actions[0] = "check"
    fresh, stored = await loaded(books, table_id), books.record(table_id)
    assert fresh == stored
    assert fresh.deal.game.view() == stored.deal.game.view()
