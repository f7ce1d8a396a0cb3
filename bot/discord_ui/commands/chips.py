"""``/chips``: wallets, gifts, refills and the leaderboards."""

from collections.abc import Callable
from functools import partial

import discord

from bot.actions.gate import Who
from bot.actions.history.winnings import Period, winnings
from bot.actions.ledger import wallets
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.routes import Option, Routes
from bot.leagues import standings
from bot.message import Message
from bot.render import chips as screens
from bot.render.language import N_
from bot.render.leagues.leaderboards import season_screen, winnings_screen
from bot.render.posting import as_posted
from bot.render.screen import Screen
from bot.typed.translation import InEnglish

routes = Routes()


@routes.command("chips balance", N_("See your wallet and your chips on tables"))
async def balance(ctx: Context) -> Message:
    return await ctx.run(wallets.balance)


@routes.command(
    "chips history",
    N_("See what went into your wallet and out of it"),
    member=N_("Whose wallet, if not your own. That needs Manage Server"),
)
async def history(ctx: Context, member: discord.User | None = None) -> None:
    owner = await ctx.run(wallets.wallet_owner, member.id if member else ctx.actor.user_id)
    await ctx.private(await _statement(ctx, owner.id, 0))


@routes.button("wallet")
async def turn_page(ctx: Context, member_id: int, page: int) -> None:
    await ctx.update(await _statement(ctx, member_id, page))


async def _statement(ctx: Context, member_id: int, page: int) -> Screen:
    statement = await ctx.look(wallets.statement, member_id, page)
    return screens.statement_screen(statement)


@routes.command(
    "chips give",
    N_("Give some of your chips to another member"),
    member=N_("Who gets them"),
    amount=Option(N_("How many, such as 50, 1k, half or all"), read=InEnglish.amount),
)
async def give(ctx: Context, member: discord.User, amount: str) -> None:
    gift = await ctx.run(wallets.give, person(member), amount)
    await ctx.public(screens.gift_screen, gift)


@routes.command("chips daily", N_("Short of chips? Get a refill, once a day"))
async def daily(ctx: Context) -> Message:
    return await ctx.run(wallets.daily)


@routes.command(
    "chips top",
    N_("See who has won the most at the tables"),
    season=N_("Count only the planned nights of this season"),
)
async def top(ctx: Context, season: bool = False) -> None:
    draw = await _leaderboard(ctx, Period.SEASON if season else Period.ALL_TIME)
    await ctx.private(draw())


@routes.button("top")
async def switch_leaderboard(ctx: Context, period: Period) -> None:
    draw = await _leaderboard(ctx, period)
    await ctx.update(draw())


@routes.button("post-top")
async def post_leaderboard(ctx: Context, period: Period) -> None:
    ctx.require_voice()
    await ctx.require(Who.PLAYERS)
    draw = await _leaderboard(ctx, period)
    await ctx.public(lambda: as_posted(draw(), ctx.actor.user_id))


async def _leaderboard(ctx: Context, period: Period) -> Callable[[], Screen]:
    """Read it now, to be drawn in the member's language or the server's."""
    user_id = ctx.actor.user_id
    if period == Period.SEASON:
        return partial(season_screen, await ctx.read_server(standings.of_season, user_id))
    return partial(winnings_screen, await ctx.look(winnings, period), user_id, period)
