"""``/stud mydata``: downloading and erasing a member's own data."""

from functools import partial

from bot.actions import erasure
from bot.actions.history import exports
from bot.discord_ui.commands import downloads
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.render import mydata as screens
from bot.render.language import N_

routes = Routes()


@routes.command("stud mydata", N_("Download what the bot keeps about you, or erase it"))
async def mydata(ctx: Context) -> None:
    await ctx.read(erasure.known)
    await ctx.private(screens.offer_screen())


@routes.button("download")
async def download(ctx: Context) -> None:
    job = partial(exports.own_data, ctx.actor)
    await downloads.send_files(ctx, job, screens.download_caption())


@routes.button("forget")
async def ask_first(ctx: Context) -> None:
    await ctx.update(screens.confirmation_screen(*await ctx.look(erasure.prepare)))


@routes.button("erase")
async def erase(ctx: Context, member_id: int) -> None:
    await ctx.run(erasure.erase, member_id)
    await ctx.update(screens.erased_screen())


@routes.button("keep")
async def keep(ctx: Context) -> None:
    await ctx.update(screens.kept_screen())
