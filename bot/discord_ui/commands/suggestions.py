"""Autocomplete for `/session`. Whatever it offers reads back as the same thing."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice

from discord.app_commands import Choice

from bot.actions import scheduling
from bot.core.server import settings_of
from bot.core.typed.when import describe, parse_when, suggest_zones
from bot.discord_ui.commands.context import Context
from bot.nights import results as sheet
from bot.nights.night import Session
from bot.render.messages import say
from engine.refusal import Refusal

MAX_CHOICES = 25
MAX_LENGTH = 100
EXAMPLES = ("friday 8pm", "saturday 8pm", "tomorrow 8pm", "in 1 hour")


async def times(ctx: Context, typed: str) -> list[Choice[str]]:
    """What the text will mean, or why it will be refused."""
    typed, interaction = typed.strip(), ctx.interaction
    usual = (await ctx.read_server(settings_of)).zone
    if interaction.command and interaction.command.name == "edit":
        session = await _chosen(ctx)
        usual = session.plan.schedule.zone if session else usual
    now = datetime.fromtimestamp(ctx.now, UTC)
    try:
        zone = scheduling.zone_for(interaction.namespace.timezone, usual)
        return _offer(
            describe(parse_when(it).start(now, zone)) for it in ([typed] if typed else EXAMPLES)
        )
    except Refusal as refusal:
        why = (say(refusal.message) if hasattr(refusal, "message") else str(refusal)).replace(
            "`", ""
        )
        why = (
            why
            if len(why) <= MAX_LENGTH
            else why[:MAX_LENGTH].rpartition(". ")[0] or why[:MAX_LENGTH]
        )
        return [Choice(name=why, value=typed[:MAX_LENGTH])] if typed else []


async def zones(ctx: Context, typed: str) -> list[Choice[str]]:
    return _offer(suggest_zones(typed))


async def sessions(ctx: Context, typed: str) -> list[Choice[str]]:
    return _offer((it.plan.name for it in await _sessions(ctx)), typed)


async def days(ctx: Context, typed: str) -> list[Choice[str]]:
    if not (session := await _chosen(ctx)):
        return []
    starts = islice(session.coming(ctx.now), MAX_CHOICES)
    coming = map(session.plan.schedule.local, starts)
    return _offer((f"{day:%A} {day.day} {day:%B %Y}" for day in coming), typed)


async def played(ctx: Context, typed: str) -> list[Choice[str]]:
    found = await ctx.read_server(sheet.matching, typed)
    return _offer(map(sheet.title, found))


def _offer(texts: Iterable[str], typed: str = "") -> list[Choice[str]]:
    wanted = [it for it in dict.fromkeys(texts) if typed.strip().casefold() in it.casefold()]
    return [Choice(name=text, value=text) for text in wanted[:MAX_CHOICES]]


async def _sessions(ctx: Context) -> list[Session]:
    return await ctx.read_server(scheduling.sessions_of)


async def _chosen(ctx: Context) -> Session | None:
    with suppress(Refusal):
        which = ctx.interaction.namespace.session
        return scheduling.pick(await _sessions(ctx), which, ctx.actor.channel_id)
    return None
