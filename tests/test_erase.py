"""The operator's erasure of a user or a server, and the purge after the bot's removal."""

import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from bot.actions import bans, hosting
from bot.actions.ledger import grants, wallets
from bot.actions.tables import seats
from bot.audit import audit
from bot.cli import main
from bot.core.terms import Format, Options
from bot.erase import erase_server, erase_user
from bot.errors import OperatorError
from bot.ledger import bank
from bot.runtime.retention import Retention
from bot.storage import backups, erasure_log, erasures, installs, purges, restores
from bot.storage.migrations import migrate
from tests.books import DAY, SERVER, actor, person, user_id
from tests.discord_ui.nights import evening
from tests.leagues import club
from tests.released.saved import SAVED, stop, write_database

APP, OTHER_APP, OTHER_SERVER = 1, 2, 8
LEFT_TO_NOBODY = """SELECT sum(balance) FROM accounts JOIN members ON members.id = member_id
                    WHERE user_id IS NULL"""


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return [line for line in db.iterdump() if line.startswith("INSERT")]


async def test_a_user_is_erased_from_one_server_or_from_all(books):
    for server in SERVER, OTHER_SERVER, 9:
        await books.run(bank.enrol, actor("Alice", server=server))
    alice = user_id("Alice")
    assert erase_user(books.path, alice, 9) == [9]
    assert erase_user(books.path, alice) == [SERVER, OTHER_SERVER]
    with pytest.raises(OperatorError, match="no user"):
        erase_user(books.path, alice)
    with pytest.raises(OperatorError, match="no database"):
        erase_user(books.path.with_name("typo.db"), alice)
    assert await books.run(bank.balance, actor("Alice")) == (0, 0)


async def test_a_host_is_erased_in_mid_deal_beside_the_running_bot(room):
    alice, lobby = room.alice, room.guild.create_text_channel("lobby")
    await room.start(alice, room.bob, room.carol)
    await room.run(alice, "stud open", lobby, format="tournament")
    await room.run(alice, "stud sit", lobby)
    erase_user(room.settings.database, alice.id)
    await room.wait(40)
    await room.play_out()
    await room.wait(6)
    table = room.table()
    assert [seat.member.name for seat in table.seats] == ["Bob", "Carol"]
    assert (table.host.name, table.in_progress.number) == ("Bob", 2)
    stored = "\n".join(dump(room.settings.database)).lower()
    assert "alice" not in stored
    assert str(alice.id) not in stored
    assert audit(room.settings.database) == 0
    assert room.sql(LEFT_TO_NOBODY) == [(0,)]


async def test_the_prize_of_somebody_who_is_erased_goes_to_the_bank(room):
    await room.start(room.alice, room.bob, format="tournament", buy_in="100")
    erase_user(room.settings.database, room.alice.id)
    await room.run(room.admin, "stud close")
    await room.click(room.admin, "Confirm")
    await room.wait(600)
    assert room.sql("SELECT count(*) FROM entries WHERE reason = 'erasure'") == [(2,)]
    assert room.sql(LEFT_TO_NOBODY) == [(0,)]
    assert audit(room.settings.database) == 0


async def test_the_series_of_an_erased_host_goes_on_until_an_admin_ends_it(room):
    await room.run(room.admin, "stud-admin settings", schedule_role=room.guild.default_role)
    await evening.schedule(room, room.bob, host=room.alice, repeat="weekly")
    erase_user(room.settings.database, room.alice.id)
    await room.run(room.bob, "session cancel")
    await room.run(room.admin, "session edit", name="Fridays")
    assert [(it.plan.name, it.plan.host.user_id) for it in room.records("session")] == [
        ("Fridays", None)
    ]
    await room.run(room.admin, "session cancel")
    assert room.records("session") == []


def test_every_member_of_a_released_database_can_be_erased_wherever_they_are(tmp_path):
    write_database(path := tmp_path / "v5.db")
    migrate(path)
    with closing(sqlite3.connect(path)) as db:
        users = db.execute("SELECT user_id, username FROM members WHERE user_id").fetchall()
    for user, _ in users:
        erase_user(path, user)
    stored = "\n".join(dump(path))
    assert erasures.mark(SAVED["server"], SAVED["members"]["Dave"]) in stored  # he was kicked
    assert [it for user in users for it in (str(user[0]), f'"{user[1]}"') if it in stored] == []
    assert audit(path) == 0


def test_an_erased_server_leaves_nothing_of_a_released_database(tmp_path):
    write_database(path := tmp_path / "v5.db")
    migrate(path)
    with closing(sqlite3.connect(path)) as db:
        servers = db.execute("SELECT DISTINCT guild_id FROM members").fetchall()
    for (server,) in servers:
        erase_server(path, server)
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    left = {line.split('"')[1] for line in dump(path)}
    assert not left & {"members", "accounts", "entries", "deals", "hands", "totals", "posts"}
    assert "erasures" not in left
    assert str(SAVED["server"]) not in "".join(dump(path))
    with pytest.raises(OperatorError, match="no server"):
        erase_server(path, SAVED["server"])


