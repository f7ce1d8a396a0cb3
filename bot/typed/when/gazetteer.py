"""Looks up the names of towns and regions in a sorted file, which stays on disk.

In memory they would take 17 MB. A look-up is a binary search, and reads some twenty lines.
"""

from bisect import bisect_left
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO, NamedTuple

DATA = Path(__file__).with_name("data")
PLACES = DATA / "places.tsv"


class NameKind(StrEnum):
    """What a name is to its place."""

    TOWN = "t"
    ALIAS = "a"
    """A big city's other name: München, Bombay, NYC."""
    REGION = "r"
    CODE = "c"
    """A country's or a US state's two letters."""


class Place(NamedTuple):
    """A line of the file: a town, or the part of a region or country that is in one zone."""

    name: str
    """As ``words.fold`` gives it."""
    kind: str
    thousands: int
    zone: str
    country: str
    region: str
    """Empty for a country."""

    def within(self, area: "Place") -> bool:
        return self.country == area.country and area.region in ("", self.region)


def named(name: str, kind: NameKind) -> list[Place]:
    """The places that have this name."""
    return list(starting(f"{name}\t{kind}\t"))


def starting(prefix: str) -> Iterator[Place]:
    """The places whose names start like this."""
    wanted = prefix.encode(errors="replace")
    with PLACES.open("rb") as file:
        positions = range(PLACES.stat().st_size)
        at = bisect_left(positions, wanted, key=partial(_line_from, file))
        _skip_to_line(file, at)
        for line in takewhile(lambda it: it.startswith(wanted), file):
            name, kind, thousands, zone, country, region = line.decode().rstrip("\r\n").split("\t")
            yield Place(name, kind, int(thousands), zone, country, region)


def _line_from(file: BinaryIO, position: int) -> bytes:
    """The first whole line from here on. The file's end sorts last."""
    _skip_to_line(file, position)
    return file.readline() or b"\xff"


def _skip_to_line(file: BinaryIO, position: int) -> None:
    file.seek(max(position - 1, 0))
    if position:
        file.readline()
