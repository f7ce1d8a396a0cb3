"""``fivestud health``: whether the bot on this database can hear players and save their moves."""

import time

from bot.errors import OperatorError
from bot.settings import Settings
from bot.storage import damage, heartbeats
from bot.storage.snapshot import snapshot

HEARTBEAT_S = 10
STALE_S = 3 * HEARTBEAT_S
CHECK_S = 1
"""How long to look for damage. The daily backup reads what this leaves out."""


def check(settings: Settings) -> None:
    with snapshot(settings.database) as db:
        damage.check_briefly(db, CHECK_S)
        latest = heartbeats.latest(db, settings.shards)
    if damage.note_of(settings.database).exists():
        raise OperatorError(
            f"The latest backup found {settings.database} damaged. Use `fivestud restore`."
        )
    if abs(time.time() - latest) > STALE_S:
        raise OperatorError("The bot is not running, is cut off from Discord, or cannot save.")
