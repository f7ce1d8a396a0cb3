import asyncio
from functools import partial
from unittest.mock import AsyncMock

import pytest

from bot.audit.job import audit_job
from bot.club.books import errands, exports
from engine.refusal import Refusal
from tests.books import SERVER, visitor


async def fetch(books, job, sender=1, report=asyncio.sleep):
    async with errands.errand(books.path, sender, job, report) as result:
        return result


async def test_an_errand_runs_in_a_process_while_the_table_plays_on(books, monkeypatch):
    monkeypatch.setattr(errands, "REPORT_EVERY_S", 0.01)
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
        await fetch(books, partial(exports.deals_of_game, visitor("Alice"), 5))


async def test_only_so_many_errands_may_wait_and_their_files_are_cleared(books, quick_errands):
    job, most = partial(exports.books, visitor("Admin")), errands.AT_ONCE + errands.MOST_WAITING
    sent = (fetch(books, job, sender) for sender in range(most + 1))
    *served, last = await asyncio.gather(*sent, return_exceptions=True)
    assert "too many" in str(last)
    assert [[path.exists() for path in paths] for paths in served] == [[False, False]] * most
