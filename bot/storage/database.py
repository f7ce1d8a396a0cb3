"""Owns the bot's SQLite connections, and runs writes and reads on them for an event loop.

A write is a plain function, so nothing can come between its statements. It runs on the loop,
where its statements touch only SQLite's cache. COMMIT waits for the disk, so it alone runs on
aiosqlite's thread. Writes that arrive meanwhile share the next commit, each in its own savepoint.
A read runs in asyncio's thread pool, on a read-only connection of its own.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.storage.connection import LOCK_WAIT_S, Connection, connect
from bot.storage.migrations import migrate

T = TypeVar("T")
Write = tuple[Callable[[Connection], Any], asyncio.Future[Any]]

MAX_GROUP = 64
"""Writes in one commit. It bounds how long they keep the loop."""
LOCK_POLL_S = 0.002


class Unavailable(Exception):
    """The database is locked, full or failing. Nothing was written."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._waiting: list[Write] = []
        self._writing: asyncio.Task[None] | None = None
        self._readers: list[Connection] = []

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        self._db = connect(self.path)
        self._db.execute("PRAGMA busy_timeout = 0")
        self._thread = await aiosqlite.Connection(lambda: self._db, iter_chunk_size=1)

    async def close(self) -> None:
        if self._writing:
            await asyncio.wait([self._writing])
        while self._readers:
            self._readers.pop().close()
        await self._thread.close()

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Return once ``work`` is on disk. If it raises, none of it is."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await done

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run ``work`` in a thread, on one snapshot of what is committed."""

        def snapshot() -> T:
            try:
                db = self._readers.pop()
            except IndexError:
                db = connect(self.path)
                db.execute("PRAGMA query_only = ON")
            db.execute("BEGIN")
            try:
                return work(db)
            finally:
                db.rollback()
                self._readers.append(db)

        return await asyncio.to_thread(snapshot)

    async def _write_all(self) -> None:
        while self._waiting:
            group: list[Write] = []
            try:
                await self._begin()
                group = self._waiting[:MAX_GROUP]
                del self._waiting[:MAX_GROUP]
                outcomes = [self._attempt(work) for work, _ in group]
                await self._thread.commit()
            except sqlite3.Error as error:
                self._db.rollback()
                if not group:  # none of them need wait for the lock all over again
                    group, self._waiting = self._waiting, []
                outcomes = [(None, Unavailable(error)) for _ in group]
            for (_, done), (result, failure) in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(result)

    async def _begin(self) -> None:
        """SQLite's own waiting backs off, and so lets a busier process keep the lock for ever."""
        give_up_at = time.monotonic() + LOCK_WAIT_S
        while True:
            try:
                self._db.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
                if not busy or time.monotonic() > give_up_at:
                    raise
            await asyncio.sleep(LOCK_POLL_S)

    def _attempt(self, work: Callable[[Connection], T]) -> tuple[T | None, Exception | None]:
        self._db.execute("SAVEPOINT work")
        try:
            return work(self._db), None
        except Exception as error:
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            if full or not self._db.in_transaction:
                raise
            self._db.execute("ROLLBACK TO work")
            return None, error
        finally:
            if self._db.in_transaction:
                self._db.execute("RELEASE work")
