"""Holds translations against the slash commands' names, and Discord's limits on their text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from discord.app_commands import Command, CommandTree, Group, locale_str

from bot.app import create_bot
from bot.render.language import Language, speaking
from bot.settings import Settings

MAX_TEXT = 100
MAX_COMMAND = 8000
"""All of a top-level command's text. Discord counts the longest translation of each part."""


def named_in(text: str) -> set[str]:
    """The commands that a sentence names, and the options: `clear`, or `undo: True`."""
    commands, options = _names()
    spans = re.findall(r"`(.*?)`", re.sub(r"{.*?}", "", text))
    words = {it for span in spans for it in (span, *re.findall(r"(\w+):", span))}
    return set(commands.findall(text)) | (words & options)


def over_the_limits(languages: Sequence[Language]) -> list[str]:
    found: list[str] = []
    for group in _top_level():
        longest = [max(_versions(it, languages), key=len) for it in _texts(group)]
        found += (
            f"{len(it)} characters, over {MAX_TEXT}: {it!r}" for it in longest if it[MAX_TEXT:]
        )
        if (total := sum(map(len, longest))) > MAX_COMMAND:
            found.append(f"/{group.name} has {total} characters in all, over {MAX_COMMAND}")
    return list(dict.fromkeys(found))


def _versions(text: locale_str | str, languages: Sequence[Language]) -> Iterator[str]:
    yield str(text)
    if isinstance(text, locale_str) and "phrase" in text.extras:
        for it in languages:
            with speaking(it):
                version = text.extras["phrase"]()
            yield version


def _texts(command: Group | Command[Any, ..., Any]) -> Iterator[locale_str | str]:
    yield from (command.name, command._locale_description or "")
    if isinstance(command, Group):
        yield from (text for it in command.commands for text in _texts(it))
        return
    for option in command.parameters:
        yield from (option.display_name, option.locale_description or "")
        for choice in option.choices:
            yield from (choice._locale_name or choice.name, str(choice.value))


@cache
def _tree() -> CommandTree[Any]:
    return create_bot(Settings.model_construct()).tree


def _top_level() -> list[Group | Command[Any, ..., Any]]:
    return [it for it in _tree().get_commands() if isinstance(it, Group | Command)]


@cache
def _names() -> tuple[re.Pattern[str], set[str]]:
    commands = [it for it in _tree().walk_commands() if isinstance(it, Command)]
    paths = sorted((it.qualified_name for it in _tree().walk_commands()), key=len, reverse=True)
    options = {option.display_name for it in commands for option in it.parameters}
    return re.compile(rf"(?<!\w)/(?:{'|'.join(paths)})\b"), options
