"""Autocomplete for leagues, and for their nights, players and corrections."""

from collections.abc import Iterable
from typing import Any, TypeVar

from discord.app_commands import Choice

from bot.actions import correcting, league_lookup
from bot.actions.league_lookup import NO_LEAGUE, SEASON, fold, typed_name, typed_player, typed_week
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.suggestions import MAX_CHOICES, MAX_LENGTH, first_times
from bot.render.fixtures import no_league_choice, season_choice
from bot.render.leagues import summary, week_name
from bot.render.standings import title
from bot.storage.leagues import League

T = TypeVar("T", str, int)


async def leagues(ctx: Context, typed: str) -> list[Choice[str]]:
    found = sorted(await ctx.read(league_lookup.visible), key=lambda it: not it.open)
    return _offer(((title(it), typed_name(it)) for it in found), typed)


async def to_count_in(ctx: Context, typed: str) -> list[Choice[str]]:
    found = await ctx.read(league_lookup.visible)
    named = [(it.name, it.name) for it in found if it.open and not it.season]
    return _offer([*named, (season_choice(), SEASON), (no_league_choice(), NO_LEAGUE)], typed)


async def final_times(ctx: Context, typed: str) -> list[Choice[str]]:
    return await first_times(ctx, typed, (await _chosen(ctx)).zone)


async def weeks(ctx: Context, typed: str) -> list[Choice[str]]:
    found = await ctx.read(league_lookup.weeks, await _chosen(ctx))
    return _offer(((week_name(it), typed_week(it)) for it in found[::-1] if not it.void), typed)


async def players(ctx: Context, typed: str) -> list[Choice[str]]:
    league = await _chosen(ctx)
    found = await ctx.read(lambda db, actor: league_lookup.players(db, league, typed))
    return _offer((f"{it.name} ({it.username})", typed_player(it)) for it in found)


async def corrections(ctx: Context, typed: str) -> list[Choice[Any]]:
    __, made = await ctx.read(correcting.listed, ctx.interaction.namespace.league)
    standing = [(it.correction.number, summary(it)) for it in made if not it.correction.undone]
    return _offer(((f"{at}: {text}".replace("\\", ""), at) for at, text in standing), typed)


async def _chosen(ctx: Context) -> League:
    return await ctx.read(league_lookup.pick, ctx.interaction.namespace.league)


def _offer(choices: Iterable[tuple[str, T]], typed: str = "") -> list[Choice[T]]:
    wanted = [it for it in choices if fold(str(typed)) in fold(f"{it[0]} {it[1]}")]
    return [Choice(name=name[:MAX_LENGTH], value=value) for name, value in wanted[:MAX_CHOICES]]
