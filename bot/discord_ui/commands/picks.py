"""Reads what was chosen in a picker."""

from typing import Any

from bot.discord_ui.commands.context import Context
from bot.ledger.bank import Person
from bot.message import Refusal


def only_pick(ctx: Context) -> str:
    """The value of a picker that takes exactly one."""
    if len(picked := ctx.picked) != 1:
        raise Refusal("request.old_button")
    return picked[0]


def picked_person(ctx: Context, user_id: str) -> Person:
    """Discord sends the details of whoever was picked among a server's members."""
    data: Any = ctx.interaction.data
    resolved = data.get("resolved", {})
    if not (user := resolved.get("users", {}).get(user_id)):
        raise Refusal("request.old_button")
    nickname = resolved.get("members", {}).get(user_id, {}).get("nick")
    name = nickname or user.get("global_name") or user["username"]
    return Person(int(user_id), name, user["username"], bool(user.get("bot")))
