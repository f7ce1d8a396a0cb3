"""Each function switches one trick for speed off, in a bot process that is about to start."""

import gc

from bot.core.record_cache import RecordCache
from bot.discord_ui.transport import compat


def record_cache():
    RecordCache.keep = lambda cache, record, state: None


def parser_patches():
    compat._skip_messages = lambda client: None
    compat.clicked_id = lambda interaction: interaction.message and interaction.message.id


def collector_threshold():
    gc.set_threshold = lambda *thresholds: None
