"""The far side of an errand: reads a job from stdin, and answers on stdout with pickles.

A float is progress. Anything else is the result, or a refusal.
"""

import os
import pickle
import sys

from bot.core.job import JobContext
from bot.storage.snapshot import snapshot
from engine.refusal import Refusal


def _say(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _serve() -> None:
    database, folder, job = pickle.load(sys.stdin.buffer)
    try:
        with snapshot(database) as db:
            _say(job(JobContext(db, folder, _say)))
    except Refusal as refusal:
        _say(refusal)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    _serve()
