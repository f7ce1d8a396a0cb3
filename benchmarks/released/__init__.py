"""The audit and the export, beside those of the first release, on the same history.

The released code comes from git. It plays the history, and today's code upgrades a copy.
"""

import json
import os
import shutil
import subprocess
import sys
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from bot.storage.migrations import migrate

RELEASE = "8c6e849"
RUNS = 3
"""They take turns, and the quickest of each counts."""
HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def run(quick):
    with TemporaryDirectory() as folder:
        released, old, new = unpack(folder), Path(folder, "old.db"), Path(folder, "new.db")
        entries = _inside(released, "fill", old, 10_000 if quick else 100_000)
        yield Figure("server", f"{entries:,} entries")
        shutil.copy(old, new)
        migrate(new)
        yield from compare(released, old, new)


def unpack(folder, release=RELEASE):
    """Returns the place, in this folder, of the released code."""
    released, archive = Path(folder, release), Path(folder, f"{release}.zip")
    subprocess.run(["git", "archive", "-o", archive, release], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, released)
    return released


def compare(released, old, new):
    for task in "audit", "export":
        runs = [(_inside(released, task, old), _inside(ROOT, task, new)) for _ in range(RUNS)]
        (was_s, before), (now_s, after) = (
            min(it, key=itemgetter(0)) for it in zip(*runs, strict=True)
        )
        value = f"{now_s:.1f} s of CPU against {was_s:.1f} s, {now_s / was_s:.2f} times as long"
        yield Figure(f"the {task}", value, "no longer", now_s <= was_s)
        same = before == after
        yield Figure("  its outcome", "the same" if same else f"{after}", "the same", same)


def _inside(code, *arguments):
    command = [sys.executable, "-P", HERE / "inside.py", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(code)}
    return json.loads(subprocess.check_output(command, cwd=code, env=environment))
