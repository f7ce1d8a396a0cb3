"""The far side of an errand: reads a job from stdin, and answers on stdout with pickles.

A float is progress. Anything else is the result, or a refusal.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from bot.storage.connection import Connection
from bot.storage.snapshot import snapshot
from engine.refusal import Refusal

T = TypeVar("T")


@dataclass(frozen=True)
class Desk:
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


def _say(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _serve() -> None:
    database, folder, job = pickle.load(sys.stdin.buffer)
    try:
        with snapshot(database) as db:
            _say(job(Desk(db, folder, _say)))
    except Refusal as refusal:
        _say(refusal)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    _serve()
