"""``inside.py TASK DATABASE [DEALS]``: runs one task with the code of the current folder.

It prints what came of the task, as JSON.
"""

import hashlib
import json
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
        report, cpu_s = _timed(audit_server, db, SERVER)
    return cpu_s, [report.entries, report.deals, report.count]


def export(database):
    if Path("bot/club").exists():
        from bot.club.books.desk import Desk as Job
        from bot.club.books.exports import books as write
    else:
        from bot.actions.history.exports import ledger_and_results as write
        from bot.core.job import JobContext as Job
    with snapshot(database) as db, TemporaryDirectory() as folder:
        job = Job(db, Path(folder), lambda share: None)
        paths, cpu_s = _timed(write, SimpleNamespace(guild_id=SERVER), job)
        return cpu_s, {path.name: hashlib.sha256(_text(path)).hexdigest() for path in paths}


def _text(path):
    return ZipFile(path).read(f"{path.stem}.csv") if path.suffix == ".zip" else path.read_bytes()


def _timed(work, *arguments):
    """The result of the work, and its seconds of CPU time."""
    began = time.process_time()
    return work(*arguments), time.process_time() - began


if __name__ == "__main__":
    task, database, *rest = sys.argv[1:]
    print(json.dumps(globals()[task](Path(database), *rest)))
