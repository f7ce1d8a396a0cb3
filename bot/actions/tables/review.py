"""Finds a finished hand for the coach to review."""

from bot.actions.history import past_deals
from bot.core.actor import Actor
from bot.history import stories
from bot.message import Refusal
from bot.storage.connection import Connection
from engine.view import View


def own_deal(db: Connection, actor: Actor, number: int) -> tuple[View, int]:
    """The actor's view of it, and their seat. It comes from history, so the next deal may be on."""
    story = stories.story(past_deals.find(db, actor, number), actor.user_id)
    if story.summary.reader is None:
        raise Refusal("review.not_yours", number=number)
    return story.own, story.summary.reader
