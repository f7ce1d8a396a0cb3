"""Tells apart the ways in which a call to Discord fails."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

CUT_OFF = (aiohttp.ClientError, OSError)
"""No reply came, so nobody knows whether the call worked."""
FAILED = (discord.HTTPException, *CUT_OFF)

CHANNEL_GONE = 10003
MESSAGE_GONE = 10008
TOO_MANY_OLD_EDITS = 30046
ALREADY_ANSWERED = 40060
NO_PERMISSION = 50013
WRONG_CHANNEL_TYPE = 50024
INVALID_BODY = 50035
ARCHIVED = 50083
UPLOADS_LIMITED = 400001
UPLOAD_REFUSED = {NO_PERMISSION, INVALID_BODY, UPLOADS_LIMITED}
"""The same message may go through without its files."""
NOT_EDITABLE = {MESSAGE_GONE, TOO_MANY_OLD_EDITS, ARCHIVED}
"""A new message cures each."""


async def insist(call: Callable[[], Awaitable[T]]) -> T:
    """Repeat a call that is cut off, once. For calls that do less harm twice than never."""
    try:
        return await call()
    except CUT_OFF:
        return await call()


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether the same call may well work later."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )


def describe(error: BaseException) -> str:
    """For the log. A client error's own text can hold a URL with a token in it."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
