"""Settings, backups, shard locks and the health check, through the command line."""

import io
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import discord
import pytest

from bot import health
from bot.cli import main
from bot.errors import OperatorError
from bot.serve import identify_delay
from bot.settings import load_settings
from bot.storage import backups, damage, heartbeats, locks
from bot.storage.connection import connect
from bot.storage.migrations import migrate
from tests.room import open_room

DATABASE = Path("fivestud.db")


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ("", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN=“abc”", "characters that no token has"),
        ("FIVESTUD_DEAL_PAUSE=soon", "FIVESTUD_DEAL_PAUSE is wrong"),
        ("FIVESTUD_PRIVACY_URL=example.com/privacy", "starts with https://"),
        ("FIVESTUD_SHARDS=0-1", "it needs FIVESTUD_SHARD_COUNT"),
        ("FIVESTUD_SHARD_COUNT=2\nFIVESTUD_SHARDS=1-2", "below 2"),
    ],
)
def test_a_bad_setting_gets_one_plain_sentence(capsys, env, cause):
    Path(".env").write_text(env, "utf-8")
    assert main(["run"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("token", ['"a.b.c"', "'a.b.c'", "Bot a.b.c", ' "bot a.b.c"\r'])
def test_settings_that_arrive_with_their_quotes_are_read_as_meant(monkeypatch, token):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    for name, value in {"DATABASE": '"/data/x.db"', "DEAL_PAUSE": "'3'", "SHARDS": '""'}.items():
        monkeypatch.setenv(f"FIVESTUD_{name}", value)
    monkeypatch.setenv("FIVESTUD_BACKUP_FOLDER", '""')
    settings = load_settings()
    assert settings.discord_token.get_secret_value() == "a.b.c"
    assert (settings.database, settings.deal_pause) == (Path("/data/x.db"), 3)
    assert settings.backups == Path("/data/backups")


@pytest.mark.parametrize("path", ['"/data/x.db', "“x.db”", "x.db # the games", "C:\new\x0cive.db"])
def test_a_path_that_was_misread_starts_no_database(monkeypatch, path):
    monkeypatch.setenv("FIVESTUD_DATABASE", path)
    with pytest.raises(OperatorError, match="FIVESTUD_DATABASE is wrong"):
        load_settings()


def test_a_database_that_was_begun_under_a_quoted_path_is_not_left_behind(monkeypatch):
    migrate(Path("'x.db'"))
    monkeypatch.setenv("FIVESTUD_DATABASE", "'x.db'")
    with pytest.raises(OperatorError, match=r"Move it to x\.db"):
        load_settings()


def test_an_env_file_saved_on_windows_is_read():
    text = 'discord_token = " abc "\r\nFIVESTUD_LOG_LEVEL=warning\r\nFIVESTUD_SHARDS=\r\n'
    Path(".env").write_bytes(text.encode("utf-8-sig"))
    settings = load_settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level) == ("abc", "WARNING")
    assert "abc" not in repr(settings)


async def test_a_backup_taken_in_mid_deal_restores_the_stacks_from_before_that_deal(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("FIVESTUD_DATABASE", "test.db")
    async with open_room(tmp_path) as room:
        await room.start(room.alice, room.bob)
        await room.act("Bring in")
        before = room.table()
        assert main(["backup", "copy.db"]) == 0
        await room.next_deal()

        await room.env.restart_bot(discord.Client(intents=discord.Intents.none()))
        assert main(["restore", "copy.db"]) == 0
        await room.restart()

        assert [room.stack(room.alice), room.stack(room.bob)] == [100, 100]
        await room.wait(10)
        assert room.table().deal.number > 2
        assert room.table().deal.deck != before.deal.deck
        await room.next_deal()
        assert main(["audit"]) == 0
    assert len(list(tmp_path.glob("test.db.replaced-*"))) >= 1


def test_a_backup_never_overwrites_and_a_bad_one_is_never_restored(capsys):
    assert main(["backup"]) == 1
    migrate(DATABASE)
    Path("notes.txt").write_text("not a database, but longer than its header " * 9)
    assert main(["backup", "notes.txt"]) == 1
    assert main(["restore", "notes.txt"]) == 1
    assert main(["backup", "copy.db"]) == 0
    with locks.serving(DATABASE, 1, [0]):
        assert main(["restore", "copy.db"]) == 1
    causes = ["no database", "already exists", "not a database", "Stop it first"]
    errors = capsys.readouterr().err.splitlines()
    assert all(cause in error for cause, error in zip(causes, errors, strict=True))


def test_daily_backups_rotate_and_leave_other_files_alone():
    migrate(DATABASE)
    assert main(["backup"]) == 0
    for day in (1, 2, 2, 3, 4):
        backups.daily(DATABASE, Path("backups"), datetime(2027, 1, day, tzinfo=UTC), keep=2)
    _, *daily = sorted(it.name for it in Path("backups").iterdir())
    assert daily == ["fivestud-daily-2027-01-03.db", "fivestud-daily-2027-01-04.db"]


def test_no_two_processes_serve_one_server():
    with locks.serving(DATABASE, 4, [0, 1]), locks.serving(DATABASE, 4, [2]):
        with pytest.raises(OperatorError, match="shard 1"), locks.serving(DATABASE, 4, [3, 1]):
            pass
        with (
            pytest.raises(OperatorError, match="another shard count"),
            locks.serving(DATABASE, 8, [7]),
        ):
            pass
    with locks.serving(DATABASE, 8, [1]):
        pass


def test_health_follows_the_heartbeat():
    assert main(["health"]) == 1
    migrate(DATABASE)
    for age, status in (5, 0), (60, 1):
        with closing(connect(DATABASE)) as db:
            heartbeats.beat(db, "", time.time() - age)
        assert main(["health"]) == status


def well_database(megabytes):
    migrate(DATABASE)
    with closing(connect(DATABASE)) as db:
        heartbeats.beat(db, "", time.time())
        db.execute("CREATE TABLE bulk (filler)")
        db.execute("BEGIN")
        db.executemany("INSERT INTO bulk VALUES (zeroblob(1000))", [()] * 1000 * megabytes)
        db.execute("COMMIT")
        return dict(db.execute("SELECT name, rootpage FROM sqlite_schema"))


def overwrite_page(number):
    with DATABASE.open("r+b") as file:
        file.seek((number - 1) * 4096)
        file.write(b"\xa5" * 4096)


@pytest.mark.parametrize("name", ["entries", "records", "hands_by_member"])
def test_health_fails_on_a_damaged_table_or_index(capsys, name):
    pages = well_database(0)
    assert main(["health"]) == 0
    overwrite_page(pages[name])
    assert main(["health"]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_damage_that_health_has_no_time_to_find_is_found_by_the_next_backup(monkeypatch):
    monkeypatch.setattr(health, "CHECK_S", 0)
    pages = well_database(4)
    assert main(["health"]) == main(["backup", "good.db"]) == 0
    overwrite_page(pages["bulk"] + 500)
    assert main(["backup", "bad.db"]) == main(["health"]) == 1
    assert damage.note_of(DATABASE).exists()
    assert not list(Path().glob("bad.db*"))
    assert main(["restore", "good.db"]) == main(["health"]) == 0


def test_a_second_restore_keeps_what_the_first_set_aside():
    migrate(DATABASE)
    backups.copy(DATABASE, Path("copy.db"))
    now = datetime.now(UTC)
    assert len({backups.restore(Path("copy.db"), DATABASE, now) for _ in range(2)}) == 2


async def test_erasing_asks_first_and_then_takes_a_user_or_a_server(room, monkeypatch):
    def erase(*arguments, answer=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        return main(["erase", *arguments])

    monkeypatch.setenv("FIVESTUD_DATABASE", str(room.settings.database))
    for member in room.alice, room.bob:
        await room.run(member, "chips balance")
    users, server = "SELECT user_id FROM members WHERE user_id", f"--server={room.guild.id}"
    assert erase() == erase(server) == erase(server, answer="no\n") == 1
    assert erase("--user=5", "--yes") == 1
    for not_an_id in "alice", "0", "9" * 19:
        with pytest.raises(SystemExit):
            erase("--user", not_an_id, server, "--yes")
    assert len(room.sql(users)) == 2

    assert erase(f"--user=<@{room.alice.id}>", server, answer="Yes\n") == 0
    assert room.sql(users) == [(room.bob.id,)]
    assert main(["audit"]) == 0
    assert erase(server, "--yes") == 0
    assert room.sql("SELECT * FROM members") == []


def test_a_crash_loop_never_uses_up_the_days_connections():
    remaining, left_s = 1000, 86400.0
    while left_s > 0:
        left_s -= 2 + identify_delay(remaining, 1000, left_s, shards=4)
        remaining -= 4
    assert remaining >= 0
