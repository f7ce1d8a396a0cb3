"""Reads a deal's fields as values of the right type."""

import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar

from engine.chips import CHIP, Chips
from engine.refusal import Refusal

Fields = Mapping[str, object]

VARIANT = "F5S"
MAX_BYTES = 64_000_000

_MOST_DIGITS = 18
# tomllib's time and memory grow with the square of a dotted key's length.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){50}""")
_KINDS = {str: "text in quotes", bool: "true or false", list: "a list in square brackets"}

_T = TypeVar("_T")
_E = TypeVar("_E", bound=StrEnum)


def load(data: bytes, name: str) -> list[tuple[str, Fields]]:
    """Each deal with its name: a table's own, or ``name`` for the fields outside any table."""
    if len(data) > MAX_BYTES:
        raise Refusal(f"the file is over {MAX_BYTES // 10**6} MB: split it")
    document = _toml(data)
    deals: list[tuple[str, Fields]] = []
    loose: dict[str, object] = {}
    for key, value in document.items():
        if isinstance(value, dict) and not _users_own(key, value):
            deals.append((key, value))
        else:
            loose[key] = value
    if not document:
        raise Refusal("the file holds no deals")
    return [(name, loose), *deals] if loose else deals


def field(fields: Fields, key: str, kind: type[_T], default: _T | None = None) -> _T:
    """A field without a default is required."""
    value = fields.get(key, default)
    if value is None:
        raise Refusal(f"{key} is missing")
    if not isinstance(value, kind):
        raise Refusal(f"{key} must be {_KINDS[kind]}")
    return value


def choice(fields: Fields, key: str, default: _E) -> _E:
    kind = type(default)
    value = field(fields, key, str, default.value)
    if value not in list(kind):
        *others, last = (f'"{each}"' for each in kind)
        raise Refusal(f"{key} must be {', '.join(others)} or {last}")
    return kind(value)


def texts(fields: Fields, key: str, default: list[str] | None = None) -> list[str]:
    values = field(fields, key, list, default)
    if not all(isinstance(value, str) for value in values):
        raise Refusal(f"every entry of {key} must be {_KINDS[str]}")
    return values


def amounts(fields: Fields, key: str) -> list[Chips]:
    return [amount(value, f"every entry of {key}") for value in field(fields, key, list)]


def amount(value: object, what: str) -> Chips:
    if type(value) is not int and not (isinstance(value, Decimal) and value.is_finite()):
        raise Refusal(f"{what} must be a number such as 2 or 2.50")
    if value < 0:
        raise Refusal(f"{what} must be 0 or more, not negative")
    if value >= 10**_MOST_DIGITS:
        raise Refusal(f"{what} must have at most {_MOST_DIGITS} digits")
    if value != round(value, 2):
        raise Refusal(f"{value} is finer than the smallest chip")
    return int(value * CHIP)


def _users_own(key: str, table: Fields) -> bool:
    """PHH leaves names with an underscore to its users, and such a field may be a table."""
    return key.startswith("_") and "actions" not in table


def _toml(data: bytes) -> Fields:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("the file is not UTF-8 text: save it as UTF-8") from None
    if _DEEP_KEY.search(text):
        raise Refusal("the file is nested too deeply")
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"the file is not valid TOML: {error}") from None
    except RecursionError:
        raise Refusal("the file is nested too deeply") from None
    except (ValueError, ArithmeticError):
        raise Refusal("the file holds a number that is far too long") from None
