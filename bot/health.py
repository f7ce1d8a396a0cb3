"""``fivestud health``: whether the bot on this database can hear players and save their moves."""

import time

from bot.settings import Settings
from bot.storage import heartbeats
from bot.storage.snapshot import snapshot
from engine.refusal import Refusal

HEARTBEAT_S = 10
STALE_S = 3 * HEARTBEAT_S


def check(settings: Settings) -> None:
    with snapshot(settings.database) as db:
        latest = heartbeats.latest(db, settings.shards)
    if time.time() - latest > STALE_S:
        raise Refusal("The bot is not running, is cut off from Discord, or cannot save.")
