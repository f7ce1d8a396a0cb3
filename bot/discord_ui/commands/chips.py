"""``/chips``: wallets, gifts, refills and the leaderboards."""

import discord

from bot.actions.ledger import wallets
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.router import Router
from bot.leagues import standings
from bot.message import Message
from bot.render import chips as screens
from bot.render.commands import chips as texts
from bot.render.leagues.leaderboards import season_screen, winnings_screen
from bot.render.screen import Screen
from bot.storage import totals


def setup(router: Router) -> None:
    router.command("chips balance", balance, texts.BALANCE)
    router.command("chips history", history, texts.HISTORY)
    router.command("chips give", give, texts.GIVE)
    router.command("chips daily", daily, texts.DAILY)
    router.command("chips top", top, texts.TOP)
    router.button("wallet", turn_page)
    router.button("top", switch_leaderboard)


async def balance(ctx: Context) -> Message:
    return await ctx.run(wallets.balance)


async def history(ctx: Context, member: discord.User | None = None) -> None:
    owner = await ctx.run(wallets.wallet_owner, member.id if member else ctx.actor.user_id)
    await ctx.private(await _statement(ctx, owner.id, 0))


async def turn_page(ctx: Context, member_id: int, page: int) -> None:
    await ctx.update(await _statement(ctx, member_id, page))


async def _statement(ctx: Context, member_id: int, page: int) -> Screen:
    statement = await ctx.read(wallets.statement, member_id, page)
    return screens.statement_screen(statement)


async def give(ctx: Context, member: discord.User, amount: str) -> None:
    gift = await ctx.run(wallets.give, person(member), amount)
    await ctx.public(screens.gift_screen, gift)


async def daily(ctx: Context) -> Message:
    return await ctx.run(wallets.daily)


async def top(ctx: Context, season: bool = False) -> None:
    await ctx.private(await _leaderboard(ctx, season))


async def switch_leaderboard(ctx: Context, season: int) -> None:
    await ctx.update(await _leaderboard(ctx, bool(season)))


async def _leaderboard(ctx: Context, season: bool) -> Screen:
    user_id = ctx.actor.user_id
    if season:
        return season_screen(await ctx.read_server(standings.of_season, user_id))
    return winnings_screen(await ctx.read_server(totals.winnings), user_id)
