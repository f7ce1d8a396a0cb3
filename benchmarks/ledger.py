"""The longest work that a large server can ask for, and how long it keeps the tables waiting."""

import asyncio
import statistics
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest import mock

from benchmarks import history, league
from benchmarks.figure import Figure
from benchmarks.history import ADMIN, REGULAR, SERVER, actor
from bot.actions import erasure, hosting
from bot.actions.history import exports
from bot.actions.ledger import grants
from bot.actions.tables import play, seats
from bot.core.terms import Options
from bot.ledger import bank, orders
from bot.nights.results import results_of
from bot.runtime.audit_job import audit_job
from bot.runtime.jobs import Jobs
from bot.runtime.runner import Runner
from bot.storage import purges
from bot.storage.connection import connect
from bot.storage.database import Database
from bot.storage.maintenance import writing
from bot.tables.table import Table
from engine.events import CALL

PLAYERS = (3, 4, 5)


def run(quick):
    deals, wallets = (5_000, 5_000) if quick else (100_000, 50_000)
    with TemporaryDirectory() as folder:
        path = Path(folder, "large.db")
        history.copy_server(path, deals, 500)
        yield Figure("server", f"{10 * deals:,} entries, {deals:,} deals, 500 members")
        yield from asyncio.run(_running(path, _clicks))
        yield from _results(path, 60 if quick else 240)
        with writing(path) as db:
            for number in range(501, wallets + 1):
                bank.enrol(history.begin(db, time.time(), Random(1)), actor(number))
        yield Figure("with more members", f"{wallets:,} wallets")
        yield from asyncio.run(_running(path, _orders))
        yield _purge(path)
    yield from league.run(quick)


async def _running(path, measure):
    runner = Runner(
        Database(path),
        history.POLICY,
        Random(2),
        time.time,
        awake_since=lambda server: 0,
        shown_at=lambda table: 0,
        on_change=lambda record: None,
    )
    await runner.database.open()
    try:
        return await measure(runner)
    finally:
        await runner.close()


class Steps:
    """Times transactions with their commits. Each holds the write lock for no longer than that."""

    def __init__(self):
        self._started, self._cpu, self._clock = time.perf_counter(), [], []

    @contextmanager
    def timing(self):
        cpu, clock = time.process_time(), time.perf_counter()
        yield
        self._cpu.append(1000 * (time.process_time() - cpu))
        self._clock.append(1000 * (time.perf_counter() - clock))

    def figure(self, name):
        value = (
            f"{time.perf_counter() - self._started:.1f} s in {len(self._cpu):,} steps, "
            f"of {statistics.median(self._clock):.1f} ms at the median; "
            f"the longest uses {max(self._cpu):.1f} ms of CPU"
        )
        return Figure(name, value)


async def _orders(runner):
    async def carry_out(name, command, *arguments):
        steps = Steps()
        with steps.timing():
            order = await runner.run(command, actor(ADMIN), *arguments)
        while order.open:
            await asyncio.sleep(orders.PAUSE_S)
            with steps.timing():
                await runner.wake(SERVER, order.id)
            order = await runner.look(SERVER, grants.progress, actor(ADMIN), order.id)
        figures.append(steps.figure(name))
        return order

    figures = []
    granted = await carry_out("a grant to everyone", grants.grant, None, "100", "a bonus")
    await carry_out("undoing it", grants.undo, granted.entry)
    await carry_out("a take from everyone", grants.take, None, "half", "a tax")
    member, steps = await runner.read(erasure.known, actor(REGULAR)), Steps()
    with steps.timing():
        await runner.run(erasure.erase, actor(REGULAR), member.id)
    return [*figures, steps.figure("erasing the regular")]


def _purge(path):
    @contextmanager
    def timed_writing(*arguments, **options):
        with steps.timing(), writing(*arguments, **options) as db:
            yield db

    # As beside a running bot. The last connection to close would copy the log each time.
    with closing(connect(path)) as db, mock.patch.object(purges, "writing", timed_writing):
        steps = Steps()
        purges.begin(db, SERVER)
        while purges.step(path, SERVER):
            pass
    return steps.figure("purging the server, without its pauses")


def _results(path, deals):
    """The largest night there can be, and one table of as many deals. Neither is kept."""

    def figure(name, took_s):
        return Figure(name, f"{1000 * took_s:.1f} ms of CPU")

    with closing(connect(path)) as db:
        db.execute("BEGIN")
        begin, night_id = partial(history.begin, db, time.time(), Random(3)), 10**9
        for first in range(10, 74, 8):
            history.play_table(begin(), range(first, first + 8), deals, night_id)
        started = time.thread_time()
        results_of(db, history.count_night(begin(), night_id))
        took_s = time.thread_time() - started
        yield figure(f"the results of a night of 64 players and {8 * deals:,} deals", took_s)
        took_s = history.play_table(begin(), range(10, 18), 8 * deals, None)
        yield figure(f"closing a table of 8 players after {8 * deals:,} deals", took_s)


async def _clicks(runner):
    table = await runner.run(hosting.open_game, actor(3, 3), Options(buy_in="100,000"))
    for number in PLAYERS:
        await runner.run(seats.sit, actor(number, 3))
    await runner.run(hosting.deal, actor(3, 3), table.id)
    numbers = {history.person(it).user_id: it for it in PLAYERS}

    def click(tx):
        here = tx.get(Table, table.id)
        if seat := here.to_act:
            deal, legal = here.deal, here.deal.game.legal()
            action = CALL if CALL in legal else legal[0]
            play.act(tx, actor(numbers[seat.member.user_id], 3), deal.number, deal.turn, action)

    async def beside(name, work):
        started, task, waits = time.perf_counter(), asyncio.create_task(work), []
        while not task.done():
            due = time.perf_counter() + 0.02
            await asyncio.sleep(0.02)
            await runner.run(click)
            waits.append(1000 * (time.perf_counter() - due))
        median, worst = statistics.median(waits), statistics.quantiles(waits, n=100)[-1]
        value = f"median {median:.1f} ms, 99% within {worst:.1f} ms"
        outcome = f" ({time.perf_counter() - started:.0f} s, {task.result()})" * bool(task.result())
        return Figure(f"a click {name}", value + outcome)

    async def send(job, tell):
        async with Jobs(runner.database.path).run(ADMIN, job, asyncio.sleep) as result:
            return tell(result)

    def verdict(report):
        assert not report.count, report.faults[:3]
        return "it holds"

    def sizes(paths):
        most = max(path.stat().st_size for path in paths)
        return f"{len(paths)} files, the largest {most / 1e6:.1f} MB"

    return [
        await beside("at rest", asyncio.sleep(5)),
        await beside("during the audit", send(partial(audit_job, SERVER), verdict)),
        await beside(
            "during the export", send(partial(exports.ledger_and_results, actor(ADMIN)), sizes)
        ),
        await beside(
            "during the regular's download",
            send(partial(exports.own_data, actor(REGULAR)), sizes),
        ),
    ]
