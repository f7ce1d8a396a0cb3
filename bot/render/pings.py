"""Posts that notify a crowd."""

from collections.abc import Sequence
from dataclasses import replace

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
    starts = range(0, len(user_ids) or 1, PINGS_PER_MESSAGE)
    screens = [pinging(text, user_ids[at : at + PINGS_PER_MESSAGE], *below) for at in starts]
    if role_id:
        first = screens[0]
        screens[0] = replace(
            first, blocks=(f"<@&{role_id}> {first.blocks[0]}", *below), ping_roles=(role_id,)
        )
    return [Post(f"{key} {at}", screen, fixed=True) for at, screen in enumerate(screens)]
