"""The rules for the bot's scheduled events, which all take place outside Discord's voice chats."""

from datetime import datetime

from loopback import limits
from loopback.model import BOT_ID, Guild, Json, Rejected, bits
from loopback.world import World

MAX_EVENTS = 100
SCHEDULED, ACTIVE = 1, 2


def create(world: World, guild: Guild, body: Json) -> Json:
    if sum(it["status"] in (SCHEDULED, ACTIVE) for it in guild.events.values()) >= MAX_EVENTS:
        raise Rejected(400, 30038, "Maximum number of uncompleted guild scheduled events reached")
    event = {
        "id": str(world.new_id()),
        "guild_id": str(guild.id),
        "creator_id": str(BOT_ID),
        "status": SCHEDULED,
        "entity_id": None,
    }
    return change(world, guild, event, body)


def change(world: World, guild: Guild, event: Json, body: Json) -> Json:
    _require_permission(guild)
    event = event | body
    limits.within("name", event.get("name"), 1, 100)
    limits.within("description", event.get("description"), 0, 1000)
    limits.within("location", (event.get("entity_metadata") or {}).get("location"), 1, 100)
    times = [event.get(key) for key in ("scheduled_start_time", "scheduled_end_time")]
    limits.require(all(times), "an external event needs a start and an end")
    start, end = (datetime.fromisoformat(str(it)).timestamp() for it in times)
    limits.require(end > start, "an event cannot end before it starts")
    limits.require(start > world.now() or "scheduled_start_time" not in body, "it is in the past")
    guild.events[event["id"]] = event
    world.touch()
    return event


def find(guild: Guild, event_id: str) -> Json:
    if event_id not in guild.events:
        raise Rejected(404, 10070, "Unknown Guild Scheduled Event")
    return guild.events[event_id]


def delete(world: World, guild: Guild, event: Json) -> None:
    _require_permission(guild)
    del guild.events[event["id"]]
    world.touch()


def _require_permission(guild: Guild) -> None:
    if not guild.bot_permissions & bits("create_events"):
        raise Rejected(403, 50013, "Missing Permissions")
