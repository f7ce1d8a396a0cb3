"""``inside.py TASK DATABASE [DEALS]``: runs one task with the code of the current folder.

It prints what came of the task, as JSON.
"""

import hashlib
import json
import os
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from zipfile import ZipFile

from bot.audit import audit_server
from bot.storage.snapshot import snapshot

SERVER, MEMBERS = 1, 500


def fill(database, deals):
    """Only for the released code. Its clock is made to move, as no two real deals share a time."""
    from benchmarks import ledger
    from bot.storage.connection import migrate

    clock = SimpleNamespace(now=time.time())

    def later(play):
        def played(tx, *arguments):
            tx.now = clock.now = clock.now + 1.37
            return play(tx, *arguments)

        return played

    begin = ledger.Transaction
    ledger.Transaction = lambda db, now, *rest: begin(db, clock.now, *rest)
    ledger.dealing.advance = later(ledger.dealing.advance)
    ledger.wallets.give = later(ledger.wallets.give)
    migrate(database)
    return ledger.fill(database, int(deals), MEMBERS, Random(1))


def audit(database):
    with snapshot(database) as db:
        report, times = _timed(audit_server, db, SERVER)
    return times, [report.entries, report.deals, report.count]


def export(database):
    if Path("bot/club").exists():
        from bot.club.books.desk import Desk as Job
        from bot.club.books.exports import books as write
    else:
        from bot.actions.history.exports import ledger_and_results as write
        from bot.core.job import JobContext as Job
    with snapshot(database) as db, TemporaryDirectory() as folder:
        job = Job(db, Path(folder), lambda share: None)
        paths, times = _timed(write, SimpleNamespace(guild_id=SERVER), job)
        return times, {path.name: hashlib.sha256(_text(path)).hexdigest() for path in paths}


def _text(path):
    return ZipFile(path).read(f"{path.stem}.csv") if path.suffix == ".zip" else path.read_bytes()


def _timed(work, *arguments):
    """With the seconds by the clock, and those of CPU time in all processes."""
    before = os.times()
    result = work(*arguments)
    after = os.times()
    return result, (after.elapsed - before.elapsed, sum(after[:4]) - sum(before[:4]))


if __name__ == "__main__":
    task, database, *rest = sys.argv[1:]
    print(json.dumps(globals()[task](Path(database), *rest)))
