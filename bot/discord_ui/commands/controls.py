"""`Manage…` on a table, a tournament or an announcement, and the controls of a game."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

from bot.actions import cohosts, controls, hosting, league_lookup, lookup, member_lookup
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.picks import only_pick, picked_person
from bot.discord_ui.commands.previews import preview
from bot.discord_ui.commands.routes import Routes
from bot.ledger.bank import Person
from bot.message import Message, Refusal
from bot.render.hosting import controls as screens
from bot.render.hosting.league_controls import league_screen
from bot.render.messages import say
from bot.render.screen import Screen
from bot.render.tournaments.tournament import cancel_screen, kick_screen
from bot.storage.leagues import League
from bot.tournaments.tournament import Tournament

routes = Routes()


@routes.button("manage")
async def manage(ctx: Context, record_id: int) -> None:
    await ctx.private(screens.controls_screen(await ctx.look(controls.of_record, record_id)))


@routes.button("manage-here")
async def come_back(ctx: Context, record_id: int) -> None:
    await redraw(ctx, record_id)


@routes.button("pause")
async def pause(ctx: Context, game_id: int, paused: int) -> None:
    await act(ctx, game_id, ctx.run(controls.set_paused, game_id, bool(paused)))


@routes.picker("extend")
async def extend(ctx: Context, game_id: int) -> None:
    await act(ctx, game_id, ctx.run(hosting.extend, game_id, only_pick(ctx)))


@routes.picker("admit")
async def admit(ctx: Context, game_id: int) -> None:
    person = picked_person(ctx, only_pick(ctx))
    await act(ctx, game_id, ctx.run(hosting.admit, game_id, person))


@routes.picker("ask-kick")
async def ask_kick(ctx: Context, game_id: int) -> None:
    user_id = int(only_pick(ctx))
    async with refused_in_place(ctx, game_id):
        would = await preview(ctx, hosting.kick, game_id, user_id)
        if isinstance(would, Tournament):
            await ctx.update(kick_screen(would, user_id))
        else:
            member = await ctx.read_server(member_lookup.by_user, user_id)
            await ctx.update(screens.kicking_screen(await ctx.look(lookup.game, game_id), member))


@routes.button("kick")
async def kick(ctx: Context, game_id: int, member_id: int) -> None:
    user_id = (await ctx.read_server(member_lookup.by_id, member_id)).user_id or 0
    done = await ctx.run(hosting.kick, game_id, user_id)
    if isinstance(done, Tournament):  # it has started since
        await ctx.update(kick_screen(done, user_id))
    else:
        await redraw(ctx, game_id, Message("kick.done", user=user_id))


@routes.picker("let-back")
async def let_back(ctx: Context, game_id: int) -> None:
    await act(ctx, game_id, ctx.run(hosting.lift_kick, game_id, int(only_pick(ctx))))


@routes.button("ask-close")
async def ask_close(ctx: Context, game_id: int) -> None:
    would = await preview(ctx, hosting.close, game_id)
    if isinstance(would, Tournament):
        await ctx.update(cancel_screen(would))
    else:
        await ctx.update(screens.closing_screen(await ctx.look(lookup.game, game_id)))


@routes.button("close")
async def close(ctx: Context, game_id: int) -> None:
    done = await ctx.run(hosting.close, game_id)
    await ctx.update(cancel_screen(done) if isinstance(done, Tournament) else done)


@routes.picker("cohost")
async def add_cohost(ctx: Context, record_id: int, league_id: int) -> None:
    hosted = await _hosted(ctx, record_id, league_id)
    await act(ctx, hosted, ctx.run(cohosts.add, hosted, picked_person(ctx, only_pick(ctx))))


@routes.picker("drop-cohost")
async def drop_cohost(ctx: Context, record_id: int, league_id: int) -> None:
    hosted = await _hosted(ctx, record_id, league_id)
    user_id = int(only_pick(ctx))
    member = await ctx.read_server(member_lookup.by_user, user_id)
    person = Person(user_id, member.name, member.username)
    await act(ctx, hosted, ctx.run(cohosts.remove, hosted, person))


async def act(ctx: Context, hosted: int | League, action: Awaitable[Answer | None]) -> None:
    """Redraw the controls with its answer."""
    async with refused_in_place(ctx, hosted):
        await redraw(ctx, hosted, await action)


@asynccontextmanager
async def refused_in_place(ctx: Context, hosted: int | League) -> AsyncIterator[None]:
    """Show a refusal on the controls. Only a redraw clears the picker that was used."""
    try:
        yield
    except Refusal as refusal:
        await redraw(ctx, hosted, refusal.message)


async def redraw(ctx: Context, hosted: int | League, answer: Answer | None = None) -> None:
    """Draw the controls in place of the private screen that was used. Of an answer, its text."""
    if isinstance(answer, Screen):
        answer = "\n".join(it for it in answer.blocks if isinstance(it, str))
    told = say(answer) if isinstance(answer, Message) else answer or ""
    try:
        if isinstance(hosted, League):
            screen = league_screen(await ctx.look(controls.of_league, hosted.id), told)
        else:
            screen = screens.controls_screen(await ctx.look(controls.of_record, hosted), told)
    except Refusal as refusal:  # it is over, or no longer theirs to run
        screen = Screen.of(told or say(refusal.message))
    await ctx.update(screen)


async def _hosted(ctx: Context, record_id: int, league_id: int) -> int | League:
    """One of the two ids is 0."""
    if record_id:
        return record_id
    return await ctx.read(league_lookup.by_id, league_id)
