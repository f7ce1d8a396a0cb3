"""Files that Discord will take: plain when small, zipped when large, and split when larger."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

MAX_UPLOAD = 9_000_000
"""Every server takes 10 MB."""
MAX_PART = 40_000_000
"""Unzipped. Within a spreadsheet's million rows, and what ``fivestud replay`` reads."""
CHUNK = 30_000
"""Handed to the compressor at a time."""
LEVEL = 2
"""Of compression. The usual 6 takes over three times as long, to save a sixth."""


def pack(path: Path, pieces: Iterable[str], heading: str = "") -> list[Path]:
    """Each part starts with the heading and holds only whole pieces, so it opens by itself."""
    rest, head = map(str.encode, pieces), heading.encode()
    sizes = array("L")  # the pieces themselves wait on disk, which spares a small host's memory
    with path.open("w+b") as plain:
        size = plain.write(head)
        for piece in rest:
            sizes.append(plain.write(piece))
            if (size := size + len(piece)) > MAX_UPLOAD:
                break
        else:
            return [path]
        plain.seek(len(head))
        parts, pending = [], chain(map(plain.read, sizes), rest)
        for number, first in enumerate(pending, start=1):
            parts.append(_zip(path.with_stem(f"{path.stem}-{number}"), head + first, pending))
    path.unlink()
    return parts


def _zip(path: Path, start: bytes, pending: Iterator[bytes]) -> Path:
    zipped = path.with_suffix(".zip")
    with (
        zipped.open("wb") as file,
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=LEVEL) as archive,
        archive.open(path.name, "w") as part,
    ):
        chunk, room = bytearray(start), MAX_PART
        for piece in pending:
            chunk += piece
            if len(chunk) > CHUNK or len(chunk) > room:
                room -= part.write(chunk)
                chunk.clear()
                # The compressor holds back far less than the room that the limit leaves.
                if room < 0 or file.tell() > MAX_UPLOAD:
                    break
        part.write(chunk)
    return zipped
