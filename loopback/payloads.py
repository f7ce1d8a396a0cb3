"""Discord's JSON, with as many fields as the real thing sends: the bot pays for parsing them."""

import mimetypes
import re
import struct
from collections.abc import Iterable
from datetime import UTC, datetime

from loopback.model import (
    BOT_ID,
    COMMAND,
    ORDINARY,
    TEXT,
    V2,
    VOICE,
    Attachment,
    Channel,
    Guild,
    Interaction,
    Json,
    Member,
    Message,
    Role,
    created_at,
)

MAX_FILE_BYTES = 10 << 20
BOT_ROLE = Role(BOT_ID + 1, "fivestud", mentionable=False)


def moment(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat()


def user(user_id: int, name: str) -> Json:
    return {
        "id": str(user_id),
        "username": name.lower(),
        "global_name": name,
        "discriminator": "0",
        "avatar": "8342729096ea3675442027381ff50dfe",
        "avatar_decoration_data": None,
        "collectibles": None,
        "primary_guild": None,
        "public_flags": 0,
        "bot": user_id == BOT_ID,
    }


BOT = user(BOT_ID, "fivestud")
APPLICATION = {
    "id": str(BOT_ID),
    "name": "fivestud",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "",
    "flags": 0,
}


def member(it: Member) -> Json:
    return {
        "user": it.user,
        "roles": [str(role.id) for role in it.roles],
        "joined_at": moment(created_at(BOT_ID)),
        "permissions": str(it.permissions),
        "flags": 0,
        **dict.fromkeys(["nick", "avatar", "banner", "premium_since"]),
        **dict.fromkeys(["deaf", "mute", "pending"], False),
    }


def partial_member(where: Guild, who: Json) -> Json:
    """As it comes beside its user."""
    whole = member(where.members.get(int(who["id"]), Member(who)))
    return {key: it for key, it in whole.items() if key not in ("user", "deaf", "mute")}


def role(it: Role, permissions: int = 0) -> Json:
    return {
        "id": str(it.id),
        "name": it.name,
        "mentionable": it.mentionable,
        "permissions": str(permissions),
    } | ({"managed": True, "tags": {"bot_id": str(BOT_ID)}} if it is BOT_ROLE else {})


def roles(it: Guild) -> list[Json]:
    everyone = role(Role(it.id, "@everyone", False), ORDINARY & it.bot_permissions)
    return [everyone, role(BOT_ROLE, it.bot_permissions), *map(role, it.roles.values())]


def channel(it: Channel) -> Json:
    common = {
        "id": str(it.id),
        "guild_id": str(it.guild_id),
        "type": it.type,
        "name": it.name,
        "flags": 0,
        "last_message_id": None,
        "rate_limit_per_user": 0,
    }
    if not it.parent:
        overwrite = {"id": str(BOT_ID), "type": 1, "allow": str(it.allowed), "deny": str(it.denied)}
        return common | {
            "position": 0,
            "topic": None,
            "nsfw": False,
            "parent_id": None,
            "permission_overwrites": [overwrite] if it.allowed or it.denied else [],
            **({"bitrate": 64000, "user_limit": 0} if it.type == VOICE else {}),
        }
    return common | {
        "parent_id": str(it.parent_id),
        "owner_id": str(it.owner_id),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": it.archived,
            "locked": it.locked,
            "auto_archive_duration": it.archive_minutes,
            "archive_timestamp": moment(it.active_at),
        },
    }


def guild(it: Guild) -> Json:
    """Its first text channel is its system channel, as in a server that has just been made."""
    system = next((str(place.id) for place in it.channels if place.type == TEXT), None)
    bot = member(Member(BOT, it.bot_permissions, roles=[BOT_ROLE]))
    joined_at = moment(it.bot_joined_at)
    return {
        "id": str(it.id),
        "name": it.name,
        "owner_id": "1",
        "preferred_locale": it.locale,
        "member_count": 50,
        "system_channel_id": system,
        "system_channel_flags": 0,
        "roles": roles(it),
        "joined_at": joined_at,
        "members": [bot | {"joined_at": joined_at}],
        "channels": [channel(place) for place in it.channels if not place.parent],
        "threads": [channel(place) for place in it.channels if place.parent and not place.archived],
    }


