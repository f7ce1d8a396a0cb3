"""Handles the commands and buttons that open a game and run it."""

import discord

from bot.actions import entering, hosting, lookup
from bot.actions.tables import practice
from bot.core.terms import Options
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.router import Router
from bot.message import Message
from bot.render.commands import hosting as texts
from bot.render.tournaments.tournament import cancel_screen, disqualify_screen
from engine.players import Level


def setup(router: Router) -> None:
    router.command("stud open", open_game, texts.OPEN)
    router.command("stud practice", open_practice, texts.PRACTICE)
    router.command("stud table", table, texts.TABLE)
    router.command("stud pause", pause, texts.PAUSE)
    router.command("stud extend", extend, texts.EXTEND)
    router.command("stud kick", kick, texts.KICK)
    router.command("stud host", hand_over, texts.HOST)
    router.command("stud close", close, texts.CLOSE)
    router.button("deal", deal)
    router.button("start", start)
    router.button("cancel", cancel)
    router.button("play-on", play_on)


async def open_game(ctx: Context, options: Options) -> None:
    ctx.require_posting()
    ctx.show(await ctx.run(hosting.open_game, options))


async def open_practice(
    ctx: Context, options: Options, opponents: int = 3, level: Level = Level.MEDIUM
) -> Answer | None:
    ctx.require_posting()
    table = await ctx.run(practice.open_table, options, opponents, level)
    if not table.channel_id:
        return Message("practice.in_thread")
    ctx.show(table)
    return None


async def table(ctx: Context) -> None:
    ctx.show(await ctx.run(lookup.shown_here))


async def pause(ctx: Context) -> Answer:
    return await ctx.run(hosting.pause)


async def extend(ctx: Context, length: str | None = None) -> Answer:
    return await ctx.run(hosting.extend, length)


async def kick(ctx: Context, member: discord.User, undo: bool = False) -> Answer:
    done = await ctx.run(hosting.lift_kick if undo else hosting.kick, member.id)
    return done if isinstance(done, Message) else disqualify_screen(done, member.id)


async def hand_over(ctx: Context, member: discord.User) -> Answer:
    return await ctx.run(hosting.hand_over, person(member))


async def close(ctx: Context) -> Answer:
    closed = await ctx.run(hosting.close)
    return closed if isinstance(closed, Message) else cancel_screen(closed)


async def deal(ctx: Context, table_id: int) -> None:
    ctx.show(await ctx.run(hosting.deal, table_id))


async def start(ctx: Context, tournament_id: int) -> None:
    ctx.show(await ctx.run(entering.start, tournament_id))


async def cancel(ctx: Context, tournament_id: int) -> None:
    await ctx.update(await ctx.run(entering.cancel, tournament_id))


async def play_on(ctx: Context) -> None:
    await ctx.update(Message("tournament.kept"))
