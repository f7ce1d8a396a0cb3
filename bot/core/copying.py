"""Copies a stored object, sharing whatever its types say cannot change.

It does what ``copy.deepcopy`` does, in a fraction of the time that loading its JSON takes.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from operator import methodcaller
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Copier = Callable[[Any], Any]


def copy_of(value: T) -> T:
    kind: Any = type(value)
    copy = _copier(kind)
    return copy(value) if copy else value


@cache
def _copier(hint: Any) -> Copier | None:
    """None for a type that cannot change."""
    kind: Any = get_origin(hint) or hint
    if is_dataclass(kind):
        return _class_copier(kind)
    parts = [_copier(it) for it in get_args(hint) if it is not ...]
    if kind in (list, dict, set) and not any(parts):
        return methodcaller("copy")
    if not (copy := next(filter(None, parts), None)):
        return None
    if kind is list:
        return lambda items: list(map(copy, items))
    if kind is dict:
        return lambda items: {at: copy(it) for at, it in items.items()}
    if kind in (Union, UnionType) and NoneType in get_args(hint) and len(parts) == 2:
        return lambda value: None if value is None else copy(value)
    raise TypeError(f"{hint} cannot be copied")


def _class_copier(kind: Any) -> Copier | None:
    hints, names = get_type_hints(kind), {it.name for it in fields(kind)}
    nested = [(name, copier) for name in names if (copier := _copier(hints[name]))]
    if kind.__dataclass_params__.frozen and not nested:
        return None

    def copy(value: Any) -> Any:
        twin = object.__new__(kind)
        state = vars(twin)
        state.update(vars(value))
        for name, copier in nested:
            state[name] = copier(state[name])
        if len(state) > len(names):  # cached properties, such as a replayed deal
            state.update({name: state[name].copy() for name in state.keys() - names})
        return twin

    return copy
