"""Turns each command that a text names, as `/stud help`, into a mention that can be tapped."""

import re
from collections.abc import Iterable

from discord.app_commands import AppCommand

_NAMED = re.compile(r"(?<!\\)`/([\w-]+ [\w-]+)`")
_ids: dict[str, int] = {}
"""By a command's whole name. A process serves one application, so it has one set of them."""


def learn(registered: Iterable[AppCommand]) -> None:
    _ids.clear()
    _ids.update({f"{top.name} {it.name}": top.id for top in registered for it in top.options})


def linked(text: str) -> str:
    """Until Discord has told the ids, the text stays as it is."""
    return _NAMED.sub(_mention, text) if "`/" in text else text


def _mention(named: re.Match[str]) -> str:
    return f"</{named[1]}:{_ids[named[1]]}>" if named[1] in _ids else named[0]
