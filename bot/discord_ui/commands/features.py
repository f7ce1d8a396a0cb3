"""Finds every module here that has commands, buttons or forms."""

from importlib import import_module
from pkgutil import iter_modules

from bot.discord_ui import commands
from bot.discord_ui.commands.router import Router
from bot.discord_ui.commands.routes import Routes

_MODULES = [
    import_module(f"{commands.__name__}.{it.name}") for it in iter_modules(commands.__path__)
]
FEATURES = [it for it in _MODULES if isinstance(getattr(it, "routes", None), Routes)]


def setup(router: Router) -> None:
    for feature in FEATURES:
        router.add(feature.routes)
