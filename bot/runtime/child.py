"""Runs functions in a child process, at a low priority.

In a thread they would fight the tables for the interpreter's lock. The child is a new interpreter
that imports only what its work needs, and it ends when the bot does. ``multiprocessing`` would
keep a further process alive, and import the bot's main module into each.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]

NICENESS = 5
"""Beside a busy process it still gets a quarter of a core. At 19 it would get a seventieth."""


class Ended(Exception):
    """The process died, or was killed, before it gave a result."""


class Child:
    def __init__(self) -> None:
        paths = os.pathsep.join(sys.path)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # numpy would start a thread for every core
            env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
        )

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def call(self, work: Callable[[], T], on_progress: Progress = lambda share: None) -> T:
        """Blocks until ``work`` has returned or raised. It and its result must pickle."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        try:
            requests.write(pickle.dumps(work))
            requests.flush()
            while (reply := pickle.load(replies))[0] == "progress":
                on_progress(reply[1])
        except (EOFError, OSError, pickle.UnpicklingError):
            raise Ended("a child process ended with no result") from None
        if reply[0] == "error":
            raise reply[1]
        result: T = reply[1]
        return result

    def kill(self) -> None:
        """Ends a ``call`` in progress. Safe from any thread, at any time."""
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()


# In the child


def report_progress(share: float) -> None:
    _reply("progress", share)


def _reply(kind: str, value: Any) -> None:
    assert sys.__stdout__
    sys.__stdout__.buffer.write(pickle.dumps((kind, value)))
    sys.__stdout__.buffer.flush()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then ends this
    sys.stdout = sys.stderr  # a print must not land among the replies
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, OSError):
        while True:
            _reply(*_outcome(pickle.load(sys.stdin.buffer)))


def _outcome(work: Callable[[], Any]) -> tuple[str, Any]:
    try:
        return "result", work()
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # pickling drops it
        return "error", error


if __name__ == "__main__":
    _serve()
