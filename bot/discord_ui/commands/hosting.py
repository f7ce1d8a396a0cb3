"""Opening a game and running it."""

import discord
from discord import app_commands

from bot.actions import entering, hosting, lookup, practice
from bot.core.terms import Format, Options
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.commands.options import DESCRIPTIONS, STAKES_CHOICES
from bot.discord_ui.transport import permissions
from bot.discord_ui.transport.reply import Reply
from engine.players import Level
from engine.rules import Profile


@stud.command(name="open", description="Open a table in this channel")
@app_commands.describe(**DESCRIPTIONS)
@app_commands.choices(stakes=STAKES_CHOICES)
@answering
async def open_game(
    reply: Reply,
    rules: Profile | None = None,
    stakes: str | None = None,
    buy_in: str | None = None,
    length: str | None = None,
    rake: bool | None = None,
    clock: int | None = None,
    protection: bool | None = None,
    rebuys: bool | None = None,
    format: Format | None = None,
) -> None:
    actor = reply.actor
    permissions.require_posting(reply.interaction)
    options = Options(rules, stakes, buy_in, length, rake, clock, protection, rebuys, format)
    reply.bot.publisher.answer(reply, await reply.runner.run(hosting.open_game, actor, options))


@stud.command(name="practice", description="Play against computer players, with a coach")
@app_commands.describe(
    opponents="How many computer players, 1 to 7 (3)",
    level="How well they play (medium)",
    rules=DESCRIPTIONS["rules"],
    stakes=DESCRIPTIONS["stakes"],
)
@app_commands.choices(stakes=STAKES_CHOICES)
@answering
async def open_practice(
    reply: Reply,
    opponents: int = 3,
    level: Level = Level.MEDIUM,
    rules: Profile | None = None,
    stakes: str | None = None,
) -> str | None:
    actor, options = reply.actor, Options(rules, stakes)
    permissions.require_posting(reply.interaction)
    no_threads = permissions.why_no_threads(reply.interaction)
    table = await reply.runner.run(
        practice.open_table, actor, options, opponents, level, no_threads
    )
    if not table.channel_id:
        return "This channel has a game, so your practice table opens in a thread."
    reply.bot.publisher.answer(reply, table)
    return None


@stud.command(description="Bring the table down to the bottom of the channel")
@answering
async def table(reply: Reply) -> None:
    reply.bot.publisher.answer(reply, await reply.runner.run(lookup.game_here, reply.actor))


@stud.command(description="Host: pause after this deal, or go on")
@answering
async def pause(reply: Reply) -> str:
    return await reply.runner.run(hosting.pause, reply.actor)


@stud.command(description="Host: play on for longer")
@app_commands.describe(length="How much longer, such as 30m or 10 deals")
@answering
async def extend(reply: Reply, length: str | None = None) -> str:
    return await reply.runner.run(hosting.extend, reply.actor, length)


@stud.command(description="Host: cash a player out after this deal")
@app_commands.describe(member="Who is to leave")
@answering
async def kick(reply: Reply, member: discord.User) -> str:
    return await reply.runner.run(hosting.kick, reply.actor, member.id)


@stud.command(description="Host: close the table after this deal and cash everybody out")
@answering
async def close(reply: Reply) -> str:
    return await reply.runner.run(hosting.close, reply.actor)


@button("deal")
async def deal(reply: Reply, table_id: int) -> None:
    reply.bot.publisher.answer(reply, await reply.runner.run(hosting.deal, reply.actor, table_id))


@button("start")
async def start(reply: Reply, tournament_id: int) -> None:
    no_threads = permissions.why_no_threads(reply.interaction)
    tournament = await reply.runner.run(entering.deal, reply.actor, tournament_id, no_threads)
    reply.bot.publisher.answer(reply, tournament)
