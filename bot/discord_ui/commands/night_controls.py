"""The controls of a series: move, skip, bring back, delay and cancel.

A change that would cost entries is shown first. Its `Confirm` says that the host was ``warned``.
"""

from datetime import date

from bot.actions import controls
from bot.actions.controls import SeriesControls
from bot.actions.nights import night_changes
from bot.discord_ui.commands import time_form
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.controls import redraw, refused_in_place
from bot.discord_ui.commands.picks import only_pick
from bot.discord_ui.commands.previews import preview
from bot.discord_ui.commands.routes import Routes
from bot.message import Refusal
from bot.render.hosting.controls import night_choices
from bot.render.language import _
from bot.render.nights import changes
from bot.render.screen import Picker, form

routes = Routes()


@routes.button("ask-move")
async def ask_move(ctx: Context, session_id: int) -> None:
    if not (coming := (await _series(ctx, session_id)).coming):
        raise Refusal("session.none_left")
    times, nights = coming[0].plan.schedule, tuple(night_choices(coming))
    fields = (
        Picker("night", _("Which night"), choices=nights).on_first,
        time_form.date_picker(times.local(ctx.now).date(), "", _("Move it to another day")),
        time_form.hour_field(time_form.filled_in(times.local(coming[0].starts_at))["hour"]),
    )
    await ctx.ask(form(_("Move a night"), "show-move", session_id, fields=fields))


@routes.form("show-move")
async def show_move(ctx: Context, session_id: int) -> None:
    async with refused_in_place(ctx, session_id):
        day, (to, __) = _day(ctx.fields.get("night", "")), time_form.read_when(ctx)
        would = await preview(ctx, night_changes.move, session_id, day, to)
        await ctx.update(changes.moving_screen(would))


@routes.button("move")
async def move(ctx: Context, session_id: int, ordinal: int, at: int, warned: int) -> None:
    asked = session_id, _day(str(ordinal)), f"<t:{at}>"
    would = await preview(ctx, night_changes.move, *asked)
    if would.lapsing and not warned:
        await ctx.update(changes.moving_screen(would))
    else:
        done = await ctx.run(night_changes.move, *asked)
        await redraw(ctx, session_id, changes.moved_screen(done))


@routes.picker("skip")
async def skip(ctx: Context, session_id: int) -> None:
    async with refused_in_place(ctx, session_id):
        done = await ctx.run(night_changes.skip, session_id, _day(only_pick(ctx)))
        await redraw(ctx, session_id, changes.skipped_screen(done))


@routes.picker("bring-back")
async def bring_back(ctx: Context, session_id: int) -> None:
    async with refused_in_place(ctx, session_id):
        await undo_skip(ctx, session_id, _day(only_pick(ctx)).toordinal())


@routes.button("unskip")
async def undo_skip(ctx: Context, session_id: int, ordinal: int) -> None:
    would = await preview(ctx, night_changes.unskip, session_id, _day(str(ordinal)))
    if would.lapsing:
        await ctx.update(changes.restoring_screen(would))
    else:
        await confirm_unskip(ctx, session_id, ordinal)


@routes.button("confirm-unskip")
async def confirm_unskip(ctx: Context, session_id: int, ordinal: int) -> None:
    done = await ctx.run(night_changes.unskip, session_id, _day(str(ordinal)))
    await redraw(ctx, session_id, changes.restored_screen(done))


@routes.picker("delay")
async def delay(ctx: Context, night_id: int) -> None:
    by = only_pick(ctx)
    async with refused_in_place(ctx, night_id):
        would = await preview(ctx, night_changes.delay, night_id, by)
        if would.lapsing:
            await ctx.update(changes.moving_screen(would))
        else:
            done = await ctx.run(night_changes.delay, night_id, by)
            await redraw(ctx, night_id, changes.moved_screen(done))


@routes.button("ask-cancel")
async def ask_cancel(ctx: Context, session_id: int) -> None:
    await ctx.update(changes.cancel_screen((await _series(ctx, session_id)).calendar))


@routes.picker("pick-series")
async def pick_series(ctx: Context) -> None:
    await redraw(ctx, int(only_pick(ctx)))


async def _series(ctx: Context, session_id: int) -> SeriesControls:
    found = await ctx.look(controls.of_record, session_id)
    if not isinstance(found, SeriesControls):
        raise Refusal("session.gone")
    return found


def _day(ordinal: str) -> date:
    try:
        return date.fromordinal(int(ordinal))
    except (ValueError, OverflowError):
        raise Refusal("request.old_button") from None
