"""Handles the commands and buttons that open a game and run it."""

import discord

from bot.actions import cohosts, entering, hosting, lookup
from bot.actions.solo import games
from bot.actions.tables import practice
from bot.core.terms import Options
from bot.discord_ui.commands import private_games
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.routes import Option, Routes
from bot.discord_ui.commands.table_options import PACE_OPTIONS, TABLE_OPTIONS
from bot.message import Message
from bot.render.language import N_
from bot.render.tournaments.tournament import cancel_screen, kick_screen
from bot.typed.translation import InEnglish
from engine.players import Level
from engine.rules import MAX_PLAYERS

routes = Routes()


@routes.command("stud open", N_("Open a table in this channel"), **TABLE_OPTIONS, **PACE_OPTIONS)
async def open_game(ctx: Context, options: Options) -> None:
    ctx.require_posting()
    ctx.show(await ctx.run(hosting.open_game, options))


@routes.command(
    "stud practice",
    N_("Play against computer players, in private, with a coach"),
    opponents=Option(N_("How many computer players. Default: 3"), limits=(1, MAX_PLAYERS - 1)),
    level=Option(
        N_("How well they play. Default: a mix of characters"),
        {Level.EASY: N_("easy"), Level.MEDIUM: N_("medium"), Level.HARD: N_("hard")},
    ),
    rules=TABLE_OPTIONS["rules"],
    stakes=TABLE_OPTIONS["stakes"],
    game=TABLE_OPTIONS["game"],
    limit=TABLE_OPTIONS["limit"],
    public=N_("Choose True to play in the channel, where friends can sit down"),
)
async def open_practice(
    ctx: Context,
    options: Options,
    opponents: int | None = None,
    level: Level | None = None,
    public: bool = False,
) -> Answer | None:
    chosen = options, practice.USUAL_OPPONENTS if opponents is None else opponents, level
    if public:
        ctx.require_posting()
        table = await ctx.run(practice.open_table, *chosen)
        if not table.channel_id:
            return Message("practice.in_thread")
        ctx.show(table)
    elif (options, opponents, level) == (Options(), None, None):
        await private_games.resume_practice(ctx)
    else:
        await private_games.show(ctx, await ctx.run(games.start, *chosen), ctx.private)
    return None


@routes.command("stud table", N_("Post the table again, at the bottom of the channel"))
async def table(ctx: Context) -> None:
    ctx.show(await ctx.run(lookup.shown_here))


@routes.command("stud pause", N_("Host: pause after this hand, or go on"))
async def pause(ctx: Context) -> Answer:
    return await ctx.run(hosting.pause, None)


@routes.command(
    "stud extend",
    N_("Host: play on for longer"),
    length=Option(N_("How much longer, such as 30m or 10 hands"), read=InEnglish.length),
)
async def extend(ctx: Context, length: str | None = None) -> Answer:
    return await ctx.run(hosting.extend, None, length)


@routes.command(
    "stud kick",
    N_("Host: kick a player, once this hand is over"),
    member=N_("Which player"),
    undo=N_("Choose True to let a kicked player back"),
)
async def kick(ctx: Context, member: discord.User, undo: bool = False) -> Answer:
    if undo:
        return await ctx.run(hosting.lift_kick, None, member.id)
    done = await ctx.run(hosting.kick, None, member.id)
    return done if isinstance(done, Message) else kick_screen(done, member.id)


@routes.command(
    "stud host",
    N_("Host: add a co-host to this table, or to its series and league"),
    member=N_("Who is to be a co-host"),
    undo=N_("Choose True to remove this co-host"),
)
async def add_cohost(ctx: Context, member: discord.User, undo: bool = False) -> Answer:
    change = cohosts.remove if undo else cohosts.add
    return await ctx.run(change, None, person(member))


@routes.command("stud close", N_("Host: close the table after this hand and cash everybody out"))
async def close(ctx: Context) -> Answer:
    closed = await ctx.run(hosting.close, None)
    return closed if isinstance(closed, Message) else cancel_screen(closed)


@routes.button("deal")
async def deal(ctx: Context, table_id: int) -> None:
    ctx.show(await ctx.run(hosting.deal, table_id))


@routes.button("start")
async def start(ctx: Context, tournament_id: int) -> None:
    ctx.show(await ctx.run(entering.start, tournament_id))


@routes.button("cancel")
async def cancel(ctx: Context, tournament_id: int) -> None:
    await ctx.update(await ctx.run(entering.cancel, tournament_id))


@routes.button("play-on")
async def play_on(ctx: Context) -> None:
    await ctx.update(Message("tournament.kept"))
