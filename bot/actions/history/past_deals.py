"""Reading finished deals. Each is for its players, and for those who can see its channel."""

from collections.abc import Container
from typing import NamedTuple

from bot.actions import member_lookup
from bot.core.actor import Actor
from bot.history import stories
from bot.history.stats import Stats, stats_of
from bot.history.stories import Story, Summary
from bot.message import Refusal
from bot.storage import history, members
from bot.storage.connection import Connection
from bot.storage.history import Reader, StoredDeal
from bot.storage.members import Member

PAGE = 5
MAX_PAGE = 1_000_000


class Page(NamedTuple):
    member: Member | None
    number: int
    deals: list[Summary]
    more: bool
    reader_id: int | None
    """The reader's member id, if they have one."""


def page(db: Connection, actor: Actor, member_id: int, number: int) -> Page:
    """One member's deals, or with an id of 0 the server's."""
    member = member_lookup.by_id(db, actor.guild_id, member_id) if member_id else None
    reader, number = as_reader(db, actor), min(max(0, number), MAX_PAGE)
    if member:
        ids = history.of_member(db, reader, member.id, PAGE + 1, number * PAGE)
    else:
        ids = history.in_server(db, reader, PAGE + 1, number * PAGE)
    deals = [stories.summary(history.by_id(db, it), actor.user_id) for it in ids[:PAGE]]
    return Page(member, number, deals, len(ids) > PAGE, reader.member_id)


def story(db: Connection, actor: Actor, number: int | None) -> Story:
    """With no number, the actor's latest deal, or else the latest that they may read."""
    stored = _latest(db, actor) if number is None else find(db, actor, number)
    return stories.story(stored, actor.user_id)


def story_to_post(db: Connection, actor: Actor, number: int, room: Container[int]) -> Story:
    """``room`` holds the channels that all who will see the post can see too."""
    stored = find(db, actor, number)
    if stored.seat_of(actor.user_id) is None and stored.deal.channel_id not in room:
        raise Refusal("history.not_for_room", deal=number)
    return stories.story(stored, user_id=0)


def hand_file(db: Connection, actor: Actor, number: int) -> str:
    return stories.hand_file(find(db, actor, number), actor.user_id)


def stats(db: Connection, actor: Actor, user_id: int) -> Stats:
    return stats_of(db, member_lookup.by_user(db, actor.guild_id, user_id))


def find(db: Connection, actor: Actor, number: int) -> StoredDeal:
    if not 1 <= number <= history.last_number(db, actor.guild_id):
        raise Refusal("history.no_such_deal", deal=number)
    if not (stored := history.by_number(db, actor.guild_id, number)):
        raise Refusal("history.unfinished", deal=number)
    channel_id = stored.deal.channel_id
    if stored.seat_of(actor.user_id) is not None:
        return stored
    if channel_id == 0:
        raise Refusal("history.private", deal=number)
    if not actor.may_read(channel_id):
        raise Refusal("history.hidden" if channel_id else "history.channel_unknown", deal=number)
    return stored


def as_reader(db: Connection, actor: Actor) -> Reader:
    member = members.find(db, actor.guild_id, actor.user_id)
    channels = [it for it in (None, *history.channels(db, actor.guild_id)) if actor.may_read(it)]
    return Reader(actor.guild_id, member.id if member else None, channels)


def _latest(db: Connection, actor: Actor) -> StoredDeal:
    reader = as_reader(db, actor)
    own = history.played_by(db, reader.member_id, 1) if reader.member_id else []
    if latest := own or history.in_server(db, reader, 1):
        return history.by_id(db, latest[0])
    raise Refusal("history.none_yet")
