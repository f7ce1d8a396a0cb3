"""Runs each command in one transaction, and tells of its changes once they are committed."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.actions.upkeep import restoring, unreadable
from bot.core.record import Record
from bot.core.record_cache import RecordCache
from bot.core.transaction import Policy, Transaction
from bot.message import Refusal
from bot.runtime.advancing import advance_woken
from bot.runtime.overload import Overload
from bot.storage.connection import Connection
from bot.storage.database import Database, Unavailable
from bot.storage.set_aside import Stored

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)


class Runner:
    def __init__(
        self,
        database: Database,
        policy: Policy,
        rng: Random,
        clock: Callable[[], float],
        *,
        awake_since: Callable[[int], float],
        shown_at: Callable[[Record], float],
        on_change: Callable[[Record], None],
    ) -> None:
        """``on_change`` gets each committed record, in order. It is not touched again."""
        self.database = database
        self.policy = policy
        self.rng = rng
        self.clock = clock
        self._awake_since = awake_since
        self._shown_at = shown_at
        self._on_change = on_change
        self._overload = Overload()
        self._cache = RecordCache()
        self._writable_since = 0.0
        self._removals = 0

    @property
    def busy(self) -> bool:
        """Commands have begun to queue, so what can wait should."""
        return self._overload.near(self.clock())

    async def open(self) -> None:
        """What a restore changes is not told of: each shard draws its own as it catches up."""

        def resume(db: Connection) -> None:
            tx = self._begin(db, None, self._cache)
            restoring.resume(tx)
            tx.save()

        await self.database.open()
        await self._retrying(None, partial(self.database.write, resume))

    async def close(self) -> None:
        await self.database.close()

    async def run(
        self,
        command: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """For work that spans servers."""
        return await self.run_in(None, command, *args, **kwargs)

    async def run_in(
        self,
        guild_id: int | None,
        command: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """The command sees only that server's records. If it raises, nothing has changed."""
        commit = partial(self._commit, guild_id, lambda tx: command(tx, *args, **kwargs))
        return self._announce(*await self._retrying(guild_id, commit))

    async def wake(self, guild_id: int, record_id: int) -> None:
        """Have a record do what is due. It is told of even if nothing was, as after a restart."""

        def wake(tx: Transaction) -> Record | None:
            tx.wake(record_id)
            return tx.get(Record, record_id)

        if record := await self.run_in(guild_id, wake):
            self._on_change(record)

    async def look(
        self,
        guild_id: int,
        command: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a command that changes nothing, in a thread and without the write lock."""
        return await self.read_in(
            guild_id, lambda db: command(self._begin(db, guild_id, RecordCache()), *args, **kwargs)
        )

    async def read_in(
        self,
        guild_id: int,
        query: Callable[Concatenate[Connection, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """For a query that may load that server's records."""
        return await self._retrying(guild_id, lambda: self.read(query, *args, **kwargs))

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query in a thread, where it holds up no table."""
        return await self.database.read(lambda db: query(db, *args, **kwargs))

    async def _retrying(self, guild_id: int | None, attempt: Callable[[], Awaitable[T]]) -> T:
        """A failure may come from a record that cannot be read. Set any aside, and try again."""
        removals = self._removals
        try:
            return await attempt()
        except (Refusal, Unavailable):
            raise
        except Exception:
            for server in {it.guild_id for it in await self.read(unreadable.find, guild_id)}:
                await self._set_aside(server)
            if removals == self._removals:
                raise
        return await attempt()

    async def _set_aside(self, guild_id: int) -> None:
        def remove(tx: Transaction) -> list[Stored]:
            self._removals += 1
            return unreadable.remove(tx, guild_id)

        for it in self._announce(*await self._commit(guild_id, remove)):
            # Not why: a parser's error quotes the record, which holds a deck.
            log.error(
                "server=%s %s=%s cannot be read, so it is now in the table set_aside "
                "and its chips are back in the wallets",
                *(guild_id, it.kind, it.id),
            )
            self._on_change(
                Record(id=it.id, guild_id=guild_id, channel_id=it.channel_id, open=False, gone=True)
            )

    async def _commit(
        self, guild_id: int | None, command: Callable[[Transaction], T]
    ) -> tuple[T, list[Record], set[int]]:
        """Returns the result, the records that changed, and the ids of those that were open."""

        def work(db: Connection) -> tuple[T, list[Record], set[int]]:
            tx = self._begin(db, guild_id, self._cache)
            result = command(tx)
            advance_woken(tx)
            return result, tx.save(), tx.were_open

        asked_at = self.clock()
        try:
            outcome = await self.database.write(work)
        except Unavailable:
            self._writable_since = self.clock()  # players cannot act, so this is downtime too
            raise
        self._overload.note(asked_at, self.clock())
        return outcome

    def _announce(self, result: T, changed: list[Record], were_open: set[int]) -> T:
        for record in changed:
            if record.open != (record.id in were_open):
                log.info("%s %s", record.where, "opened" if record.open else "closed")
            self._on_change(record)
        return result

    def _begin(self, db: Connection, guild_id: int | None, cache: RecordCache) -> Transaction:
        # A time that lies ahead was noted before the host's clock was set back.
        def shown_at(record: Record) -> float:
            at = self._shown_at(record)
            return 0 if now < at < math.inf else at

        now = self.clock()
        self._writable_since = min(self._writable_since, now)
        awake_since = max(self._writable_since, self._awake_since(guild_id) if guild_id else 0)
        return Transaction(
            db,
            now,
            self.rng,
            self.policy,
            guild_id=guild_id,
            awake_since=min(awake_since, now),
            shown_at=shown_at,
            overloaded=self._overload.at(now),
            cache=cache,
        )
