import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from zlib import crc32

import pytest

import bot.audit
from bot.actions.ledger import grants, wallets
from bot.actions.tables import seats
from bot.audit import audit
from bot.core.terms import Format
from bot.errors import OperatorError
from tests.books import SERVER, Books, actor, person
from tests.leagues.test_seasons import play_night


async def fill(books):
    await books.runner.database.open()
    await books.run(wallets.give, actor("Alice"), person("Bob"), "25")  # entry 3
    await play_night(books, 901)
    await books.play(await books.open_table("Alice", "Bob", "Carol", stakes="2-4", rake=True), 5)
    await books.run(seats.leave, actor("Carol"))
    await books.open_table("Alice", "Bob", channel=2, format=Format.TOURNAMENT)
    await books.run(grants.grant, actor("Admin"), None, "10", "new year")
    await books.runner.close()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    books = Books(tmp_path_factory.mktemp("audit") / "books.db")
    asyncio.run(fill(books))
    return books.path


def tampered(original, folder, script):
    with (
        closing(sqlite3.connect(original)) as db,
        closing(sqlite3.connect(folder / "x.db")) as copy,
    ):
        db.backup(copy)
        for change in ("edited", "deleted"):
            copy.execute(f"DROP TRIGGER entries_are_never_{change}")
        copy.executescript(script)
    return folder / "x.db"


def test_an_honest_database_passes_and_is_left_as_it_was(original, capsys):
    before = original.read_bytes()
    assert audit(original) == 0
    out, err = capsys.readouterr()
    assert "issued 4,040 = wallets " in out
    assert "+ rake 0\n" not in out
    assert out.endswith("The audit holds.\n")
    assert (err, original.read_bytes()) == ("", before)


INSERT = """INSERT INTO entries (guild_id, number, key, source, target, amount, reason, at,
                                 source_after, target_after, checksum)
            SELECT 7, (SELECT max(number) + 1 FROM entries), 'x', bank.id, wallet.id, 500,
                   'daily refill', 0, bank.balance - 500, wallet.balance + 500, 0
            FROM accounts AS bank, accounts AS wallet WHERE bank.id = 1 AND wallet.id = 2"""
