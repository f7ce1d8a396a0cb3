"""Asks the coach for a hint, and handles the button that reviews a finished hand."""

from random import Random

from bot.actions.tables import computer_turns
from bot.actions.tables.review import own_deal
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.render.tables.coach import Rival, hint_note, review_text
from bot.tables.table import Table
from bot.tables.view import HandView
from engine.players import Level
from engine.players.coach import advise
from engine.players.review import review
from engine.view import View

routes = Routes()


async def hint_for(ctx: Context, table: Table, hand: HandView) -> str:
    """What the coach says of a hand in play. It suggests no bluff to one who would be called."""
    assert table.deal
    view, levels = hand.view, computer_turns.levels(table)
    rivals = {
        at: Rival(table.deal.players[at].name, level)
        for at, level in enumerate(levels)
        if level and not view.seats[at].folded
    }
    rng = Random(ctx.rng.getrandbits(128))
    bluffs = all(it.level is not Level.LOOSE for it in rivals.values())
    return hint_note(await ctx.think(advise, view, hand.seat, rng, bluffs=bluffs), view, rivals)


async def review_of(ctx: Context, number: int, view: View, seat: int) -> str:
    """What the coach says of a finished hand."""
    return review_text(number, await ctx.think(review, view, seat))


@routes.button("review")
async def review_deal(ctx: Context, number: int) -> None:
    view, seat = await ctx.read(own_deal, number)
    await ctx.aside(await review_of(ctx, number, view, seat))
