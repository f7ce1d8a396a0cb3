"""``/stud history``, ``hand`` and ``stats``. Whatever may hold a hole card is private."""

import asyncio
from functools import partial

import discord

from bot.actions import member_lookup
from bot.actions.gate import Who
from bot.actions.history import exports, own_habits, past_deals
from bot.discord_ui.commands import downloads
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.render.history import export_caption, hand_screen, history_screen, posted_screen
from bot.render.language import N_
from bot.render.posting import as_posted
from bot.render.screen import Download, Screen
from bot.render.stats import own_stats_screen, stats_screen
from engine.players.review import mistakes

REVIEWING_S = 20

routes = Routes()


@routes.command("stud history", N_("List the latest hands"), member=N_("Only this member's hands"))
async def list_deals(ctx: Context, member: discord.User | None = None) -> None:
    whose = 0
    if member:
        whose = (await ctx.read_server(member_lookup.by_user, member.id)).id
    await ctx.private(await _page(ctx, whose, 0))


@routes.button("deals")
async def turn_page(ctx: Context, member_id: int, page: int) -> None:
    await ctx.update(await _page(ctx, member_id, page))


async def _page(ctx: Context, member_id: int, number: int) -> Screen:
    return history_screen(await ctx.read(past_deals.page, member_id, number))


@routes.command(
    "stud hand",
    N_("Go through a finished hand, action by action"),
    deal=N_("The hand's number. Default: your latest hand"),
)
async def hand(ctx: Context, deal: int | None = None) -> None:
    story = await ctx.read(past_deals.story, deal)
    await ctx.private(hand_screen(story, pictures=ctx.pictures))


@routes.button("hand")
async def open_hand(ctx: Context, number: int) -> None:
    await hand(ctx, number)


@routes.button("post-deal")
async def post_deal(ctx: Context, number: int) -> None:
    ctx.require_voice()
    story = await ctx.read(past_deals.story_to_post, number, _seen_by_the_room(ctx))
    await ctx.public(posted_screen, story, ctx.actor.user_id, pictures=ctx.pictures)


def _seen_by_the_room(ctx: Context) -> set[int]:
    """This channel, its parent if it is a thread, and the channels that are open to everyone."""
    guild, here, seen = ctx.interaction.guild, ctx.interaction.channel, {ctx.actor.channel_id}
    if isinstance(here, discord.Thread):
        seen.add(here.parent_id)
    if guild:
        everyone = guild.default_role
        seen.update(it.id for it in guild.channels if it.permissions_for(everyone).view_channel)
    return seen


@routes.button("phh")
async def export_deal(ctx: Context, number: int) -> None:
    downloads.require_attaching(ctx)
    text = await ctx.read(past_deals.hand_file, number)
    await ctx.private(Screen.of(export_caption(), Download(f"deal-{number}.phh", text.encode())))


@routes.button("phhs")
async def export_game(ctx: Context, number: int) -> None:
    job = partial(exports.deals_of_game, ctx.actor, number)
    await downloads.send_files(ctx, job, export_caption())


@routes.command(
    "stud stats",
    N_("See how a member plays, and a chart of their winnings"),
    member=N_("Whose stats, if not your own"),
)
async def stats(ctx: Context, member: discord.User | None = None) -> None:
    user_id = member.id if member else ctx.actor.user_id
    found = await ctx.read(past_deals.stats, user_id)
    screen = await asyncio.to_thread(stats_screen, found, pictures=ctx.pictures)
    if user_id != ctx.actor.user_id:
        await ctx.private(screen)
        return
    habits = await ctx.read(own_habits.habits_of)
    await ctx.private(own_stats_screen(screen, found, habits))
    if habits.pending:
        await _review_latest_hands(ctx)
        habits = await ctx.read(own_habits.habits_of)
        await ctx.update(own_stats_screen(screen, found, habits, reviewing=False))


async def _review_latest_hands(ctx: Context) -> None:
    """Review one hand at a time in the whole bot, so that no game ever waits behind two.

    What is not done in time is left for the next request.
    """
    ends_at = ctx.now + REVIEWING_S
    while hand := await ctx.read(own_habits.next_to_review):
        async with ctx.background:
            if ctx.now > ends_at:
                return
            found = await ctx.think(mistakes, hand.view, hand.seat) if hand.present else []
        await ctx.run(own_habits.keep_review, hand, found)
        ctx.release()


@routes.button("post-stats")
async def post_stats(ctx: Context) -> None:
    ctx.require_voice()
    await ctx.require(Who.PLAYERS)
    found = await ctx.read(past_deals.stats, ctx.actor.user_id)
    screen = await asyncio.to_thread(ctx.publicly, stats_screen, found, pictures=ctx.pictures)
    await ctx.public(as_posted, screen, ctx.actor.user_id)
