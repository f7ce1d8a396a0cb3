import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from bot.errors import OperatorError
from bot.storage import migrations
from bot.storage.migrations import migrate

DATABASE = Path("fivestud.db")


def sql(query):
    with closing(sqlite3.connect(DATABASE)) as db:
        return db.execute(query).fetchall()


def test_a_database_newer_than_the_code_is_refused():
    sql("PRAGMA user_version = 999")
    with pytest.raises(OperatorError, match="newer fivestud"):
        migrate(DATABASE)


def test_a_migration_that_fails_leaves_nothing_behind():
    sql("PRAGMA user_version = 1")
    sql("CREATE TABLE deals (in_the_way)")
    with pytest.raises(OperatorError, match="deals already exists"):
        migrate(DATABASE)
    assert sql("SELECT name FROM sqlite_schema") == [("deals",)]


def test_an_emptied_file_is_refused_and_its_log_is_kept():
    migrate(DATABASE)
    DATABASE.write_bytes(b"")
    Path("fivestud.db-wal").write_bytes(b"the latest commits")
    with pytest.raises(OperatorError, match="is empty"):
        migrate(DATABASE)
    DATABASE.unlink()
    with pytest.raises(OperatorError, match="is missing"):
        migrate(DATABASE)
    assert Path("fivestud.db-wal").read_bytes() == b"the latest commits"


def test_another_programs_database_is_left_alone():
    sql("CREATE TABLE recipes (name)")
    with pytest.raises(OperatorError, match="not a fivestud database"):
        migrate(DATABASE)
    assert sql("PRAGMA journal_mode") == [("delete",)]


def test_a_first_start_that_dies_half_way_is_simply_done_again(monkeypatch):
    def die(script):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(migrations, "_statements", die)
        migrate(DATABASE)
    migrate(DATABASE)
    assert sql("SELECT count(*) FROM entries") == [(0,)]


def test_first_starts_at_the_same_moment_make_one_database():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(migrate, [Path("new/folder/fivestud.db")] * 4))
    assert [it.name for it in Path("new/folder").glob("*.db")] == ["fivestud.db"]


def test_a_missing_migrations_package_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "migrations", None)
    with pytest.raises(OperatorError, match="`migrations` package"):
        migrate(DATABASE)
    assert not DATABASE.exists()


def test_too_old_an_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 37, 2))
    with pytest.raises(OperatorError, match=r"needs 3\.38"):
        migrate(DATABASE)
