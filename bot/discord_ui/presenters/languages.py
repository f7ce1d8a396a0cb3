"""Knows which language each server is spoken to in, and each member."""

import discord

from bot.render import locales
from bot.render.language import ENGLISH, Language
from bot.runtime.runner import Runner
from bot.storage import members


class Languages:
    def __init__(self, client: discord.Client, runner: Runner) -> None:
        self._client, self._runner = client, runner
        self._chosen: dict[int, str] = {}

    async def load(self, guild_id: int | None = None) -> None:
        """Read one server's setting again, or every server's. A click then reads none."""
        found = await self._runner.read(members.languages, guild_id)
        self._chosen.pop(guild_id or 0, None)
        self._chosen |= found

    def of_server(self, guild_id: int) -> Language:
        """Its setting, or else the locale that it has chosen in Discord."""
        if not (code := self._chosen.get(guild_id)):
            guild = self._client.get_guild(guild_id)
            code = guild.preferred_locale.value if guild else "en"
        return locales.named(code) or ENGLISH

    def of_member(self, interaction: discord.Interaction) -> Language:
        return locales.named(interaction.locale.value) or self.of_server(interaction.guild_id or 0)
