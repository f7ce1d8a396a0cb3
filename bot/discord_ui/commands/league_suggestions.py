"""Autocomplete for leagues, and for their nights, players and corrections."""

from collections.abc import Iterable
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
    choices = counting_choices(it for it in found if it.open and not it.season)
    return offer(((name, value) for value, name in choices.items()), typed)


def counting_choices(named: Iterable[League]) -> dict[str, str]:
    """Where a night can count: each value of the option `league`, with its name."""
    others = {SEASON: season_choice(), NO_LEAGUE: no_league_choice()}
    return {it.name: it.name for it in named} | others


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
    standing = await undoable(ctx, ctx.interaction.namespace.league)
    return offer(((name, number) for number, name in standing), str(typed))


async def undoable(ctx: Context, league: str | int | None) -> list[tuple[int, str]]:
    """The number and name of each correction that can be undone, the latest first."""
    __, made = await ctx.read(correcting.listed, league)
    return [
        (it.correction.number, f"{it.correction.number}: {summary(it)}".replace("\\", ""))
        for it in made
        if it.correction.kind.by_hand and not it.correction.undone
    ]


async def _chosen(ctx: Context) -> League:
    return await ctx.read(league_lookup.pick, ctx.interaction.namespace.league)
