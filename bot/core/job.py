"""What a background job is given to work with."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from bot.storage.connection import Connection

T = TypeVar("T")


@dataclass(frozen=True)
class JobContext:
    db: Connection
    folder: Path
    """For the files that a job makes."""
    progress: Callable[[float], None]
    """Takes the share that is done."""

    def counting(self, items: Iterable[T], total: int) -> Iterator[T]:
        for done, item in enumerate(items):
            if done % 500 == 0:
                self.progress(done / total)
            yield item
