"""Finds out what an action would do, by doing it and taking it back."""

from typing import Any, ParamSpec, TypeVar

from bot.actions.gate import Gated
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.discord_ui.commands.context import Context
from bot.message import Refusal

P = ParamSpec("P")
T = TypeVar("T")


class _TakenBack(Refusal):
    """Like any refusal, it undoes the transaction."""

    def __init__(self, result: Any) -> None:
        self.result = result


async def preview(ctx: Context, action: Gated[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Return what ``ctx.run`` would, or be refused as it would be. Nothing changes."""

    def try_out(tx: Transaction, actor: Actor) -> T:
        raise _TakenBack(action(tx, actor, *args, **kwargs))

    try:
        return await ctx.run(Gated(try_out))
    except _TakenBack as taken_back:
        result: T = taken_back.result
        return result
