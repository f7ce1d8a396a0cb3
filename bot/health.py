"""``fivestud health``: whether the bot on this database can hear players and save their moves."""

import sqlite3
import time
from contextlib import closing

from bot.settings import Settings
from bot.storage import pulses
from bot.storage.connection import connect
from engine.refusal import Refusal

PULSE_S = 10
STALE_S = 3 * PULSE_S


def check(settings: Settings) -> None:
    if not settings.database.is_file():
        raise Refusal(f"There is no database at {settings.database}.")
    try:
        with closing(connect(settings.database)) as db:
            latest = pulses.latest(db, settings.shards)
    except sqlite3.Error as error:
        raise Refusal(f"The database cannot be read: {error}.") from None
    if time.time() - latest > STALE_S:
        raise Refusal("The bot is not running, is cut off from Discord, or cannot save.")
