"""Keeps each open record as it was last written, which spares parsing it and replaying its deal.

Without it, a click would cost 8% more (benchmarks/tricks.py).

It cannot be stale. The row is always read, and a record is used only if it was written as that
very text, whatever was rolled back and whichever process wrote last. What is kept is a copy that
nobody else holds, and it is given out once.
"""

from bot.core.copying import copy_of
from bot.core.record import Record


class RecordCache:
    def __init__(self) -> None:
        self._kept: dict[int, tuple[str, Record]] = {}

    def keep(self, record: Record, state: str) -> None:
        if record.open and not record.gone:
            self._kept[record.id] = state, copy_of(record)

    def load(self, record_id: int, kind: str, state: str) -> Record:
        kept = self._kept.pop(record_id, None)
        return kept[1] if kept and kept[0] == state else Record.load(kind, state)
