import asyncio
from functools import partial
from unittest.mock import AsyncMock

import pytest

from bot.history import exports
from bot.runtime import jobs
from bot.runtime.audit_job import audit_job
from engine.refusal import Refusal
from tests.books import SERVER, actor


async def fetch(books, job, sender=1, report=asyncio.sleep):
    async with jobs.run_job(books.path, sender, job, report) as result:
        return result


async def test_an_errand_runs_in_a_process_while_the_table_plays_on(books, monkeypatch):
    monkeypatch.setattr(jobs, "REPORT_EVERY_S", 0.01)
    report = AsyncMock()
    table_id = await books.open_table("Alice", "Bob")
    audit = asyncio.create_task(fetch(books, partial(audit_job, SERVER), report=report))
    await books.play(table_id, 1)
    assert not audit.done()
    with pytest.raises(Refusal, match="still working"):
        await fetch(books, partial(audit_job, SERVER))
    assert (await audit).faults == []
    report.assert_awaited()


async def test_a_refusal_comes_back_from_the_process(books):
    with pytest.raises(Refusal, match="no deal 5"):
        await fetch(books, partial(exports.deals_of_game, actor("Alice"), 5))


async def test_only_so_many_errands_may_wait_and_their_files_are_cleared(books, quick_jobs):
    job, most = partial(exports.books, actor("Admin")), jobs.AT_ONCE + jobs.MAX_WAITING
    sent = (fetch(books, job, sender) for sender in range(most + 1))
    *served, last = await asyncio.gather(*sent, return_exceptions=True)
    assert "too many" in str(last)
    assert [[path.exists() for path in paths] for paths in served] == [[False, False]] * most
