"""Splits a long list over several messages, or turns its pages in one."""

from collections.abc import Sequence
from typing import TypeVar

from bot.render.language import _
from bot.render.screen import Row, button

T = TypeVar("T")


def pages_of(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def pager(page: int, more: bool, *call: object) -> Row:
    """``call`` is the handler and its arguments, which the page's number follows."""
    newer = button(_("Newer"), *call, max(0, page - 1), enabled=page > 0)
    return (newer, button(_("Older"), *call, page + 1, enabled=more)) if page or more else ()
