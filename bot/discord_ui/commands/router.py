"""Finds the handler of each slash command, button and form.

A button's or a form's id is its handler's name and then its arguments, joined by colons.
"""

from collections.abc import Awaitable, Callable, Mapping
from inspect import signature
from typing import Any

import discord
from discord.app_commands import Choice

from bot.discord_ui.commands import slash
from bot.discord_ui.commands.boundary import Boundary, Handler
from bot.discord_ui.commands.context import Answer, Context
from bot.message import Refusal
from bot.render.commands import CommandText
from bot.render.commands.groups import GROUPS
from bot.render.language import speaking

Suggester = Callable[[Context, str], Awaitable[list[Choice[str]]]]

MAX_ARGUMENT = 18
"""Keeps a number within SQLite's integers."""


class Router:
    def __init__(self, boundary: Boundary) -> None:
        self.groups = {name: slash.group(name, text) for name, text in GROUPS.items()}
        self.groups["stud-admin"].default_permissions = discord.Permissions(manage_guild=True)
        self.handlers: dict[str, tuple[Handler, list[Any]]] = {}
        """Of buttons and forms, each with the types of its arguments."""
        self._boundary = boundary

    def command(
        self,
        path: str,
        handler: Handler,
        text: CommandText,
        suggest: Mapping[str, Suggester] | None = None,
    ) -> None:
        """``path`` is as it is typed, such as ``stud open``. ``suggest`` is by option."""
        group, name = path.split()
        command = slash.command(name, handler, text, self._boundary.serve)
        for option, suggester in (suggest or {}).items():
            command.autocomplete(option)(self._suggesting(suggester))
        self.groups[group].add_command(command)

    def button(self, name: str, handler: Handler) -> None:
        """After the context, the handler's annotations convert the parts of the id."""
        assert name not in self.handlers, name
        parameters = list(signature(handler).parameters.values())[1:]
        self.handlers[name] = handler, [it.annotation for it in parameters]

    form = button

    def route(self, interaction: discord.Interaction) -> None:
        """Serve a click or a filled form, whichever process drew it."""

        async def handle(ctx: Context) -> Answer | None:
            handler, arguments = self.parse(interaction.custom_id or "")
            return await handler(ctx, *arguments)

        self._boundary.serve(interaction, handle)

    def parse(self, custom_id: str) -> tuple[Handler, list[Any]]:
        name, *parts = custom_id.split(":")
        try:
            handler, types = self.handlers[name]
            if any(len(part) > MAX_ARGUMENT for part in parts):
                raise ValueError(custom_id)
            return handler, [convert(part) for convert, part in zip(types, parts, strict=True)]
        except (KeyError, ValueError):
            raise Refusal("request.old_button") from None

    def _suggesting(self, suggester: Suggester) -> Any:
        async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
            ctx = self._boundary.context(interaction)
            try:
                with speaking(ctx.reply.language):
                    return await suggester(ctx, typed)
            except Refusal:
                return []

        return suggest
