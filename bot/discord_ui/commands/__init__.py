"""Slash commands and button handlers. Importing a module registers what it holds."""

from importlib import import_module
from pkgutil import iter_modules

from bot.discord_ui.commands.groups import GROUPS

__all__ = ["GROUPS"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
