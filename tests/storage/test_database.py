import asyncio
from contextlib import closing

import pytest

from bot.storage import connection, ledger, records
from bot.storage.database import Database, Unavailable
from bot.storage.ledger import Account, AccountKind
from engine.errors import RuleError

BANK, WALLET = Account(1, AccountKind.BANK), Account(1, AccountKind.WALLET, 1)


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "test.db")
    await database.open()
    yield database
    await database.close()


def grant(key, amount=100):
    return lambda db: ledger.post(db, key, BANK, WALLET, amount, "grant", 0)


async def held(database):
    return await database.read(lambda db: ledger.balance(db, WALLET))


async def test_writes_share_a_commit_but_fail_alone(database):
    def half_done(db):
        grant("half")(db)
        raise RuleError("no")

    statements = []
    await database.write(lambda db: db.set_trace_callback(statements.append))
    statements.clear()
    work = [grant("a"), half_done, grant("b")]
    outcomes = await asyncio.gather(*map(database.write, work), return_exceptions=True)
    assert [type(it) for it in outcomes] == [type(None), RuleError, type(None)]
    assert await held(database) == 200
    assert statements.count("COMMIT") == 1


async def test_the_queries_of_a_click_are_compiled_only_once(database):
    def click(db):
        records.in_channel(db, "table", 1, 2)
        ledger.held(db, WALLET)
        ledger.on_tables(db, 1, 1)

    def compiled(db):
        asked = []  # SQLite asks its authorizer only while it compiles
        db.set_authorizer(lambda *what: asked.append(what) or 0)
        click(db)
        asked.clear()
        click(db)
        return list(asked)

    assert await database.write(compiled) == []


async def test_a_cancelled_caller_does_not_disturb_the_others(database):
    first, second = (asyncio.create_task(database.write(grant(key))) for key in "ab")
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert await held(database) == 200


async def test_a_locked_database_writes_nothing_and_recovers(database, monkeypatch):
    monkeypatch.setattr("bot.storage.database.LOCK_WAIT_S", 0.01)
    with closing(connection.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Unavailable):
            await database.write(grant("a"))
    await database.write(grant("b"))
    assert await held(database) == 100


async def test_a_full_disk_writes_nothing_and_recovers(database):
    await database.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    with pytest.raises(Unavailable):
        await database.write(grant("x" * 100_000))
    await database.write(grant("b"))
    assert await held(database) == 100


async def test_every_commit_is_durable(database):
    def pragmas(db):
        return [db.execute(f"PRAGMA {it}").fetchone()[0] for it in ("journal_mode", "synchronous")]

    assert await database.write(pragmas) == ["wal", 2]
