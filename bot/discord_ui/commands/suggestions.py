"""Autocomplete for `/session`. Whatever it offers reads back as the same thing."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING, cast

from discord import Interaction
from discord.app_commands import Choice

from bot.actions import scheduling
from bot.core.server import settings_of
from bot.core.typed.when import describe, parse_when, suggest_zones
from bot.nights import results as sheet
from bot.nights.night import Session
from bot.runtime.runner import Runner
from engine.refusal import Refusal

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot

MAX_CHOICES = 25
MAX_LENGTH = 100
EXAMPLES = ("friday 8pm", "saturday 8pm", "tomorrow 8pm", "in 1 hour")


async def times(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """What the text will mean, or why it will be refused."""
    runner, typed = _club(interaction), typed.strip()
    usual = (await runner.read(settings_of, interaction.guild_id or 0)).zone
    if interaction.command and interaction.command.name == "edit":
        session = await _chosen(interaction)
        usual = session.plan.schedule.zone if session else usual
    now = datetime.fromtimestamp(runner.clock(), UTC)
    try:
        zone = scheduling.zone_for(interaction.namespace.timezone, usual)
        return _offer(
            describe(parse_when(it, now, zone)) for it in ([typed] if typed else EXAMPLES)
        )
    except Refusal as refusal:
        why = str(refusal).replace("`", "")
        why = (
            why
            if len(why) <= MAX_LENGTH
            else why[:MAX_LENGTH].rpartition(". ")[0] or why[:MAX_LENGTH]
        )
        return [Choice(name=why, value=typed[:MAX_LENGTH])] if typed else []


async def zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return _offer(suggest_zones(typed))


async def sessions(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return _offer((it.plan.name for it in await _sessions(interaction)), typed)


async def days(interaction: Interaction, typed: str) -> list[Choice[str]]:
    if not (session := await _chosen(interaction)):
        return []
    starts = islice(session.coming(_club(interaction).clock()), MAX_CHOICES)
    coming = map(session.plan.schedule.local, starts)
    return _offer((f"{day:%A} {day.day} {day:%B %Y}" for day in coming), typed)


async def played(interaction: Interaction, typed: str) -> list[Choice[str]]:
    found = await _club(interaction).read(sheet.matching, interaction.guild_id or 0, typed)
    return _offer(map(sheet.title, found))


def _offer(texts: Iterable[str], typed: str = "") -> list[Choice[str]]:
    wanted = [it for it in dict.fromkeys(texts) if typed.strip().casefold() in it.casefold()]
    return [Choice(name=text, value=text) for text in wanted[:MAX_CHOICES]]


def _club(interaction: Interaction) -> Runner:
    return cast("StudBot", interaction.client).runner


async def _sessions(interaction: Interaction) -> list[Session]:
    return await _club(interaction).read(scheduling.sessions_of, interaction.guild_id or 0)


async def _chosen(interaction: Interaction) -> Session | None:
    with suppress(Refusal):
        which = interaction.namespace.session
        return scheduling.pick(await _sessions(interaction), which, interaction.channel_id)
    return None
