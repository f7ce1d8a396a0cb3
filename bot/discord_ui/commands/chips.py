"""``/chips``."""

import discord
from discord import app_commands

from bot.core.server import require_manager
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.buttons import button
from bot.discord_ui.commands.groups import chips
from bot.discord_ui.transport.reply import Reply
from bot.leagues import standings
from bot.ledger import bank, wallets
from bot.ledger.bank import Person
from bot.render import chips as screens
from bot.render import language as words
from bot.render.screen import Screen
from bot.storage import members, totals


def person(user: discord.User) -> Person:
    return Person(user.id, user.display_name, user.name, user.bot)


async def announce(reply: Reply, screen: Screen) -> None:
    """For the channel, unless the answer is already too late for that."""
    if not await reply.public(screen):
        await reply.private(screen)


@chips.command(description="See your wallet and your chips on tables")
@answering
async def balance(reply: Reply) -> str:
    wallet, on_tables = await reply.runner.run(bank.balance, reply.actor)
    tables = f"\nOn tables: **{words.chips(on_tables)}**" if on_tables else ""
    return f"Wallet: **{words.chips(wallet)}**{tables}"


@chips.command(description="See what went into your wallet and out of it")
@app_commands.describe(member="With Manage Server: whose wallet (yours)")
@answering
async def history(reply: Reply, member: discord.User | None = None) -> None:
    runner, actor = reply.runner, reply.actor
    if member and member.id != actor.user_id:
        require_manager(actor)
        owner = await runner.read(members.by_user, actor.guild_id, member.id)
    else:
        owner = await runner.run(bank.enrol, actor)
    await reply.private(await _statement(reply, owner.id, 0))


@button("wallet")
async def turn_page(reply: Reply, member_id: int, page: int) -> None:
    await reply.update(await _statement(reply, member_id, page))


async def _statement(reply: Reply, member_id: int, page: int) -> Screen:
    statement = await reply.runner.read(wallets.statement, reply.actor, member_id, page)
    return screens.statement_screen(statement)


@chips.command(description="Give some of your chips to another member")
@app_commands.describe(member="Who gets them", amount="How many, such as 50")
@answering
async def give(reply: Reply, member: discord.User, amount: str) -> None:
    gift = await reply.runner.run(wallets.give, reply.actor, person(member), amount)
    await announce(reply, screens.gift_screen(gift))


@chips.command(description="Short of chips? Get a refill, once a day")
@answering
async def daily(reply: Reply) -> str:
    added, total = await reply.runner.run(wallets.daily, reply.actor)
    return f"Here are **{words.chips(added)}**. You have {words.chips(total)} now. Good luck."


@chips.command(description="See who has won the most at the tables")
@app_commands.describe(season="Only this season's scheduled nights (no)")
@answering
async def top(reply: Reply, season: bool = False) -> None:
    await reply.private(await _board(reply, season))


@button("top")
async def switch_board(reply: Reply, season: int) -> None:
    await reply.update(await _board(reply, bool(season)))


async def _board(reply: Reply, season: bool) -> Screen:
    read, guild_id, user_id = reply.runner.read, reply.actor.guild_id, reply.actor.user_id
    if season:
        return screens.season_screen(await read(standings.this_season, guild_id), user_id)
    return screens.winnings_screen(await read(totals.winnings, guild_id), user_id)
