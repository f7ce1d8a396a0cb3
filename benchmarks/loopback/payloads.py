"""Discord's JSON, with as many fields as the real thing sends: the bot pays for parsing them."""

from itertools import count

BOT_ID = 1_200_000_000_000_000_001
MOMENT = "2026-01-01T20:00:00.000000+00:00"
EVERYTHING = str((1 << 47) - 1)
EPHEMERAL = 64
THREAD = 11
ATTACHED = "attachment://"


def user(user_id, name):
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


def member(person):
    return {
        "user": person,
        "roles": [],
        "joined_at": MOMENT,
        "permissions": EVERYTHING,
        "flags": 0,
        **dict.fromkeys(["nick", "avatar", "banner", "premium_since"]),
        **dict.fromkeys(["deaf", "mute", "pending"], False),
    }


def channel(it):
    common = {
        "id": str(it.id),
        "guild_id": str(it.guild_id),
        "name": "poker",
        "flags": 0,
        "last_message_id": None,
        "rate_limit_per_user": 0,
        "permissions": EVERYTHING,
    }
    if not it.parent_id:
        return common | {"type": 0, "position": 0, "topic": None, "nsfw": False, "parent_id": None}
    archiving = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": MOMENT}
    return common | {
        "type": THREAD,
        "parent_id": str(it.parent_id),
        "owner_id": str(BOT_ID),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": archiving,
    }


def guild(guild_id, channels):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": EVERYTHING}
    return {
        "id": str(guild_id),
        "name": "Friends",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 50,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [channel(it) for it in channels if not it.parent_id],
        "threads": [channel(it) for it in channels if it.parent_id],
    }


def message(it):
    return {
        "id": str(it.id),
        "channel_id": str(it.channel.id),
        "type": 0,
        "author": BOT,
        "content": it.content,
        "components": it.components,
        "flags": it.flags,
        "timestamp": MOMENT,
        "edited_timestamp": MOMENT,
        **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
        **dict.fromkeys(["pinned", "tts", "mention_everyone"], False),
    }


def interaction(it, data):
    where = it.channel
    return {
        "id": str(it.id),
        "application_id": str(BOT_ID),
        "type": 3 if it.clicked else 2,
        "token": it.token,
        "version": 1,
        "data": data,
        "guild_id": str(where.guild_id),
        "guild": {"id": str(where.guild_id), "locale": "en-US", "features": []},
        "channel_id": str(where.id),
        "channel": channel(where),
        "member": member(it.user),
        "app_permissions": EVERYTHING,
        "locale": "en-GB",
        "guild_locale": "en-US",
        "context": 0,
        "entitlements": [],
        "entitlement_sku_ids": [],
        "authorizing_integration_owners": {"0": str(where.guild_id)},
        "attachment_size_limit": 10 << 20,
    } | ({"message": message(it.clicked)} if it.clicked else {})


def command(words, options):
    group, name = words.split()
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": kinds[type(it)], "value": it} for key, it in options.items()]
    subcommand = {"name": name, "type": 1, "options": given}
    return {"id": "1", "name": group, "type": 1, "options": [subcommand]}


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def resolve(components, channel_id):
    """Number the components and turn ``attachment://`` into a stored picture, as Discord does."""
    for number, component in zip(count(1), walk(components)):
        component["id"] = number
        for item in component.get("items", ()):
            name = item["media"]["url"].rpartition("/")[2].partition("?")[0]
            url = f"https://cdn.invalid/attachments/{channel_id}/{BOT_ID}/{name}?hm={'0' * 88}"
            item["media"] = {
                "id": str(BOT_ID),
                "attachment_id": str(BOT_ID),
                "url": url,
                "proxy_url": url,
                "width": 600,
                "height": 342,
                "placeholder": "2xgGDIKZd3eHeHd/d3iHeHBwBw==",
                "content_type": "image/png",
                "loading_state": 2,
                "flags": 0,
            }