def media(it: Attachment, channel_id: int) -> Json:
    url = f"https://cdn.invalid/attachments/{channel_id}/{it.id}/{it.filename}?hm={'0' * 88}"
    is_png = it.data.startswith(b"\x89PNG")
    width, height = struct.unpack(">II", it.data[16:24]) if is_png else (None, None)
    return {
        "id": str(it.id),
        "attachment_id": str(it.id),
        "url": url,
        "proxy_url": url,
        "width": width,
        "height": height,
        "placeholder": "2xgGDIKZd3eHeHd/d3iHeHBwBw==",
        "content_type": mimetypes.guess_type(it.filename)[0],
        "loading_state": 2,
        "flags": 0,
    }


def message(it: Message) -> Json:
    """The files of a V2 message are found in its components, not under ``attachments``."""
    files = [
        media(file, it.channel.id) | {"filename": file.filename, "size": len(file.data)}
        for file in ([] if it.flags & V2 else it.attachments)
    ]
    where, text = it.channel.guild, it.content if it.author else ""
    named = {int(key) for key in re.findall(r"<@!?(\d+)>", text)}
    known = {key: where.members[key].user for key in named & where.members.keys()}
    users = known | ({BOT_ID: BOT} if BOT_ID in named else {})
    return {
        "id": str(it.id),
        "channel_id": str(it.channel.id),
        "type": 20 if it.cause and it.cause.kind == COMMAND and it.cause.original is it else 0,
        "author": it.author or BOT,
        # Members' text needs a privileged intent, unless it mentions the bot.
        "content": it.content if not it.author or BOT_ID in users else "",
        "components": it.components,
        "embeds": it.embeds,
        "attachments": files,
        "flags": it.flags,
        "timestamp": moment(created_at(it.id)),
        "edited_timestamp": it.edited_at and moment(it.edited_at),
        "mentions": list(users.values()),
        "mention_roles": re.findall(r"<@&(\d+)>", text),
        **dict.fromkeys(["pinned", "tts", "mention_everyone"], False),
    }


def interaction(it: Interaction, who: Member) -> Json:
    where = it.channel
    return {
        "id": str(it.id),
        "application_id": str(BOT_ID),
        "type": it.kind,
        "token": it.token,
        "version": 1,
        "data": it.data,
        "guild_id": str(where.guild_id),
        "guild": {"id": str(where.guild_id), "locale": where.guild.locale, "features": []},
        "channel_id": str(where.id),
        "channel": channel(where) | {"permissions": str(who.permissions)},
        "member": member(who),
        "app_permissions": str(where.bot_permissions),
        "locale": who.locale,
        "guild_locale": where.guild.locale,
        "context": 0,
        "entitlements": [],
        "entitlement_sku_ids": [],
        "authorizing_integration_owners": {"0": str(where.guild_id)},
        "attachment_size_limit": MAX_FILE_BYTES,
    } | ({"message": message(it.clicked)} if it.clicked else {})


def value_of(chosen: object) -> object:
    """A user, a role or a channel travels as its id."""
    if isinstance(chosen, Role | Channel):
        return str(chosen.id)
    return chosen["id"] if isinstance(chosen, dict) else chosen


def resolved(where: Guild, chosen: Iterable[object]) -> Json:
    """The details of each user, role and channel among these values."""
    found: Json = {"users": {}, "members": {}, "roles": {}, "channels": {}}
    for it in chosen:
        if isinstance(it, Role):
            found["roles"][str(it.id)] = role(it)
        elif isinstance(it, Channel):
            found["channels"][str(it.id)] = channel(it) | {"permissions": str(ORDINARY)}
        elif isinstance(it, dict):
            found["users"][it["id"]] = it
            found["members"][it["id"]] = partial_member(where, it)
    found = {key: it for key, it in found.items() if it}
    return {"resolved": found} if found else {}
