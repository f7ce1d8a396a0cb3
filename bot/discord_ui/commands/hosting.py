"""Opening a game and running it."""

import discord

from bot.actions import entering, hosting, lookup, practice
from bot.core.terms import Options
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.router import Router
from bot.render.commands import hosting as texts
from engine.players import Level


def setup(router: Router) -> None:
    router.command("stud open", open_game, texts.OPEN)
    router.command("stud practice", open_practice, texts.PRACTICE)
    router.command("stud table", table, texts.TABLE)
    router.command("stud pause", pause, texts.PAUSE)
    router.command("stud extend", extend, texts.EXTEND)
    router.command("stud kick", kick, texts.KICK)
    router.command("stud close", close, texts.CLOSE)
    router.button("deal", deal)
    router.button("start", start)


async def open_game(ctx: Context, options: Options) -> None:
    ctx.require_posting()
    ctx.show(await ctx.run(hosting.open_game, options))


async def open_practice(
    ctx: Context, options: Options, opponents: int = 3, level: Level = Level.MEDIUM
) -> Answer | None:
    ctx.require_posting()
    no_threads = ctx.why_no_threads
    table = await ctx.run(practice.open_table, options, opponents, level, no_threads)
    if not table.channel_id:
        return "This channel has a game, so your practice table opens in a thread."
    ctx.show(table)
    return None


async def table(ctx: Context) -> None:
    ctx.show(await ctx.run(lookup.game_here))


async def pause(ctx: Context) -> Answer:
    return await ctx.run(hosting.pause)


async def extend(ctx: Context, length: str | None = None) -> Answer:
    return await ctx.run(hosting.extend, length)


async def kick(ctx: Context, member: discord.User) -> Answer:
    return await ctx.run(hosting.kick, member.id)


async def close(ctx: Context) -> Answer:
    return await ctx.run(hosting.close)


async def deal(ctx: Context, table_id: int) -> None:
    ctx.show(await ctx.run(hosting.deal, table_id))


async def start(ctx: Context, tournament_id: int) -> None:
    no_threads = ctx.why_no_threads
    tournament = await ctx.run(entering.deal, tournament_id, no_threads)
    ctx.show(tournament)