SWAP = "UPDATE hands SET member_id = 3 - member_id WHERE deal_id = 2"
STACK = "UPDATE records SET state = json_set(state, '$.seats[0].stack', 77700) WHERE id = 2"


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("UPDATE entries SET amount = 2600 WHERE id = 3", "entry 3 (row 3 of entries) was edited"),
        ("UPDATE entries SET at = 5 WHERE id = 3", "entry 3 (row 3 of entries) was edited"),
        ("UPDATE entries SET target_after = 1 WHERE id = 3", "entry 3 (row 3 of entries) leaves"),
        ("UPDATE entries SET target = 999 WHERE id = 3", "entry 3 (row 3 of entries) names"),
        ("DELETE FROM entries WHERE id = 3", "entry 3 is missing"),
        ("DELETE FROM entries WHERE id = (SELECT max(id) FROM entries)", "entry {last} is missing"),
        (INSERT, "entry {next} (row {next} of entries) was edited, or not written by the bot"),
        ("DELETE FROM memos WHERE first = 3", "entry 3 (row 3 of entries) is a gift that nobody"),
        ("UPDATE accounts SET balance = balance + 1 WHERE id = 2", "account 2 (wallet) holds"),
        (
            "UPDATE deals SET deck = (SELECT deck FROM deals) WHERE id = 2",
            "deal 2 (row 2 of deals) has a deck that does not match its seal",
        ),
        ("UPDATE deals SET deck = x'00' WHERE id = 2", "deal 2 (row 2 of deals) has a deck"),
        ("UPDATE deals SET actions = '[]' WHERE id = 2", "deal 2 (row 2 of deals) stops"),
        (
            "UPDATE deals SET actions = '[[\"f\", 0]]' WHERE id = 2",
            "deal 2 (row 2 of deals) cannot",
        ),
        ("UPDATE deals SET rules = 'x' WHERE id = 2", "deal 2 (row 2 of deals) cannot"),
        ("UPDATE deals SET result = '[]' WHERE id = 2", "deal 2 (row 2 of deals) has a result"),
        ("UPDATE deals SET night_id = 5 WHERE id = 2", "deal 2 (row 2 of deals) was edited"),
        ("DELETE FROM deals WHERE id = 2", "settles deal 2, which is not in history"),
        (
            "UPDATE entries SET key = substr(key, 6) WHERE key LIKE 'deal:2:%'",
            "settles 2, which is not in history",
        ),
        ("UPDATE entries SET reason = 'prize' WHERE id = 3", "is no prize that the bot would post"),
        ("UPDATE entries SET reason = 'undo' WHERE id = 3", "is not the reverse of the entry"),
        ("UPDATE scores SET place = 9", "a night's score of player 1 in season 1"),
        ("DELETE FROM hands WHERE deal_id = 2", "deal 2 (row 2 of deals) cannot"),
        (SWAP, "deal 2 (row 2 of deals) was not settled"),
        ("UPDATE hands SET net = 1 WHERE deal_id = 2", "deal 2 (row 2 of deals) has a hand"),
        ("UPDATE hands SET running = 1 WHERE deal_id = 2", "deal 2 (row 2 of deals) has a wrong"),
        (STACK, "the stack of player 1 in game 2 (row 2 of records) is 777"),
        ("DELETE FROM records WHERE kind = 'tournament'", "the prize pool in game 3"),
        ("UPDATE records SET state = '' WHERE id = 2", "(row 2 of records) cannot be read"),
        ("UPDATE sittings SET cashed = 1 WHERE holder_id = 1", "sitting of player 1 in game 1"),
        ("DELETE FROM sittings WHERE holder_id = 2", "sitting of player 1 in game 2 is missing"),
        ("UPDATE deals SET channel_id = 5 WHERE id = 2", "deal 2 (row 2 of deals) was edited"),
        ("UPDATE deals SET channel_id = NULL WHERE id = 2", "deal 2 (row 2 of deals) was edited"),
        ("UPDATE totals SET given = 0", "totals of player 1 are wrong in given"),
        ("UPDATE standings SET given = 0", "standing of player 1 in season 1"),
        ("DELETE FROM league_nights", "standing of player 1 in season 1"),
        ("UPDATE standings SET score = score + 1", "standing of player 1 in season 1"),
        (
            "UPDATE totals SET net = net + 1 WHERE member_id = 2",
            "totals of player 2 are wrong in net",
        ),
    ],
)
def test_tampering_fails_with_the_row_named(original, tmp_path, capsys, script, named):
    ((last,),) = Books(original).sql("SELECT max(number) FROM entries")
    assert audit(tampered(original, tmp_path, script)) == 1
    assert named.format(last=last, next=last + 1) in capsys.readouterr().out


def test_an_edit_is_named_even_with_its_checksum_made_good(original, tmp_path, capsys):
    sql = "SELECT key, source, target, 2600, reason, at FROM entries WHERE id = 3"
    checksum = crc32(ascii((SERVER, 3, *Books(original).sql(sql)[0])).encode())
    script = f"UPDATE entries SET amount = 2600, checksum = {checksum} WHERE id = 3"
    assert audit(tampered(original, tmp_path, script)) == 1
    out = capsys.readouterr().out
    assert "entry 3 (row 3 of entries) leaves account" in out
    assert "was edited" not in out


def test_one_wrong_running_total_is_reported_once(original, tmp_path, capsys):
    path = tampered(original, tmp_path, "UPDATE hands SET nth = 9 WHERE deal_id = 3 AND seat = 0")
    assert audit(path) == 1
    faults = [line for line in capsys.readouterr().out.splitlines() if "FAULT" in line]
    assert faults == ["  FAULT: deal 3 (row 3 of deals) has a wrong running total in seat 1"]


def test_a_long_run_shows_its_progress(original, monkeypatch, capsys):
    monkeypatch.setattr(bot.audit, "QUIET_S", 0)
    audit(original)
    assert "Server 7: 0% checked" in capsys.readouterr().err


def test_a_missing_or_foreign_file_fails_and_nothing_is_created(tmp_path):
    with pytest.raises(OperatorError, match="There is no database"):
        audit(tmp_path / "none.db")
    assert not list(tmp_path.iterdir())
    (tmp_path / "notes?.txt").write_text("not a database, though long enough to look at")
    with pytest.raises(OperatorError, match="cannot be read as a fivestud database"):
        audit(tmp_path / "notes?.txt")


def test_the_audit_needs_neither_discord_nor_the_code_that_it_checks():
    code = "import sys, bot.audit; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"discord", "bot.core", "bot.storage.ledger", "bot.storage.deals"} & set(loaded)
