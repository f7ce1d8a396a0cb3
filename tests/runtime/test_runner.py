import sqlite3

import pytest

from bot.core.record import Record
from bot.runtime import advancing
from bot.tables.table import Table
from tests.books import SERVER


async def test_a_command_never_gets_another_servers_record(books):
    table_id = await books.open_table("Alice")
    for run in (books.runner.run_in, books.runner.look):
        assert await run(SERVER, lambda tx: tx.get(Record, table_id))
        assert not await run(SERVER + 1, lambda tx: tx.get(Record, table_id))


async def test_a_look_can_write_nothing(books):
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await books.runner.look(SERVER, lambda tx: tx.db.execute("DELETE FROM records"))


async def test_a_record_that_keeps_waking_fails_one_command_and_changes_nothing(books, monkeypatch):
    def restless(tx, table):
        table.name += "x"
        tx.wake(table.id)

    table_id = await books.open_table("Alice")
    monkeypatch.setitem(advancing.ADVANCE, Table, restless)
    with pytest.raises(RuntimeError, match="keeps being woken"):
        await books.runner.wake(SERVER, table_id)
    assert books.record(table_id).name == ""
