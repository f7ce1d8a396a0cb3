"""Handles the commands and buttons that take a seat, keep track of it and give it up."""

from bot.actions import entering
from bot.actions.tables import buy_ins, seats, slow_play
from bot.discord_ui.commands import suggestions
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.routes import Option, Routes
from bot.render.language import N_
from bot.render.tables import private
from bot.render.tables.own_games import games_screen
from bot.typed.translation import InEnglish

routes = Routes()


@routes.command(
    "stud sit",
    N_("Take a seat at this channel's table"),
    buy_in=Option(
        N_("How many chips to sit down with, at a table with cardroom rules"), read=InEnglish.amount
    ),
)
async def sit(ctx: Context, buy_in: str | None = None) -> Answer:
    return await ctx.run(seats.sit, buy_in)


@routes.command("stud leave", N_("Leave the table, and put your stack back in your wallet"))
async def leave(ctx: Context) -> Answer:
    return await ctx.run(seats.leave)


@routes.command("stud away", N_("Sit out and keep your seat. You give up any hand that you are in"))
async def away(ctx: Context) -> Answer:
    return await ctx.run(seats.away)


@routes.command(
    "stud topup",
    N_("Add chips to your stack between hands"),
    amount=Option(
        N_("How many chips. Default: enough to bring your stack up to the buy-in"),
        read=InEnglish.amount,
    ),
)
async def topup(ctx: Context, amount: str | None = None) -> Answer:
    return await ctx.run(buy_ins.top_up, amount)


@routes.command("stud games", N_("List your tables in this server, those waiting for you first"))
async def games(ctx: Context) -> Answer:
    return games_screen(await ctx.look(slow_play.games))


@routes.command(
    "stud quiet",
    N_("Set quiet hours, in which slow tables do not ping you and your clock stands still"),
    start=Option(N_("The hour at which your quiet hours start, such as 23"), limits=(0, 24)),
    end=Option(N_("The hour at which your quiet hours end, such as 7"), limits=(0, 24)),
    timezone=Option(
        N_("A city or time zone, such as London. Default: the server's"),
        read=InEnglish.zone,
        suggest=suggestions.zones,
    ),
    off=N_("Choose True to turn your quiet hours off"),
)
async def quiet(
    ctx: Context,
    start: int | None = None,
    end: int | None = None,
    timezone: str | None = None,
    off: bool = False,
) -> Answer:
    return await ctx.run(slow_play.set_quiet_hours, start, end, timezone, off)


@routes.button("away")
async def sit_out(ctx: Context, table_id: int, confirmed: int) -> Answer:
    done = await ctx.run(seats.step_out, table_id, leaving=False, confirmed=bool(confirmed))
    return done or private.step_out_screen(table_id, leaving=False)


@routes.button("leave")
async def get_up(ctx: Context, table_id: int, confirmed: int) -> Answer:
    done = await ctx.run(seats.step_out, table_id, leaving=True, confirmed=bool(confirmed))
    return done or private.step_out_screen(table_id, leaving=True)


@routes.button("ping")
async def ping(ctx: Context, on: int) -> Answer:
    said = await ctx.run(seats.set_ping, bool(on))
    return private.pings_on_screen(said) if on else said


# The redrawn table answers these clicks: a private word would only push it off a phone's screen.


@routes.button("sit")
async def sit_down(ctx: Context, table_id: int) -> None:
    ctx.show(await ctx.run(seats.sit_at, table_id))


@routes.button("back")
async def come_back(ctx: Context, table_id: int) -> None:
    await ctx.run(seats.come_back, table_id)
    ctx.show(table_id)


@routes.button("rebuy")
async def rebuy(ctx: Context, table_id: int) -> Answer | None:
    done = await ctx.run(buy_ins.rebuy, table_id)
    if isinstance(done, buy_ins.SmallerRebuy):
        return private.smaller_rebuy_screen(table_id, done.amount)
    ctx.show(table_id)
    return None


@routes.button("rebuy-for")
async def rebuy_for(ctx: Context, table_id: int, amount: int) -> None:
    await ctx.run(buy_ins.rebuy, table_id, amount)
    ctx.show(table_id)


@routes.button("enter")
async def enter(ctx: Context, tournament_id: int) -> None:
    await ctx.run(entering.enter, tournament_id)
    ctx.show(tournament_id)


@routes.button("withdraw")
async def withdraw(ctx: Context, tournament_id: int) -> Answer:
    return await ctx.run(entering.withdraw, tournament_id)
