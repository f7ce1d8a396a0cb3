"""Finds the handler of each slash command, button and form.

A button's or a form's id is its handler's name and then its arguments, joined by colons. It
may leave out those that have a default, so that old buttons work after a handler gains one.
"""

from inspect import Signature, signature
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord_ui.commands import slash
from bot.discord_ui.commands.boundary import Boundary, Handler
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.routes import Routes, Suggester
from bot.message import Refusal
from bot.render.language import N_, speaking

GROUPS = {
    "stud": N_("Play Five-Card Stud"),
    "chips": N_("Your play-money chips"),
    "session": N_("Poker nights that run themselves"),
    "league": N_("Leagues: standings over many nights"),
    "stud-admin": N_("Manage this server's poker"),
}

MAX_ARGUMENT = 18
"""Keeps a number within SQLite's integers."""


class Router:
    def __init__(self, boundary: Boundary) -> None:
        self.groups = {name: slash.group(name, text) for name, text in GROUPS.items()}
        self.groups["stud-admin"].default_permissions = discord.Permissions(manage_guild=True)
        self.commands: list[app_commands.Group | slash.SlashCommand] = [*self.groups.values()]
        """All that Discord lists at the top."""
        self.handlers: dict[str, tuple[Handler, Signature]] = {}
        """Of buttons and forms, each with its signature."""
        self._boundary = boundary

    def add(self, routes: Routes) -> None:
        for declared in routes.commands:
            command = slash.command(declared, self._boundary.serve)
            for name, option in declared.options.items():
                if option.suggest:
                    command.autocomplete(name)(self._suggesting(option.suggest))
            if group := self.groups.get(declared.path.split()[0]):
                group.add_command(command)
            else:
                self.commands.append(command)
        for name, handler in routes.buttons:
            assert name not in self.handlers, name
            self.handlers[name] = handler, signature(handler)

    def route(self, interaction: discord.Interaction) -> None:
        """Serve a click or a filled form, whichever process drew it."""

        async def handle(ctx: Context) -> Answer | None:
            handler, arguments = self.parse(interaction.custom_id or "")
            return await handler(ctx, *arguments)

        pressed = interaction.type is discord.InteractionType.component
        ignored = pressed and self._boundary.is_second_tap(interaction)
        self._boundary.serve(interaction, _ignore if ignored else handle)

    def parse(self, custom_id: str) -> tuple[Handler, list[Any]]:
        name, *parts = custom_id.split(":")
        try:
            handler, declared = self.handlers[name]
            __, *given = declared.bind(None, *parts).arguments.items()
            if any(len(part) > MAX_ARGUMENT for part in parts):
                raise ValueError(custom_id)
            return handler, [declared.parameters[it].annotation(part) for it, part in given]
        except (KeyError, TypeError, ValueError):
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


async def _ignore(ctx: Context) -> None:
    await ctx.reply.ignore()
