"""The `/league` commands, and the buttons on standings."""

from functools import partial

import discord

from bot.actions import league_lookup
from bot.actions.history import exports
from bot.actions.leagues import correcting, running
from bot.actions.leagues.correcting import MAX_ADJUSTMENT
from bot.actions.leagues.running import MAX_NIGHTS
from bot.actions.nights.scheduling import SessionOptions
from bot.core.terms import Options
from bot.discord_ui.commands import downloads, league_suggestions, suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.league_options import CORRECTION_OPTIONS, FINAL_OPTIONS, LEAGUE_OPTIONS
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.routes import Option, Routes
from bot.discord_ui.commands.table_options import TABLE_OPTIONS
from bot.leagues.finalists import Final
from bot.message import Message
from bot.render.language import N_
from bot.render.leagues import running as screens
from bot.render.leagues.standings import file_caption, standings_screen
from bot.render.screen import Screen
from bot.storage.leagues import Scoring
from bot.typed.translation import InEnglish

routes = Routes()

_WHICH = Option(N_("Which league, if there are several"), suggest=league_suggestions.leagues)
_REASON = CORRECTION_OPTIONS["reason"]


@routes.command(
    "league create",
    N_("Start a league, with standings of its own"),
    **LEAGUE_OPTIONS,
)
async def create(
    ctx: Context,
    name: str,
    nights: int | None = None,
    best: int | None = None,
    scoring: Scoring | None = None,
) -> Screen:
    league = await ctx.run(running.create, name, nights, best, scoring or Scoring.POINTS)
    return screens.terms_screen(running.Edited(league, scheduled=False))


@routes.command(
    "league edit",
    N_("Host: rename a league, or change how many nights it has"),
    league=_WHICH,
    name=N_("A new name"),
    nights=Option(
        N_("How many nights it has. With 0, it runs until you end it"), limits=(0, MAX_NIGHTS)
    ),
    best=Option(
        N_("How many of each player's best nights count. With 0, every night counts"),
        limits=(0, MAX_NIGHTS),
    ),
)
async def edit(
    ctx: Context,
    league: str | None = None,
    name: str | None = None,
    nights: int | None = None,
    best: int | None = None,
) -> None:
    done = await ctx.run(running.edit, league, name, nights, best)
    await tell_edit(ctx, done)


@routes.button("edit-league")
async def confirm_edit(ctx: Context, league_id: int, nights: int, best: int) -> None:
    """``nights`` is -1 where the league stays over."""
    more = None if nights < 0 else nights
    await tell_edit(ctx, await ctx.run(running.edit, league_id, None, more, best, confirmed=True))


async def tell_edit(ctx: Context, done: running.Edited | running.Reopening) -> None:
    if isinstance(done, running.Reopening):
        await ctx.private(screens.reopening_screen(done))
    else:  # in public, since it can change who wins
        await ctx.public(screens.terms_screen, done, ctx.actor.user_id)


@routes.command(
    "league end", N_("Host: end a league now, and announce its champion"), league=_WHICH
)
async def end(ctx: Context, league: str | None = None) -> Screen:
    return screens.ending_screen(await ctx.look(running.preview_end, league))


@routes.button("end-league")
async def confirm_end(ctx: Context, league_id: int, played: int) -> None:
    ended = await ctx.run(running.end, league_id, played)
    await ctx.public(screens.ended_screen, ended, pictures=ctx.pictures)


