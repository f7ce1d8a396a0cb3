"""Playing a hand."""

import asyncio

from bot.actions import lookup, play, practice
from bot.core.message import Refusal
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.render.commands import playing as texts
from bot.render.help import help_screen
from bot.render.private import hint_screen
from bot.tables.live_deal import PreAction
from bot.tables.view import hand_view
from engine.events import Action, Verb
from engine.players.coach import advise


def setup(router: Router) -> None:
    router.command("stud card", card, texts.CARD)
    router.command("stud help", how_to_play, texts.HELP)
    router.button("act", act)
    router.button("card", my_card)
    router.button("ahead", choose_ahead)
    router.button("show", show)
    router.button("hint", hint)


async def card(ctx: Context) -> None:
    table, hand = await ctx.look(play.own_hand)
    await ctx.hand_over(table, hand)


async def how_to_play(ctx: Context) -> None:
    try:
        terms = (await ctx.look(lookup.game_here)).terms
    except Refusal:
        terms = None
    await ctx.private(help_screen(terms, pictures=ctx.pictures))


async def act(ctx: Context, number: int, turn: int, verb: Verb, to: int) -> None:
    table = await ctx.run(play.act, number, turn, Action(verb, to))
    ctx.show(table)


async def my_card(ctx: Context, number: int) -> None:
    table, hand = await ctx.look(play.own_hand, number)
    await ctx.hand_over(table, hand)


async def choose_ahead(ctx: Context, number: int, chosen: PreAction) -> None:
    table, deal, seat = await ctx.run(play.choose_ahead, number, chosen)
    await ctx.hand_over(table, hand_view(deal, seat), in_place=True)


async def show(ctx: Context, table_id: int, number: int) -> None:
    table = await ctx.run(play.show, table_id, number)
    ctx.show(table)


async def hint(ctx: Context, number: int) -> None:
    hand = await ctx.look(practice.hand_for_coach, number)
    advice = await asyncio.to_thread(advise, hand.view, hand.seat, ctx.rng)
    await ctx.aside(hint_screen(hand, advice))
