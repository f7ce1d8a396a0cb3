import sqlite3
from contextlib import closing

from bot.audit import audit
from bot.storage.migrations import migrate
from tests.released.saved import write_database


def test_old_gifts_come_off_ranks_and_a_split_night_stays_in_its_first_season(tmp_path):
    write_database(path := tmp_path / "v5.db")
    with closing(sqlite3.connect(path)) as db, db:
        (night,) = db.execute("SELECT min(id) FROM nights").fetchone()
        sql = "UPDATE sittings SET season = 1 + member_id % 2 WHERE night_id = ? RETURNING season"
        assert set(db.execute(sql, (night,))) == {(1,), (2,)}
        sql = """SELECT sum(iif(reason = 'gift', amount, -amount)) FROM entries
                 JOIN accounts AS a ON a.id = source JOIN accounts AS b ON b.id = target
                 WHERE a.kind = 'wallet' AND b.kind = 'wallet'"""
        (given,) = db.execute(sql).fetchone()
    migrate(path)
    with closing(sqlite3.connect(path)) as db:
        assert (night, 1) in db.execute(
            "SELECT night_id, season FROM league_nights JOIN leagues ON id = league_id"
        )
        assert db.execute("SELECT sum(given) FROM totals").fetchone()[0] == given > 0
    assert audit(path) == 0


def test_each_released_season_keeps_its_standings(tmp_path):
    write_database(path := tmp_path / "v5.db")
    with closing(sqlite3.connect(path)) as db:
        # Those of a night that is still being played count once it is over.
        before = db.execute(
            """SELECT season, member_id, sum(net), count(DISTINCT night_id)
               FROM sittings JOIN nights ON id = night_id GROUP BY season, member_id"""
        ).fetchall()
    migrate(path)
    with closing(sqlite3.connect(path)) as db:
        sql = """SELECT season, member_id, score, standings.nights
                 FROM standings JOIN leagues ON id = league_id WHERE standings.nights"""
        assert sorted(db.execute(sql)) == sorted(before) != []
