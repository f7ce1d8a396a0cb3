"""Looking back at deals. Every answer is private, since it may hold the reader's hole card."""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.discord_ui.commands import downloads
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.transport.reply import Reply
from bot.history import exports, stories
from bot.leagues import standings
from bot.render.chips import stats_screen
from bot.render.history import hand_screen, history_screen
from bot.render.screen import Download, Screen
from bot.storage import members

CHECK_IT = "It holds your own hole cards and the shown ones. `fivestud replay` checks the seal."


@stud.command(name="history", description="List the latest deals")
@app_commands.describe(member="Only this member's deals")
@answering
async def list_deals(reply: Reply, member: discord.User | None = None) -> None:
    whose = 0
    if member:
        whose = (await reply.runner.read(members.by_user, reply.actor.guild_id, member.id)).id
    await reply.private(await _page(reply, whose, 0))


@button("deals")
async def turn_page(reply: Reply, member_id: int, page: int) -> None:
    await reply.update(await _page(reply, member_id, page))


async def _page(reply: Reply, member_id: int, number: int) -> Screen:
    return history_screen(await reply.runner.read(stories.page, reply.actor, member_id, number))


@stud.command(description="Go through a finished deal, action by action")
@app_commands.describe(deal="Its number (your latest)")
@answering
async def hand(reply: Reply, deal: int | None = None) -> None:
    await _tell(reply, deal)


@button("hand")
async def open_hand(reply: Reply, number: int) -> None:
    await _tell(reply, number)


async def _tell(reply: Reply, number: int | None) -> None:
    story = await reply.runner.read(stories.story, reply.actor, number)
    await reply.private(hand_screen(story, pictures=reply.pictures))


@button("phh")
async def export_deal(reply: Reply, number: int) -> None:
    downloads.require_attaching(reply)
    text = await reply.runner.read(stories.export_deal, reply.actor, number)
    await reply.private(Screen.of(CHECK_IT, Download(f"deal-{number}.phh", text.encode())))


@button("phhs")
async def export_game(reply: Reply, number: int) -> None:
    job = partial(exports.deals_of_game, reply.actor, number)
    await downloads.send_files(reply, job, CHECK_IT)


@stud.command(description="See how a member plays, and a chart of their winnings")
@app_commands.describe(member="Whose (yours)")
@answering
async def stats(reply: Reply, member: discord.User | None = None) -> None:
    user_id = member.id if member else reply.actor.user_id
    found = await reply.runner.read(standings.stats, reply.actor.guild_id, user_id)
    await reply.private(await asyncio.to_thread(stats_screen, found, pictures=reply.pictures))
