import asyncio
import os
import time
from functools import partial
from unittest.mock import AsyncMock

import pytest

from bot.actions.history import exports
from bot.message import Refusal
from bot.runtime import jobs
from bot.runtime.audit_job import audit_job
from bot.runtime.child import Child, Ended
from bot.runtime.jobs import Jobs
from tests.books import SERVER, actor
from tests.refusals import refused


async def fetch(queue, job, sender=1, report=asyncio.sleep):
    async with queue.run(sender, job, report) as result:
        return result


def refuse(context):
    raise Refusal("job.too_many", number=5)


def die(context):
    os._exit(1)


def never_end(context):
    context.progress(0.5)
    time.sleep(60)


async def test_a_job_runs_in_a_process_while_the_table_plays_on(books, monkeypatch):
    monkeypatch.setattr(jobs, "REPORT_EVERY_S", 0.01)
    queue, report = Jobs(books.path), AsyncMock()
    table_id = await books.open_table("Alice", "Bob")
    audit = asyncio.create_task(fetch(queue, partial(audit_job, SERVER), report=report))
    await books.play(table_id, 1)
    with refused("job.still_working"):
        await fetch(queue, partial(audit_job, SERVER))
    assert (await audit).faults == []
    report.assert_awaited()


async def test_a_refusal_comes_back_from_the_process_and_so_does_its_death(books):
    queue = Jobs(books.path)
    with pytest.raises(Refusal) as caught:
        await fetch(queue, refuse)
    assert caught.value.message.values == {"number": 5}
    with pytest.raises(Ended):
        await fetch(queue, die)


async def test_a_job_that_is_given_up_loses_its_process(books, monkeypatch):
    async def give_up(share):
        if share:
            raise TimeoutError

    monkeypatch.setattr(jobs, "REPORT_EVERY_S", 0.01)
    monkeypatch.setattr("bot.runtime.worker.Child", lambda: child)
    child = Child()
    with pytest.raises(TimeoutError):
        await fetch(Jobs(books.path), never_end, report=give_up)
    async with asyncio.timeout(30):
        while child.running:
            await asyncio.sleep(0.02)


async def test_only_so_many_jobs_may_wait_and_their_files_are_cleared(books, quick_jobs):
    job, most = (
        partial(exports.ledger_and_results, actor("Admin")),
        jobs.MAX_RUNNING + jobs.MAX_WAITING,
    )
    queue = Jobs(books.path)
    sent = (fetch(queue, job, sender) for sender in range(most + 1))
    *served, last = await asyncio.gather(*sent, return_exceptions=True)
    assert last.message.key == "job.too_many"
    assert [{path.exists() for path in paths} for paths in served] == [{False}] * most
