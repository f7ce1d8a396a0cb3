"""The club without Discord, and what tests of the books share."""

import csv
import io
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from bot.actions import hosting
from bot.actions.tables import play, seats
from bot.audit import audit_server
from bot.core.actor import Actor
from bot.core.job import JobContext
from bot.core.record import Record
from bot.core.terms import Options
from bot.core.transaction import Policy
from bot.ledger.bank import Person
from bot.runtime import jobs
from bot.runtime.runner import Runner
from bot.storage.database import Database
from bot.storage.migrations import migrate
from bot.storage.snapshot import snapshot
from bot.tables import dealing
from bot.tables.table import Table
from bot.typed.translation import InEnglish
from tests.bounds import at_most

SERVER = 7
NOON = 1_800_014_400.0
DAY = 24 * 3600
ENGLISH_ONLY = InEnglish(None, None)
_requests = count(1)


def user_id(name):
    return int.from_bytes(name.encode()[:7].ljust(7, b"."))


def actor(name, channel=1, *, server=SERVER, request=None):
    request = request or next(_requests)
    return Actor(
        server,
        channel,
        user_id(name),
        name,
        name.lower(),
        request,
        name == "Admin",
        can_open_threads=True,
    )


def person(name):
    return Person(user_id(name), name, name.lower())


class Books:
    """Nothing rings by itself: ``play`` moves the clock and wakes the table."""

    def __init__(self, path):
        self.path, self.now, self.rng = path, NOON, Random(1)
        self.runner = Runner(
            Database(path),
            Policy(6, 1.5, 1.5, 1200),
            self.rng,
            lambda: self.now,
            awake_since=lambda server: 0,
            shown_at=lambda table: 0,
            on_change=lambda record: None,
        )
        self.read, self.steps = self.runner.read, at_most(200_000)

    async def run(self, action, /, *args, **kwargs):
        next(self.steps)
        return await self.runner.run(action, *args, **kwargs)

    async def open_table(self, *names, channel=1, **options):
        table = await self.run(hosting.open_game, actor(names[0], channel), Options(**options))
        for name in names:
            await self.run(seats.sit, actor(name, channel))
        return table.id

    async def deal(self, *names, **options):
        """Open a table and start its first deal."""
        table_id = await self.open_table(*names, **options)
        await self.run(hosting.deal, actor(names[0]), table_id)
        return table_id

    async def wait(self, seconds, *record_ids):
        """Move the clock, and wake these records as their timers would."""
        self.now += seconds
        await self.run(lambda tx: [tx.wake(it) for it in record_ids])

    def record(self, record_id):
        return Record.load(*self.sql("SELECT kind, state FROM records WHERE id = ?", record_id)[0])

    async def play(self, table_id, deals):
        """At random, to the end of a deal."""
        await self.run(self._play, table_id, deals)

    def _play(self, tx, table_id, deals):
        table = tx.get(Table, table_id)
        if not table.started:
            dealing.start(tx, table)
        for _ in range(deals):
            while not table.in_progress:
                next(self.steps)
                self.now = tx.now = max(tx.now, table.clock.deadline) + 1
                dealing.advance(tx, table)
            while deal := table.in_progress:
                next(self.steps)
                if seat := table.to_act:
                    action = self.rng.choice([it.action for it in deal.game.view().options])
                    if action.verb != "ap":
                        who = actor(seat.member.name, table.channel_id, server=table.guild_id)
                        play.act(tx, who, deal.number, deal.turn, action)
                else:
                    self.now = tx.now = table.clock.deadline
                dealing.advance(tx, table)

    def faults(self, server=SERVER):
        with snapshot(self.path) as db:
            return audit_server(db, server).faults

    def sql(self, query, *values):
        with snapshot(self.path) as db:
            return db.execute(query, values).fetchall()

    def wallets(self):
        sql = """SELECT name, balance / 100.0 FROM accounts JOIN members ON members.id = member_id
                 WHERE kind = 'wallet' AND members.guild_id = ?"""
        return dict(self.sql(sql, SERVER))


@cache
def empty_database():
    """Migrating takes ten times as long as copying."""
    with TemporaryDirectory() as folder:
        migrate(path := Path(folder, "empty.db"))
        return path.read_bytes()


@pytest.fixture
async def books(tmp_path):
    """Whatever a test did, the audit must hold after it."""
    books = Books(tmp_path / "books.db")
    books.path.write_bytes(empty_database())
    await books.runner.database.open()
    try:
        yield books
        assert books.faults() == []
    finally:
        await books.runner.close()


@pytest.fixture
def quick_jobs(monkeypatch):
    """Spares each job the start of a process."""

    def run(worker):
        database, folder, job = worker._arguments
        with snapshot(database) as db:
            return job(JobContext(db, folder, lambda share: None))

    monkeypatch.setattr(jobs.Worker, "run", run)


def files_of(room, *messages):
    """By name. With no messages, those of the last answer."""
    answer = {it.id for it in (room.last.response, *room.last.followups) if it}
    messages = messages or [it for it in room.messages() if it.id in answer]
    attached = [it for message in messages for it in message.attachments]
    return {it["filename"]: room.env.backend.cdn.get(it["url"]) for it in attached}


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"), newline="")))
