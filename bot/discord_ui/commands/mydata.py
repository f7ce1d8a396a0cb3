"""``/stud mydata``: downloading and erasing a member's own data."""

from functools import partial

from bot.actions import erasure
from bot.actions.history import exports
from bot.discord_ui.commands import downloads
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.render import mydata as screens
from bot.render.commands import mydata as texts


def setup(router: Router) -> None:
    router.command("stud mydata", mydata, texts.MY_DATA)
    router.button("download", download)
    router.button("forget", ask_first)
    router.button("erase", erase)
    router.button("keep", keep)


async def mydata(ctx: Context) -> None:
    await ctx.read(erasure.known)
    await ctx.private(screens.offer_screen())


async def download(ctx: Context) -> None:
    job = partial(exports.own_data, ctx.actor)
    await downloads.send_files(ctx, job, screens.download_caption())


async def ask_first(ctx: Context) -> None:
    await ctx.update(screens.confirmation_screen(*await ctx.look(erasure.prepare)))


async def erase(ctx: Context, member_id: int) -> None:
    await ctx.run(erasure.erase, member_id)
    await ctx.update(screens.erased_screen())


async def keep(ctx: Context) -> None:
    await ctx.update(screens.kept_screen())
