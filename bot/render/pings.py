"""Posts that notify a crowd."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.paging import pages_of
from bot.render.screen import Post, Row, pinging

PINGS_PER_MESSAGE = 70


def pings(
    key: str,
    text: str,
    user_ids: Sequence[int | None],
    role_id: int | None = None,
    below: Sequence[Row] = (),
) -> list[Post]:
    """The text, as many times as it takes to mention everybody."""
    screens = [pinging(text, it, *below) for it in pages_of(user_ids, PINGS_PER_MESSAGE) or [()]]
    if role_id:
        first = screens[0]
        screens[0] = replace(
            first, blocks=(f"<@&{role_id}> {first.blocks[0]}", *below), ping_roles=(role_id,)
        )
    return [Post(f"{key} {at}", screen, fixed=True) for at, screen in enumerate(screens)]
