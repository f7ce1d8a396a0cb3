"""``/chips``."""

import discord

from bot.core.server import require_manager
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.leagues import standings
from bot.ledger import bank, wallets
from bot.ledger.bank import Person
from bot.render import chips as screens
from bot.render import language as words
from bot.render.commands import chips as texts
from bot.render.screen import Screen
from bot.storage import members, totals


def setup(router: Router) -> None:
    router.command("chips balance", balance, texts.BALANCE)
    router.command("chips history", history, texts.HISTORY)
    router.command("chips give", give, texts.GIVE)
    router.command("chips daily", daily, texts.DAILY)
    router.command("chips top", top, texts.TOP)
    router.button("wallet", turn_page)
    router.button("top", switch_board)


def person(user: discord.User) -> Person:
    return Person(user.id, user.display_name, user.name, user.bot)


async def balance(ctx: Context) -> str:
    wallet, on_tables = await ctx.run(bank.balance)
    tables = f"\nOn tables: **{words.chips(on_tables)}**" if on_tables else ""
    return f"Wallet: **{words.chips(wallet)}**{tables}"


async def history(ctx: Context, member: discord.User | None = None) -> None:
    actor = ctx.actor
    if member and member.id != actor.user_id:
        require_manager(actor)
        owner = await ctx.read_server(members.by_user, member.id)
    else:
        owner = await ctx.run(bank.enrol)
    await ctx.private(await _statement(ctx, owner.id, 0))


async def turn_page(ctx: Context, member_id: int, page: int) -> None:
    await ctx.update(await _statement(ctx, member_id, page))


async def _statement(ctx: Context, member_id: int, page: int) -> Screen:
    statement = await ctx.read(wallets.statement, member_id, page)
    return screens.statement_screen(statement)


async def give(ctx: Context, member: discord.User, amount: str) -> None:
    gift = await ctx.run(wallets.give, person(member), amount)
    await ctx.public(screens.gift_screen(gift))


async def daily(ctx: Context) -> str:
    added, total = await ctx.run(wallets.daily)
    return f"Here are **{words.chips(added)}**. You have {words.chips(total)} now. Good luck."


async def top(ctx: Context, season: bool = False) -> None:
    await ctx.private(await _board(ctx, season))


async def switch_board(ctx: Context, season: int) -> None:
    await ctx.update(await _board(ctx, bool(season)))


async def _board(ctx: Context, season: bool) -> Screen:
    user_id = ctx.actor.user_id
    if season:
        return screens.season_screen(await ctx.read_server(standings.this_season), user_id)
    return screens.winnings_screen(await ctx.read_server(totals.winnings), user_id)
