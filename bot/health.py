"""``fivestud health``: whether the bot on this database can hear players and save their moves."""

import time

from bot.settings import Settings
from bot.storage import pulses
from bot.storage.snapshot import snapshot
from engine.refusal import Refusal

PULSE_S = 10
STALE_S = 3 * PULSE_S


def check(settings: Settings) -> None:
    with snapshot(settings.database) as db:
        latest = pulses.latest(db, settings.shards)
    if time.time() - latest > STALE_S:
        raise Refusal("The bot is not running, is cut off from Discord, or cannot save.")
