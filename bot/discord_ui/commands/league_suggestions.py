"""Autocomplete for leagues, and for their nights, players and corrections."""

from typing import Any

from discord.app_commands import Choice

from bot.actions import league_lookup
from bot.actions.league_lookup import NO_LEAGUE, SEASON, typed_name, typed_player, typed_week
from bot.actions.leagues import correcting
from bot.discord_ui.commands.choices import offer
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.suggestions import first_times
from bot.render.leagues.running import summary, week_name
from bot.render.leagues.standings import title
from bot.render.nights.fixtures import no_league_choice, season_choice
from bot.storage.leagues import League


async def leagues(ctx: Context, typed: str) -> list[Choice[str]]:
    found = sorted(await ctx.read(league_lookup.visible), key=lambda it: not it.open)
    return offer(((title(it), typed_name(it)) for it in found), typed)


async def to_count_in(ctx: Context, typed: str) -> list[Choice[str]]:
    found = await ctx.read(league_lookup.visible)
    named = [(it.name, it.name) for it in found if it.open and not it.season]
    return offer([*named, (season_choice(), SEASON), (no_league_choice(), NO_LEAGUE)], typed)


async def final_times(ctx: Context, typed: str) -> list[Choice[str]]:
    return await first_times(ctx, typed, (await _chosen(ctx)).zone)


async def weeks(ctx: Context, typed: str) -> list[Choice[str]]:
    found = await ctx.read(league_lookup.weeks, await _chosen(ctx))
    return offer(((week_name(it), typed_week(it)) for it in found[::-1] if not it.void), typed)


async def players(ctx: Context, typed: str) -> list[Choice[str]]:
    league = await _chosen(ctx)
    found = await ctx.read(lambda db, actor: league_lookup.players(db, league, typed))
    return offer((f"{it.name} ({it.username})", typed_player(it)) for it in found)


async def corrections(ctx: Context, typed: str) -> list[Choice[Any]]:
    __, made = await ctx.read(correcting.listed, ctx.interaction.namespace.league)
    standing = [
        (it.correction.number, summary(it))
        for it in made
        if it.correction.kind.by_hand and not it.correction.undone
    ]
    return offer(((f"{at}: {text}".replace("\\", ""), at) for at, text in standing), str(typed))


async def _chosen(ctx: Context) -> League:
    return await ctx.read(league_lookup.pick, ctx.interaction.namespace.league)
