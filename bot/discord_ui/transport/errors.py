"""The ways a call to Discord fails."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

CUT_OFF = (aiohttp.ClientError, OSError)
"""No reply came, so nobody knows whether the call worked."""
FAILED = (discord.HTTPException, *CUT_OFF)

MESSAGE_GONE = 10008
CHANNEL_GONE = {10003, 10004, 50001, 160005}
NO_PERMISSION = 50013
NOT_EDITABLE = {MESSAGE_GONE, 30046, 50083}
"""Gone, over the quota for old messages, or in an archived thread: a new message cures each."""
ALREADY_ANSWERED = 40060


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