async def test_an_old_hash_goes_with_the_last_server_that_it_could_be_of(books):
    for server in SERVER, OTHER_SERVER, 9:
        await books.run(bank.enrol, actor("Alice", server=server))
    for server in SERVER, OTHER_SERVER:
        erase_user(books.path, user_id("Alice"), server)
    await books.run(lambda tx: tx.db.execute("UPDATE erasures SET guild_id = NULL").close())
    erase_user(books.path, user_id("Alice"), 9)
    erase_server(books.path, SERVER)
    assert await books.read(erasures.find, OTHER_SERVER, user_id("Alice"))
    erase_server(books.path, OTHER_SERVER)
    assert books.sql("SELECT guild_id FROM erasures") == [(9,)]


async def test_a_purge_opens_one_servers_ledger_and_the_audit_holds_all_through(books, monkeypatch):
    other = actor("Alice", 5, server=OTHER_SERVER)
    await books.run(wallets.give, other, person("Bob"), "5")
    await books.run(hosting.open_game, other, Options(format=Format.TOURNAMENT))
    await books.run(seats.sit, other)
    before = [it for it in dump(books.path) if "sqlite_sequence" not in it]
    await books.play(await books.open_table("Alice", "Bob"), 3)
    await books.run(grants.grant, actor("Admin"), None, "5", "bonus")
    erase_user(books.path, user_id("Admin"))

    monkeypatch.setattr(purges, "BATCH", 2)
    await books.run(lambda tx: purges.begin(tx.db, SERVER))
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        await books.run(lambda tx: tx.db.execute("DELETE FROM entries"))
    for _ in range(4):
        assert purges.step(books.path, SERVER)
        assert audit(books.path) == 0
    monkeypatch.setattr(purges, "PAUSE_S", 0)
    await Retention(books.runner.database, lambda: 0, lambda: APP).purge(nowhere)
    assert [it for it in dump(books.path) if "sqlite_sequence" not in it] == before
    assert (await books.run(bank.balance, actor("Admin"))).wallet == 100_000


async def test_a_ban_that_has_run_out_is_deleted_with_its_reason(books):
    for name, length in ("Bob", "5m"), ("Carol", "2 days"), ("Dave", None):
        await books.run(bans.ban, actor("Admin"), user_id(name), name, length)
    await club.until(books, books.now + DAY)
    assert books.sql("SELECT reason FROM bans ORDER BY reason") == [("Carol",), ("Dave",)]


async def test_a_restore_brings_back_nobody_who_was_erased(books, tmp_path, monkeypatch, capsys):
    live, backup = tmp_path / "live.db", tmp_path / "backup.db"
    await books.deal("Alice", "Bob")
    await books.run(bank.enrol, actor("Alice", server=OTHER_SERVER))
    for path in live, backup:
        backups.copy(books.path, path)
    erase_user(live, user_id("Alice"), SERVER)
    monkeypatch.setenv("FIVESTUD_DATABASE", str(live))

    for _ in range(2):
        assert main(["restore", str(backup)]) == audit(live) == 0
        with closing(sqlite3.connect(live)) as db:
            known = db.execute("SELECT guild_id, name FROM members WHERE user_id").fetchall()
            assert sorted(known) == sorted([(SERVER, "Bob"), (OTHER_SERVER, "Alice")])
            assert not db.execute("SELECT 1 FROM records WHERE instr(state, 'Alice')").fetchall()
            assert restores.is_marked(db)
    assert "is back" not in capsys.readouterr().out

    live.write_text("damaged beyond reading " * 9)
    assert main(["restore", str(backup)]) == 0
    assert "is back" in capsys.readouterr().out


async def test_a_restore_repeats_erasures_even_when_the_database_is_lost(
    books, tmp_path, monkeypatch
):
    live, backup = tmp_path / "live.db", tmp_path / "backup.db"
    await books.deal("Alice", "Bob")
    await books.run(bank.enrol, actor("Carol", server=OTHER_SERVER))
    for path in live, backup:
        backups.copy(books.path, path)
    monkeypatch.setenv("FIVESTUD_DATABASE", str(live))
    assert main(["erase", "--user", str(user_id("Alice")), "--yes"]) == 0
    assert main(["erase", "--server", str(OTHER_SERVER), "--yes"]) == 0
    assert b"Alice" not in erasure_log.path_of(live, tmp_path / "backups").read_bytes()
    live.unlink()
    assert main(["restore", str(backup)]) == audit(live) == 0
    with closing(sqlite3.connect(live)) as db:
        assert db.execute("SELECT name FROM members WHERE user_id").fetchall() == [("Bob",)]


async def test_an_erased_name_leaves_the_write_ahead_log(books, tmp_path):
    await books.run(bank.enrol, actor("Alice"))
    erase_user(books.path, user_id("Alice"))
    assert erasure_log.update(books.path, tmp_path) and erasure_log.empty_journal(books.path)
    assert not any(b"Alice" in it.read_bytes() for it in tmp_path.glob("books.*") if it.is_file())
    assert not erasure_log.update(books.path, tmp_path)


