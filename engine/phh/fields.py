"""Reads a deal's fields as values of the right type."""

from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar

from engine.chips import CHIP, Chips
from engine.errors import RuleError

Fields = Mapping[str, object]

VARIANT = "F5S"

_MAX_DIGITS = 18
_KINDS = {str: "text in quotes", bool: "true or false", list: "a list in square brackets"}

_T = TypeVar("_T")
_E = TypeVar("_E", bound=StrEnum)


def field(fields: Fields, key: str, kind: type[_T], default: _T | None = None) -> _T:
    """A field without a default is required."""
    value = fields.get(key, default)
    if value is None:
        raise RuleError(f"{key} is missing")
    if not isinstance(value, kind):
        raise RuleError(f"{key} must be {_KINDS[kind]}")
    return value


def choice(fields: Fields, key: str, default: _E) -> _E:
    kind = type(default)
    value = field(fields, key, str, default.value)
    if value not in list(kind):
        *others, last = (f'"{each}"' for each in kind)
        raise RuleError(f"{key} must be {', '.join(others)} or {last}")
    return kind(value)


def texts(fields: Fields, key: str, default: list[str] | None = None) -> list[str]:
    values = field(fields, key, list, default)
    if not all(isinstance(value, str) for value in values):
        raise RuleError(f"every entry of {key} must be {_KINDS[str]}")
    return values


def amounts(fields: Fields, key: str) -> list[Chips]:
    return [amount(value, f"every entry of {key}") for value in field(fields, key, list)]


def amount(value: object, what: str) -> Chips:
    if type(value) is not int and not (isinstance(value, Decimal) and value.is_finite()):
        raise RuleError(f"{what} must be a number such as 2 or 2.50")
    if value < 0:
        raise RuleError(f"{what} must be 0 or more, not negative")
    if value >= 10**_MAX_DIGITS:
        raise RuleError(f"{what} must have at most {_MAX_DIGITS} digits")
    if value != round(value, 2):
        raise RuleError(f"{value} is finer than the smallest chip")
    return int(value * CHIP)
