"""The `/league` commands, and the buttons on standings."""

from functools import partial

import discord

from bot.actions import league_lookup
from bot.actions.history import exports
from bot.actions.leagues import correcting, running
from bot.actions.nights.scheduling import SessionOptions
from bot.core.terms import Options
from bot.discord_ui.commands import downloads, league_suggestions, suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.router import Router
from bot.leagues.finalists import Final
from bot.message import Message
from bot.render.commands import leagues as texts
from bot.render.leagues import running as screens
from bot.render.leagues.standings import file_caption, standings_screen
from bot.render.screen import Screen
from bot.storage.leagues import Scoring


def setup(router: Router) -> None:
    which = {"league": league_suggestions.leagues}
    times = {"when": league_suggestions.final_times, "timezone": suggestions.zones}
    for name, handler, text, suggest in (
        ("create", create, texts.CREATE, {}),
        ("standings", standings, texts.STANDINGS, which),
        ("final", final, texts.FINAL, which | times),
        ("adjust", adjust, texts.ADJUST, which),
        ("void", void, texts.VOID, which | {"night": league_suggestions.weeks}),
        ("remove", remove, texts.REMOVE, which | {"player": league_suggestions.players}),
        ("undo", undo, texts.UNDO, which | {"correction": league_suggestions.corrections}),
        ("edit", edit, texts.EDIT, which),
        ("end", end, texts.END, which),
    ):
        router.command(f"league {name}", handler, text, suggest=suggest)
    router.button("standings", open_standings)
    router.button("standings-page", turn_standings)
    router.button("post-standings", post)
    router.button("standings-file", download)
    router.button("corrections", open_corrections)
    router.button("corrections-page", turn_corrections)
    router.button("undo-correction", undo_clicked)
    router.button("end-league", confirm_end)


async def create(
    ctx: Context,
    name: str,
    nights: int | None = None,
    best: int | None = None,
    scoring: Scoring | None = None,
) -> Screen:
    league = await ctx.run(running.create, name, nights, best, scoring or Scoring.POINTS)
    return screens.terms_screen(running.Edited(league, scheduled=False))


async def edit(
    ctx: Context,
    league: str | None = None,
    name: str | None = None,
    nights: int | None = None,
    best: int | None = None,
) -> None:
    """In public, since it can change who wins."""
    await ctx.public(screens.terms_screen, await ctx.run(running.edit, league, name, nights, best))


async def end(ctx: Context, league: str | None = None) -> Screen:
    return screens.ending_screen(await ctx.look(running.preview_end, league))


async def confirm_end(ctx: Context, league_id: int, played: int) -> None:
    ended = await ctx.run(running.end, league_id, played)
    await ctx.public(screens.ended_screen, ended, pictures=ctx.pictures)


async def final(
    ctx: Context,
    options: Options,
    when: str,
    top: int = 8,
    stacks: bool = False,
    league: str | None = None,
    timezone: str | None = None,
) -> None:
    ctx.require_posting()
    found = await ctx.read(league_lookup.pick, league)
    asked = SessionOptions(when, zone=timezone, options=options)
    name = ctx.publicly(screens.final_name, found)
    session = await ctx.run(running.plan_final, found.id, asked, Final(top, stacks), name)
    if session.night_id:
        ctx.show(session.night_id)
    else:
        await ctx.public(screens.waiting_final_screen, session, ctx.now)


async def standings(ctx: Context, league: str | None = None) -> Screen:
    return standings_screen(await ctx.look(running.show, league), pictures=ctx.pictures)


async def open_standings(ctx: Context, league_id: int) -> Screen:
    return standings_screen(await ctx.look(running.show, league_id), pictures=ctx.pictures)


async def turn_standings(ctx: Context, league_id: int, page: int) -> None:
    shown = await ctx.look(running.show, league_id, page)
    await ctx.update(standings_screen(shown, pictures=ctx.pictures))


async def post(ctx: Context, league_id: int) -> Message:
    ctx.require_posting()
    return await ctx.run(running.post, league_id)


async def download(ctx: Context, league_id: int) -> None:
    league = await ctx.read(league_lookup.by_id, league_id)
    job = partial(exports.league_standings, ctx.actor, league.id)
    await downloads.send_files(ctx, job, file_caption(league))


async def adjust(
    ctx: Context, member: discord.User, points: int, reason: str, league: str | None = None
) -> None:
    done = await ctx.run(correcting.adjust, league, person(member), points, reason)
    await ctx.public(screens.corrected_screen, done)


async def void(
    ctx: Context, reason: str, night: str | None = None, league: str | None = None
) -> None:
    done = await ctx.run(correcting.void, league, night, reason)
    await ctx.public(screens.corrected_screen, done)


async def remove(
    ctx: Context, player: str, reason: str | None = None, league: str | None = None
) -> None:
    done = await ctx.run(correcting.remove, league, player, reason)
    await ctx.public(screens.corrected_screen, done)


async def undo(ctx: Context, correction: int | None = None, league: str | None = None) -> None:
    await ctx.public(screens.corrected_screen, await ctx.run(correcting.undo, league, correction))


async def undo_clicked(ctx: Context, league_id: int, number: int) -> None:
    await ctx.public(screens.corrected_screen, await ctx.run(correcting.undo, league_id, number))


async def open_corrections(ctx: Context, league_id: int) -> Screen:
    return screens.corrections_screen(*await ctx.read(correcting.listed, league_id), page=0)


async def turn_corrections(ctx: Context, league_id: int, page: int) -> None:
    await ctx.update(
        screens.corrections_screen(*await ctx.read(correcting.listed, league_id), page)
    )
