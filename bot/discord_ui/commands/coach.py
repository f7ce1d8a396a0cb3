"""Handles the button that reviews a practice deal."""

from bot.actions.tables.review import own_practice_deal
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.render.tables.coach import review_screen
from engine.players.review import review

routes = Routes()


@routes.button("review")
async def review_deal(ctx: Context, number: int) -> None:
    view, seat = await ctx.read(own_practice_deal, number)
    await ctx.aside(review_screen(number, await ctx.think(review, view, seat)))
