"""Asks the coach for a hint, and handles the button that reviews a practice deal."""

from random import Random

from bot.actions.tables.review import own_practice_deal
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.render.tables.coach import hint_note, review_screen
from bot.tables.table import Table
from bot.tables.view import HandView
from engine.players.coach import advise
from engine.players.review import review

routes = Routes()


async def hint_for(ctx: Context, table: Table, hand: HandView) -> str:
    rng = Random(ctx.rng.getrandbits(128))
    return hint_note(await ctx.think(advise, hand.view, hand.seat, rng))


@routes.button("review")
async def review_deal(ctx: Context, number: int) -> None:
    view, seat = await ctx.read(own_practice_deal, number)
    await ctx.aside(review_screen(number, await ctx.think(review, view, seat)))