@routes.command(
    "league final",
    N_("Host: plan a league's final, a tournament for its top players"),
    when=Option(
        N_("The day and time, such as friday 8pm or 5 March 20:00"),
        read=InEnglish.when,
        suggest=league_suggestions.final_times,
    ),
    **FINAL_OPTIONS,
    league=_WHICH,
    timezone=Option(
        N_("A city or time zone, such as London. Default: the league's"),
        read=InEnglish.zone,
        suggest=suggestions.zones,
    ),
    buy_in=Option(N_("The entry fee. Default: 0"), read=InEnglish.amount),
    **{name: TABLE_OPTIONS[name] for name in ("length", "game", "limit", "clock")},
)
async def final(
    ctx: Context,
    options: Options,
    when: str,
    top: int = running.USUAL_FINALISTS,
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
        await ctx.private(screens.waiting_final_screen(session, ctx.now))


@routes.command(
    "league standings",
    N_("See the standings of a league or a season"),
    league=Option(
        N_("Which league or season, also a past one. Default: this channel's league"),
        suggest=league_suggestions.leagues,
    ),
)
async def standings(ctx: Context, league: str | None = None) -> Screen:
    return standings_screen(await ctx.look(running.show, league), pictures=ctx.pictures)


@routes.button("standings")
async def open_standings(ctx: Context, league_id: int) -> None:
    shown = await ctx.look(running.show, league_id)
    await ctx.private(standings_screen(shown, pictures=ctx.pictures))


@routes.button("standings-page")
async def turn_standings(ctx: Context, league_id: int, page: int) -> None:
    shown = await ctx.look(running.show, league_id, page)
    await ctx.update(standings_screen(shown, pictures=ctx.pictures))


@routes.button("post-standings")
async def post(ctx: Context, league_id: int) -> Message:
    ctx.require_posting()
    return await ctx.run(running.post, league_id)


@routes.button("standings-file")
async def download(ctx: Context, league_id: int) -> None:
    league = await ctx.read(league_lookup.by_id, league_id)
    job = partial(exports.league_standings, ctx.actor, league.id)
    await downloads.send_files(ctx, job, file_caption(league))


@routes.command(
    "league adjust",
    N_("Host: add to a player's score, or take from it"),
    member=CORRECTION_OPTIONS["member"],
    points=Option(
        N_("The points to add, such as 5 or -5. If the league ranks by chips, the chips"),
        limits=(-MAX_ADJUSTMENT, MAX_ADJUSTMENT),
    ),
    reason=_REASON,
    league=_WHICH,
)
async def adjust(
    ctx: Context, member: discord.User, points: int, reason: str, league: str | None = None
) -> None:
    done = await ctx.run(correcting.adjust, league, person(member), points, reason)
    await ctx.public(screens.corrected_screen, done)


@routes.command(
    "league void",
    N_("Host: void a night, so that it does not count in the standings"),
    reason=_REASON,
    night=Option(
        N_("The night's number in the league, such as 3. Default: the latest night"),
        suggest=league_suggestions.weeks,
    ),
    league=_WHICH,
)
async def void(
    ctx: Context, reason: str, night: str | None = None, league: str | None = None
) -> None:
    done = await ctx.run(correcting.void, league, night, reason)
    await ctx.public(screens.corrected_screen, done)


@routes.command(
    "league remove",
    N_("Host: take a player off the standings, such as one who has left"),
    player=CORRECTION_OPTIONS["player"],
    reason=_REASON,
    league=_WHICH,
)
async def remove(
    ctx: Context, player: str, reason: str | None = None, league: str | None = None
) -> None:
    done = await ctx.run(correcting.remove, league, player, reason)
    await ctx.public(screens.corrected_screen, done)


@routes.command(
    "league undo",
    N_("Host: undo a correction, such as a changed score, a void night or a removed player"),
    correction=Option(
        N_("The correction's number. Default: the latest"), suggest=league_suggestions.corrections
    ),
    league=_WHICH,
)
async def undo(ctx: Context, correction: int | None = None, league: str | None = None) -> None:
    await ctx.public(screens.corrected_screen, await ctx.run(correcting.undo, league, correction))


@routes.button("undo-correction")
async def undo_clicked(ctx: Context, league_id: int, number: int) -> None:
    await ctx.public(screens.corrected_screen, await ctx.run(correcting.undo, league_id, number))


@routes.button("corrections")
async def open_corrections(ctx: Context, league_id: int) -> None:
    await ctx.private(await _corrections(ctx, league_id, 0))


@routes.button("corrections-page")
async def turn_corrections(ctx: Context, league_id: int, page: int) -> None:
    await ctx.update(await _corrections(ctx, league_id, page))


async def _corrections(ctx: Context, league_id: int, page: int) -> Screen:
    league, made = await ctx.read(correcting.listed, league_id)
    voidable = await ctx.look(correcting.voidable, league)
    return screens.corrections_screen(league, made, page, voidable)
