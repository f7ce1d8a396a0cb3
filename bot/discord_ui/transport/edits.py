"""Lets a click overtake an edit of the same message that a rate limit is holding up.

discord.py sleeps inside a call, before it sends it or sends it again. aiohttp's tracing tells
when the call is really on its way, and that is all that a click has to wait for.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import aiohttp


class _Overtaken(Exception):
    pass


class Edit:
    def __init__(self) -> None:
        self.overtaken = False
        self._idle = asyncio.Event()
        self._idle.set()

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Once the edit is overtaken, a request in this block is not sent and ends the block."""
        token = _current.set(self)
        try:
            with suppress(_Overtaken):
                yield
        finally:
            _current.reset(token)
            self._idle.set()

    async def overtake(self) -> None:
        """Returns once this edit can no longer overwrite a newer one."""
        self.overtaken = True
        await self._idle.wait()


_current: ContextVar[Edit | None] = ContextVar("edit", default=None)


def tracing() -> aiohttp.TraceConfig:
    """For the client's HTTP session."""
    config = aiohttp.TraceConfig()
    config.on_request_start.append(_started)
    config.on_request_end.append(_ended)
    config.on_request_exception.append(_ended)
    return config


async def _started(*_: object) -> None:
    if edit := _current.get():
        if edit.overtaken:
            raise _Overtaken
        edit._idle.clear()


async def _ended(*_: object) -> None:
    if edit := _current.get():
        edit._idle.set()
