"""Loads the records that one command asks for, and writes back those that it changed."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from bot.core.record import Record
from bot.core.record_cache import RecordCache
from bot.storage import records
from bot.storage.connection import Connection

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Policy:
    """The operator's choices."""

    deal_pause_s: float
    run_out_pause_s: float
    computer_pause_s: float
    max_tables: int
    privacy_url: str = ""
    tap_pause_s: float = 1


class Transaction:
    def __init__(
        self,
        db: Connection,
        now: float,
        rng: Random,
        policy: Policy,
        *,
        guild_id: int | None,
        awake_since: float,
        shown_at: Callable[[Record], float],
        overloaded: bool,
        cache: RecordCache,
    ) -> None:
        self.db = db
        self.now = now
        self.rng = rng
        self.policy = policy
        self.awake_since = awake_since
        """When the server's last downtime ended. A clock started before then is started again."""
        self.shown_at = shown_at
        """When a table's present turn reached its players' screens; infinity if it has not."""
        self.overloaded = overloaded
        self.guild_id = guild_id
        """With a server, no other server's record can be had."""
        self.woken: list[int] = []
        self.were_open: set[int] = set()
        self._cache = cache
        self._records: dict[int, Record] = {}
        self._stored: dict[int, str] = {}

    def add(self, record: R) -> R:
        record.id = records.create(self.db, record.KIND, record.guild_id)
        self._records[record.id] = record
        self.wake(record.id)
        return record

    def get(self, kind: type[R], record_id: int) -> R | None:
        if record_id not in self._records:
            self._load(kind, records.by_id(self.db, record_id))
        record = self._records.get(record_id)
        ours = record and self.guild_id in (None, record.guild_id)
        return record if ours and isinstance(record, kind) else None

    def in_channel(self, kind: type[R], guild_id: int, channel_id: int) -> R | None:
        """The open record of this kind there."""
        self._load(kind, records.in_channel(self.db, kind.KIND, guild_id, channel_id))
        here = (r for r in self._records.values() if r.open and r.channel_id == channel_id)
        return next((record for record in here if isinstance(record, kind)), None)

    def in_server(self, kind: type[R], guild_id: int) -> list[R]:
        """Closed ones too, while they linger."""
        return self._load(kind, records.in_server(self.db, kind.KIND, guild_id))

    def wake(self, record_id: int | None) -> None:
        """Have a record do whatever is due, once the command is done and before it commits."""
        if record_id and record_id not in self.woken:
            self.woken.append(record_id)

    def save(self) -> list[Record]:
        """Write back what changed, and return it."""
        changed = []
        # Closed ones first: one may have made room in its channel for another.
        for record in sorted(self._records.values(), key=lambda record: record.open):
            state = record.dump()
            self._cache.keep(record, state)
            if state == self._stored.get(record.id):
                continue
            changed.append(record)
            if record.gone:
                records.delete(self.db, record.id)
            else:
                records.save(
                    self.db, record.id, record.channel_id, record.open, record.due_at, state
                )
        return changed

    def _load(self, kind: type[R], rows: list[records.Row]) -> list[R]:
        for record_id, stored_kind, state in rows:
            if record_id not in self._records:
                record = self._cache.load(record_id, stored_kind, state)
                if record.id != record_id:
                    raise ValueError(f"row {record_id} of records holds another record")
                self._records[record_id], self._stored[record_id] = record, state
                if record.open:
                    self.were_open.add(record_id)
        return [it for row in rows if isinstance(it := self._records[row[0]], kind)]
