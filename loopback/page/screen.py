"""What one member sees in one channel, as JSON for the page. Ids are strings, as in Discord's."""

from loopback import payloads
from loopback.model import (
    COMMAND,
    EPHEMERAL,
    LOADING,
    V2,
    Channel,
    Json,
    Member,
    Message,
    Notification,
    created_at,
)
from loopback.world import World

MAX_MESSAGES = 100


def shown(member: Member, channel: Channel) -> list[Message]:
    return channel.seen_by(member.user)[-MAX_MESSAGES:]


def screen(world: World, member: Member, channel: Channel) -> Json:
    guild = channel.guild
    roles = [*guild.roles.values(), payloads.BOT_ROLE]
    pings = {it.channel: n for n, it in enumerate(world.pings, 1) if _pings(it, member)}
    return {
        "now": world.now(),
        "server": guild.name,
        "member": member.user["id"],
        "channel": str(channel.id),
        "users": [_user(it.user) for it in guild.members.values()],
        "bot": _user(payloads.BOT),
        "roles": [{"id": str(it.id), "name": it.name} for it in roles],
        "channels": [_channel(it) | {"ping": pings.get(it, 0)} for it in guild.channels],
        "events": [
            {"name": it["name"], "start": it["scheduled_start_time"]}
            for it in guild.events.values()
        ],
        "messages": [_message(it, member) for it in shown(member, channel)],
    }


def _user(it: Json) -> Json:
    return {"id": it["id"], "name": it["global_name"], "bot": it["bot"]}


def _channel(it: Channel) -> Json:
    return {
        "id": str(it.id),
        "name": it.name,
        "type": it.type,
        "parent": it.parent and str(it.parent_id),
        "archived": it.archived,
        "at": created_at(it.id),
    }


def _message(it: Message, member: Member) -> Json:
    return {
        "id": str(it.id),
        "at": created_at(it.id),
        "author": _user(it.author or payloads.BOT),
        "answers": _answers(it),
        "content": it.content,
        "components": it.components if it.flags & V2 else [*_files(it), *it.components],
        "edited": bool(it.edited_at and it.content),
        "ephemeral": bool(it.flags & EPHEMERAL),
        "thinking": bool(it.flags & LOADING),
        "pinged": bool(it.notification and _pings(it.notification, member)),
    }


def _answers(message: Message) -> Json | None:
    """The line above a message that was sent with an interaction's token."""
    if not (cause := message.cause):
        return None
    if cause.kind != COMMAND or cause.original is not message:
        about = cause.clicked or cause.original
        if not about or about is message:
            return None
        return {"user": _user(payloads.BOT), "text": about.text.partition("\n")[0]}
    words, below = [cause.data["name"]], cause.data.get("options")
    while below and "options" in below[0]:
        words.append(below[0]["name"])
        below = below[0]["options"]
    return {"user": _user(cause.user), "command": " ".join(words)}


def _files(message: Message) -> list[Json]:
    """An ordinary message's attachments, as the components that look the same."""
    return [
        {"type": 12, "items": [{"media": media}]}
        if (media := payloads.media(it, message.channel.id))["width"]
        else {"type": 13, "file": media, "name": it.filename, "size": len(it.data)}
        for it in message.attachments
    ]


def _pings(it: Notification, member: Member) -> bool:
    by_role = any(role.id in it.roles for role in member.roles)
    return int(member.user["id"]) in it.users or by_role or it.everyone
