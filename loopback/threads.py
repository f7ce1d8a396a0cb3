"""The rules for the threads that the bot starts, archives and writes in."""

from loopback import limits
from loopback.model import (
    ANNOUNCEMENT,
    ANNOUNCEMENT_THREAD,
    BOT_ID,
    PRIVATE_THREAD,
    TEXT,
    THREAD,
    Channel,
    Json,
    Message,
    Rejected,
)
from loopback.world import World

_KINDS = {TEXT: (THREAD, PRIVATE_THREAD), ANNOUNCEMENT: (ANNOUNCEMENT_THREAD,)}


def start(world: World, parent: Channel, body: Json, on: Message | None = None) -> Channel:
    """A thread that starts on a message has that message's id, and is public."""
    if not (kinds := _KINDS.get(parent.type)):
        raise Rejected(400, 50024, "Cannot execute action on this channel type")
    kind = kinds[0] if on else body.get("type", PRIVATE_THREAD)
    limits.require(kind in kinds, f"type must be one of {kinds}")
    limits.within("name", body.get("name"), 1, 100)
    minutes = body.get("auto_archive_duration") or 1440
    limits.require(minutes in (60, 1440, 4320, 10080), "auto_archive_duration")
    parent.require("create_private_threads" if kind == PRIVATE_THREAD else "create_public_threads")
    if on and on.id in world.channels:
        raise Rejected(400, 160004, "A thread has already been created for this message")
    thread = Channel(on.id if on else world.new_id(), parent.guild, kind, body["name"], parent)
    thread.owner_id, thread.archive_minutes = BOT_ID, minutes
    _require_room(world, thread)
    return world.open(thread)


def change(world: World, thread: Channel, body: Json) -> Channel:
    """Anybody may reopen a thread, its creator may archive or rename it, a moderator may lock."""
    archived, locked = body.get("archived", thread.archived), body.get("locked", thread.locked)
    require_unlocked(thread)
    if thread.archived and archived:
        raise Rejected(400, 50083, "Thread is archived")
    if locked != thread.locked or (thread.owner_id != BOT_ID and body != {"archived": False}):
        thread.require("manage_threads")
    limits.within("name", name := body.get("name", thread.name), 1, 100)
    if thread.archived:
        _require_room(world, thread)
        thread.active_at = world.now()
    thread.archived, thread.locked, thread.name = archived, locked, name
    world.announce_channel(thread, "UPDATE")
    return thread


def require_writable(world: World, thread: Channel) -> None:
    """Sending reopens an archived thread, if there is room for it."""
    require_unlocked(thread)
    if thread.archived:
        _require_room(world, thread)


def require_unlocked(thread: Channel) -> None:
    if thread.locked and not thread.lets_bot("manage_threads"):
        raise Rejected(403, 160005, "Thread is locked")


def _require_room(world: World, thread: Channel) -> None:
    active = sum(bool(it.parent) and not it.archived for it in thread.guild.channels)
    if active >= world.max_active_threads:
        code = 160007 if thread.type == ANNOUNCEMENT_THREAD else 160006
        raise Rejected(400, code, "Maximum number of active threads reached")
