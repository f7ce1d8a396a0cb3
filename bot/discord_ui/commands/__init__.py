"""Slash commands and button handlers. Importing a module registers what it holds."""

from bot.discord_ui.commands import chips, hosting, playing, seats
from bot.discord_ui.commands.groups import GROUPS

__all__ = ["GROUPS", "chips", "hosting", "playing", "seats"]
