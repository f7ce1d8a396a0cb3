"""Turns each command that a text names, as `/stud help`, into a mention that can be tapped."""

import re
from collections.abc import Iterable

from discord.app_commands import AppCommand

_NAMED = re.compile(r"(?<!\\)`/([\w-]+(?: [\w-]+)?)`")


class CommandMentions:
    def __init__(self) -> None:
        self._ids: dict[str, int] = {}
        """By a command's whole name."""

    def learn(self, registered: Iterable[AppCommand]) -> None:
        self._ids = {name: top.id for top in registered for name in _names(top)}

    def linked(self, text: str) -> str:
        """Until Discord has told the ids, the text stays as it is."""
        return _NAMED.sub(self._mention, text) if "`/" in text else text

    def _mention(self, named: re.Match[str]) -> str:
        command_id = self._ids.get(named[1])
        return f"</{named[1]}:{command_id}>" if command_id else named[0]


def _names(top: AppCommand) -> list[str]:
    return [f"{top.name} {it.name}" for it in top.options] or [top.name]
