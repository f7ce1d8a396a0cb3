"""The trained heads-up strategy, and the format of its file.

The file is a zip with two members for each stage but the last. ``rows`` lists the rows, each one
``2 * bucket + seat``, as gaps from the row before. ``mixes`` has two bytes for each row and turn:
four bits for each step, whose square is the step's weight. All zeros means too rare to be learnt.
"""

from array import array
from bisect import bisect_left
from functools import cache
from importlib.resources import files
from itertools import accumulate
from zipfile import ZipFile

from engine.players.buckets import rough
from engine.players.outlook import normalised
from engine.players.tree import FIRST_STAGES, Line, Mix, Stage, tree, turns

FILE = "blueprint.zip"


def look_up(stage: Stage, line: Line, bucket: int) -> Mix | None:
    """None where nothing was learnt."""
    node = tree(stage).get(line)
    if node is None or node.to_act is None:
        return None
    mix = _mix(stage, 2 * bucket + node.to_act, node.place)
    if mix or stage in FIRST_STAGES:
        return mix
    return _mix(stage, 2 * rough(bucket) + node.to_act, node.place)


def _mix(stage: Stage, row: int, turn: int) -> Mix | None:
    rows, mixes = _load(stage)
    found = bisect_left(rows, row)
    if found == len(rows) or rows[found] != row:
        return None
    at = 2 * (found * turns(stage) + turn)
    weights = [part**2 for byte in mixes[at : at + 2] for part in divmod(byte, 16)]
    return Mix(*normalised(weights)) if any(weights) else None


@cache
def _load(stage: Stage) -> tuple["array[int]", bytes]:
    with files(__package__).joinpath(FILE).open("rb") as file, ZipFile(file) as archive:
        rows = array("I", accumulate(array("I", archive.read(f"{stage}/rows"))))
        return rows, archive.read(f"{stage}/mixes")