async def test_a_restore_erases_a_server_again_but_not_what_it_has_played_since(
    books, tmp_path, monkeypatch
):
    live, older, newer = (tmp_path / f"{it}.db" for it in ("live", "older", "newer"))
    await books.deal("Alice", "Bob")
    await books.run(bank.enrol, actor("Carol", server=OTHER_SERVER))
    backups.copy(books.path, older)
    erase_server(books.path, SERVER)
    await books.run(bank.enrol, actor("Dave"))
    for path in live, newer:
        backups.copy(books.path, path)
    monkeypatch.setenv("FIVESTUD_DATABASE", str(live))

    for backup, names in (older, ["Carol"]), (older, ["Carol"]), (newer, ["Carol", "Dave"]):
        assert main(["restore", str(backup)]) == audit(live) == 0
        with closing(sqlite3.connect(live)) as db:
            assert [it for (it,) in db.execute("SELECT name FROM members ORDER BY name")] == names
            assert restores.is_marked(db)


YOUNG_APP = 2**62


@pytest.mark.parametrize(
    ("seen_before", "app", "is_in", "purged"),
    [
        ([], APP, [OTHER_SERVER], True),
        ([(APP, OTHER_SERVER)], APP, [OTHER_SERVER], True),
        ([(APP, OTHER_SERVER), (OTHER_APP, 99)], APP, [], True),
        ([], APP, [SERVER, OTHER_SERVER], False),
        ([], OTHER_APP, [], False),
        ([], OTHER_APP, [99], False),
        ([], YOUNG_APP, [OTHER_SERVER], False),
        ([(APP, OTHER_SERVER)], OTHER_APP, [OTHER_SERVER], False),
    ],
)
async def test_a_server_that_left_before_an_upgrade_is_purged_by_the_databases_own_bot(
    books, seen_before, app, is_in, purged
):
    def upgrade(tx):
        for it in seen_before:
            installs.joined(tx.db, *it)
        (script,) = (it for it in files("migrations").iterdir() if "erased_servers" in it.name)
        tx.db.execute(script.read_text().partition("WITHOUT ROWID;")[2])
        installs.listed(tx.db, app, is_in, everywhere, 0)

    for server in SERVER, OTHER_SERVER:
        await books.run(bank.enrol, actor("Alice", server=server))
    await books.run(upgrade)
    await Retention(books.runner.database, lambda: 90 * DAY, lambda: app).purge(everywhere)
    assert books.sql("SELECT count(*) FROM members WHERE guild_id = ?", SERVER) == [(not purged,)]


def everywhere(server):
    return True


def nowhere(server):
    return False


REMOVED = (installs.removed, APP, SERVER, 0)
UNLISTED = (installs.listed, APP, [], everywhere, 0)


@pytest.mark.parametrize(
    ("events", "app", "connected", "days", "purged"),
    [
        ([REMOVED], APP, everywhere, 90, True),
        ([UNLISTED], APP, everywhere, 90, True),
        ([REMOVED, (installs.listed, APP, [], everywhere, 50 * DAY)], APP, everywhere, 90, True),
        ([REMOVED], APP, everywhere, 89, False),
        ([REMOVED], APP, nowhere, 900, False),
        ([REMOVED], OTHER_APP, everywhere, 900, False),
        ([REMOVED, (installs.joined, APP, SERVER)], APP, everywhere, 900, False),
        ([REMOVED, (installs.listed, APP, [SERVER], everywhere, 0)], APP, everywhere, 900, False),
        ([(installs.listed, APP, [], nowhere, 0)], APP, everywhere, 900, False),
        ([(installs.listed, OTHER_APP, [], everywhere, 0)], APP, everywhere, 900, False),
        ([(installs.listed, OTHER_APP, [], everywhere, 0)], OTHER_APP, everywhere, 900, False),
    ],
)
async def test_only_a_confirmed_removal_that_stands_for_90_days_purges(
    books, events, app, connected, days, purged
):
    await books.run(bank.enrol, actor("Alice"))
    for hook, *values in (installs.joined, APP, SERVER), *events:
        await books.run(lambda tx, hook=hook, values=values: hook(tx.db, *values))
    await Retention(books.runner.database, lambda: days * DAY, lambda: app).purge(connected)
    assert (books.wallets() == {}) == purged


@pytest.mark.parametrize("while_down", [False, True])
async def test_the_running_bot_purges_the_server_that_removed_it_and_no_other(room, while_down):
    other = room.env.create_guild()
    channel, bob = other.create_text_channel("poker"), other.add_member(room.bob.user)
    await room.env.settle()
    await room.run(bob, "chips balance", channel)
    await room.run(room.alice, "chips balance")
    if while_down:
        await stop(room)
    room.env.backend.remove_guild(other.id)
    await (room.restart() if while_down else room.env.settle())
    await room.wait(89 * DAY)
    assert len(room.sql("SELECT * FROM members")) == 2
    await room.wait(2 * DAY + 1)
    await room.wait(1)
    assert room.sql("SELECT name FROM members") == [("Alice",)]
