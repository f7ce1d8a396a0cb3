"""Handles the commands and buttons that take a seat, keep track of it and give it up."""

from bot.actions import entering
from bot.actions.tables import buy_ins, seats, slow_play
from bot.discord_ui.commands import suggestions
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.router import Router
from bot.render.commands import seats as texts
from bot.render.tables import private
from bot.render.tables.own_games import games_screen


def setup(router: Router) -> None:
    router.command("stud sit", sit, texts.SIT)
    router.command("stud leave", leave, texts.LEAVE)
    router.command("stud away", away, texts.AWAY)
    router.command("stud topup", topup, texts.TOP_UP)
    router.command("stud games", games, texts.GAMES)
    router.command("stud quiet", quiet, texts.QUIET, suggest={"timezone": suggestions.zones})
    router.button("sit", sit_down)
    router.button("back", come_back)
    router.button("rebuy", rebuy)
    router.button("rebuy-for", rebuy_for)
    router.button("away", sit_out)
    router.button("leave", get_up)
    router.button("ping", ping)
    router.button("enter", enter)
    router.button("withdraw", withdraw)


async def sit(ctx: Context, buy_in: str | None = None) -> Answer:
    return await ctx.run(seats.sit, buy_in)


async def leave(ctx: Context) -> Answer:
    return await ctx.run(seats.leave)


async def away(ctx: Context) -> Answer:
    return await ctx.run(seats.away)


async def topup(ctx: Context, amount: str | None = None) -> Answer:
    return await ctx.run(buy_ins.top_up, amount)


async def games(ctx: Context) -> Answer:
    return games_screen(await ctx.look(slow_play.games))


async def quiet(
    ctx: Context,
    start: int | None = None,
    end: int | None = None,
    timezone: str | None = None,
    off: bool = False,
) -> Answer:
    return await ctx.run(slow_play.set_quiet_hours, start, end, timezone, off)


async def sit_out(ctx: Context, table_id: int, confirmed: int) -> Answer:
    done = await ctx.run(seats.step_out, table_id, leaving=False, confirmed=bool(confirmed))
    return done or private.step_out_screen(table_id, leaving=False)


async def get_up(ctx: Context, table_id: int, confirmed: int) -> Answer:
    done = await ctx.run(seats.step_out, table_id, leaving=True, confirmed=bool(confirmed))
    return done or private.step_out_screen(table_id, leaving=True)


async def ping(ctx: Context, on: int) -> Answer:
    said = await ctx.run(seats.set_ping, bool(on))
    return private.pings_on_screen(said) if on else said


# The redrawn table answers these clicks: a private word would only push it off a phone's screen.


async def sit_down(ctx: Context, table_id: int) -> None:
    ctx.show(await ctx.run(seats.sit_at, table_id))


async def come_back(ctx: Context, table_id: int) -> None:
    await ctx.run(seats.come_back, table_id)
    ctx.show(table_id)


async def rebuy(ctx: Context, table_id: int) -> Answer | None:
    done = await ctx.run(buy_ins.rebuy, table_id)
    if isinstance(done, buy_ins.SmallerRebuy):
        return private.smaller_rebuy_screen(table_id, done.amount)
    ctx.show(table_id)
    return None


async def rebuy_for(ctx: Context, table_id: int, amount: int) -> None:
    await ctx.run(buy_ins.rebuy, table_id, amount)
    ctx.show(table_id)


async def enter(ctx: Context, tournament_id: int) -> None:
    await ctx.run(entering.enter, tournament_id)
    ctx.show(tournament_id)


async def withdraw(ctx: Context, tournament_id: int) -> Answer:
    return await ctx.run(entering.withdraw, tournament_id)
