"""``/poker``, and the buttons of the welcome and the home screen."""

from bot.actions.home import home
from bot.actions.ledger import wallets
from bot.actions.tables import quick_play, seats
from bot.actions.tables.quick_play import Offer, Price
from bot.discord_ui.commands import private_games
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.playing import how_to_play
from bot.discord_ui.commands.routes import Routes
from bot.render.home import home_screen, learn_screen, price_screen
from bot.render.language import N_
from bot.render.screen import Screen

routes = Routes()


@routes.command("poker", N_("See what is on, play, practise or host"))
@routes.button("home")
async def poker(ctx: Context) -> None:
    await ctx.private(home_screen(await ctx.run(home)))


@routes.button("refill")
async def refill(ctx: Context) -> None:
    await ctx.run(wallets.daily)
    await ctx.update(home_screen(await ctx.run(home)))


@routes.button("play")
async def play(ctx: Context) -> Answer | None:
    answer = await _play(ctx, None)
    if not isinstance(answer, Screen):
        return answer
    await ctx.private(answer)  # a returned answer would go again with its own button's click
    return None


@routes.button("play-for")
async def play_for(ctx: Context, game_id: int, amount: int) -> None:
    await ctx.update(await _play(ctx, Price(game_id, amount)))


@routes.button("practice")
async def practise(ctx: Context) -> None:
    await ctx.run(seats.look_away)
    await private_games.resume_practice(ctx)


@routes.button("learn")
async def learn(ctx: Context) -> None:
    await ctx.private(learn_screen())


routes.button("lesson")(private_games.learn)


@routes.button("rules")
async def rules(ctx: Context) -> None:
    await how_to_play(ctx)


async def _play(ctx: Context, agreed: Price | None) -> Answer:
    """Always answers in words, since the table may be far from the button that was pressed."""
    ctx.require_posting()
    done = await ctx.run(quick_play.play, agreed)
    return price_screen(done) if isinstance(done, Offer) else done
