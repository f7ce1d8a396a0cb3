"""Routes each click by its id: a handler's name, then its arguments, joined by colons."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.transport.reply import Reply
from engine.refusal import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])

MAX_ARGUMENT = 18
"""Keeps a number within SQLite's integers."""

_HANDLERS: dict[str, tuple[Callable[..., Awaitable[object]], list[Any]]] = {}


def button(name: str) -> Callable[[Handler], Handler]:
    """Register a handler. After the ``Reply``, its annotations convert the id's parts."""

    def register(handler: Handler) -> Handler:
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        _HANDLERS[name] = handler, [parameter.annotation for parameter in parameters]
        return handler

    return register


def parse(custom_id: str) -> tuple[Callable[..., Awaitable[object]], list[Any]]:
    name, *parts = custom_id.split(":")
    try:
        handler, types = _HANDLERS[name]
        if any(len(part) > MAX_ARGUMENT for part in parts):
            raise ValueError(custom_id)
        return handler, [convert(part) for convert, part in zip(types, parts, strict=True)]
    except (KeyError, ValueError):
        raise Refusal("That button no longer works. `/stud table` shows the game here.") from None


@answering
async def route(reply: Reply, custom_id: str) -> object:
    handler, arguments = parse(custom_id)
    return await handler(reply, *arguments)
