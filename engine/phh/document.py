"""Parses a hand file's TOML into deals, within limits that keep a hostile file cheap."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from engine.errors import RuleError
from engine.phh.fields import Fields

MAX_BYTES = 64_000_000
MAX_TEXT = 100_000
MAX_TABLES = 200_000
MAX_LISTS = 600_000
MAX_FIELDS = 2_000_000
MAX_VALUES = 6_000_000

# The closing quotes are optional, so that a string that never ends is scanned only once.
_STRING_OR_COMMENT = re.compile(
    rb'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'
    rb"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_LONG_LINE = re.compile(rb"\n[^\n]{1000000}")
_LONG_WORD = re.compile(rb"\b\w{1000}")
_DEEP_KEY = re.compile(rb"\.(?:[ \t]*+[\w-]++[ \t]*+\.){16}")
_TABLE = re.compile(rb"\n[ \t]*+\[(?![^,\n]*+,)|\{|\.(?=[ \t]*+[\w-]++[ \t]*+[.=])")
"""A header, an inline table, or a dot in a key."""
_LIST = re.compile(rb"=[ \t]*+\[")


def load(data: bytes, name: str) -> list[tuple[str, Fields]]:
    """Each deal with its name: a table's own, or ``name`` for the fields outside any table."""
    try:
        document = _parse(data)
    except RuleError as refusal:
        if b"variant" in data:
            raise
        hint = "Only PHH is read, not a poker site's own hand history"
        raise RuleError(f"{refusal}. {hint}") from None
    if not document:
        raise RuleError("the file holds no deals")
    deals: list[tuple[str, Fields]] = []
    loose: dict[str, object] = {}
    for key, value in document.items():
        if isinstance(value, dict) and not _users_own(key, value):
            deals.append((key, value))
        else:
            loose[key] = value
    return [(name, loose), *deals] if loose else deals


def _users_own(key: str, table: Fields) -> bool:
    """PHH leaves names with an underscore to its users, and such a field may be a table."""
    return key.startswith("_") and "actions" not in table


def _parse(data: bytes) -> Fields:
    _check_size(data)
    try:
        return tomllib.loads(data.replace(b"\r\n", b"\n").decode("utf-8-sig"), parse_float=Decimal)
    except UnicodeDecodeError:
        raise RuleError("the file is not UTF-8 text: save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise RuleError(f"the file is not valid TOML: {error}") from None
    except RecursionError:
        raise RuleError("the file is nested too deeply") from None
    except (ValueError, ArithmeticError):
        raise RuleError("the file holds a number that is far too long") from None
    except MemoryError:
        pass  # what was parsed is freed only once the exception is
    raise RuleError("the file does not fit in memory: split it")


def _check_size(data: bytes) -> None:
    """tomllib takes up to a kilobyte for a table or a list, and a hundred bytes for a digit."""
    if len(data) > MAX_BYTES:
        raise RuleError(f"the file is over {MAX_BYTES // 10**6} MB: split it")
    _at_most(MAX_VALUES, "lines", data.count(b"\n"))
    outline = _outline(data)
    if _LONG_WORD.search(outline):
        raise RuleError("the file holds a number or a name that is far too long")
    if _DEEP_KEY.search(outline):
        raise RuleError("the file is nested too deeply")
    if _LONG_LINE.search(outline):
        raise RuleError("the file holds a line that is over 1 MB long")
    _at_most(MAX_VALUES, "values", outline.count(b",") + outline.count(b"["))
    _at_most(MAX_FIELDS, "fields", outline.count(b"="))
    _at_most(MAX_TABLES, "tables", _count(_TABLE.finditer(outline), MAX_TABLES))
    _at_most(MAX_LISTS, "lists", _count(_LIST.finditer(outline), MAX_LISTS))


def _outline(data: bytes) -> bytearray:
    """The file after a line break, with one letter in place of each string and comment."""
    outline, done = bytearray(b"\n"), 0
    for number, text in enumerate(_STRING_OR_COMMENT.finditer(data)):
        start, end = text.span()
        if end - start > MAX_TEXT:
            raise RuleError(f"the file holds a text that is over {MAX_TEXT:,} bytes long")
        _at_most(MAX_VALUES, "values", number)
        outline += data[done:start] + b"s"
        done = end
    return outline + data[done:]


def _count(matches: Iterator[object], limit: int) -> int:
    """Stops just past the limit."""
    return sum(1 for _ in islice(matches, limit + 1))


def _at_most(limit: int, things: str, count: int) -> None:
    if count > limit:
        raise RuleError(f"the file has over {limit:,} {things}: split it")
