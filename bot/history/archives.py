"""Files that Discord will take: plain when small, zipped when large, and split when larger."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

MAX_UPLOAD = 9_000_000
"""Every server takes 10 MB."""
MAX_PART = 40_000_000
"""Unzipped. Within a spreadsheet's million rows, and what ``fivestud replay`` reads."""


def pack(path: Path, pieces: Iterable[str], heading: str = "") -> list[Path]:
    """Each part starts with the heading and holds only whole pieces, so it opens by itself."""
    rest, head = map(str.encode, pieces), heading.encode()
    with path.open("wb") as plain:
        plain.write(head)
        start = []
        for piece in rest:
            start.append(piece)
            plain.write(piece)
            if plain.tell() > MAX_UPLOAD:
                break
        else:
            return [path]
    path.unlink()
    parts, pending = [], chain(start, rest)
    for number in count(1):
        if not (first := list(islice(pending, 1))):
            break
        parts.append(_zip(path.with_stem(f"{path.stem}-{number}"), head + first[0], pending))
    return parts


def _zip(path: Path, start: bytes, pending: Iterator[bytes]) -> Path:
    zipped = path.with_suffix(".zip")
    with (
        zipped.open("wb") as file,
        ZipFile(file, "w", ZIP_DEFLATED) as archive,
        archive.open(path.name, "w") as part,
    ):
        size = part.write(start)
        for piece in pending:
            size += part.write(piece)
            # The compressor holds back far less than the room that the limit leaves.
            if size > MAX_PART or file.tell() > MAX_UPLOAD:
                break
    return zipped
