"""The JSON in which records and settings are stored: versioned, and under explicit keys.

A key is part of the format, so a Python name can change and the key stay. A key that no field has
is an error: taking a default in its place would silently lose what was stored.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, Generic, TypeVar, dataclass_transform

from pydantic import TypeAdapter

T = TypeVar("T")
Json = dict[str, Any]

VERSION = 7
UNMARKED_VERSION = 5
"""Its JSON has no version in it."""

_START = f'{{"version":{VERSION},'


def key(
    name: str, /, *, default: Any = MISSING, default_factory: Any = MISSING, repr: bool = True
) -> Any:
    """A field of a ``stored`` class. One that is added after a release needs a default."""
    details = {"default": default, "default_factory": default_factory, "repr": repr}
    return field(metadata={"alias": name}, **details)


@dataclass_transform(field_specifiers=(key,))
def stored(*, frozen: bool = False, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """A dataclass whose every field is declared with ``key``."""

    def declare(cls: type[T]) -> type[T]:
        made: Any = dataclass(frozen=frozen, kw_only=kw_only)(cls)
        assert all("alias" in it.metadata for it in fields(made)), f"{cls} has a field with no key"
        return cls

    return declare


class JsonFormat(Generic[T]):
    def __init__(self, kind: type[T], upgrades: Mapping[int, Callable[[Json], None]]) -> None:
        """Each upgrade rewrites JSON of its version, in place, as the next version has it."""
        self._adapter = TypeAdapter(kind)
        self._upgrades = upgrades

    def dump(self, value: T) -> str:
        return _START + self._adapter.dump_json(value, by_alias=True).decode()[1:]

    def load(self, text: str) -> T:
        """Raises ``ValueError`` for JSON that is damaged, or of another version."""
        body = "{" + text[len(_START) :] if text.startswith(_START) else self._upgraded(text)
        return self._adapter.validate_json(body, extra="forbid")

    def _upgraded(self, text: str) -> str:
        try:
            state = json.loads(text)
            version = state.pop("version", UNMARKED_VERSION)
            if version not in range(UNMARKED_VERSION, VERSION + 1):
                raise ValueError(f"unknown version {version!r}")
            for old in range(version, VERSION):
                if upgrade := self._upgrades.get(old):
                    upgrade(state)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"not a stored object: {error!r}") from error
        return json.dumps(state)
